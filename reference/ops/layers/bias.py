"""Biases, and sums of squares."""

import math
from functools import cache, partial

from opconform.reference.acceptable import ANY, ZERO, Element, Interval, OneOf
from opconform.reference.bounds.accumulation import accumulator, stored
from opconform.reference.engine.forms import ByIndex
from opconform.reference.estimates import Estimate, any_of, constant, given, loaded, summed
from opconform.reference.ops.arithmetic.basic import AddV2
from opconform.reference.rounding import flushing, is_subnormal
from opconform.reference.sums import accumulated_products, total
from opconform.spec import DType, Index, Tensor
from opconform.spec.accuracy import ACCURACY


def channel(tensor: Tensor, axis: int, c: int) -> list[float]:
    return tensor.block((*[slice(None)] * axis, c))


def BiasAdd(value: Tensor, bias: Tensor, axis: int, T: DType) -> ByIndex:
    def output(index: Index) -> Element:
        x, b = value[index], bias[index[axis]]
        if T.precision and (is_subnormal(x, T) or is_subnormal(b, T)):
            return flushing(partial(AddV2, T=T), (x, b), (T, T))
        return AddV2(x, b, T)

    return output


def BiasAddGrad(out_backprop: Tensor, axis: int, T: DType, accumulate: str | None) -> ByIndex:
    return lambda index: total(channel(out_backprop, axis, index[0]), T, accumulate)


def L2Loss(t: Tensor, T: DType, accumulate: str | None) -> ByIndex:
    A, values = accumulator(T, accumulate), list(t)
    return lambda index: stored(_halved(accumulated_products(values, values, T, A)), T, A)


def _halved(element: Element) -> Element:
    """Halving is exact, before the sum or after it. Half of the sum's allowance for flushes covers the halved terms."""
    if isinstance(element, OneOf):
        return OneOf(tuple(map(_halved, element.options)))
    return Interval(element.exact / 2, element.low / 2, element.high / 2) if isinstance(element, Interval) else element


def LRN(
    input: Tensor, depth_radius: int, bias: float, alpha: float, beta: float, T: DType, accumulate: str | None
) -> ByIndex:
    """x / (bias + alpha·Σ x²)^beta, where the sum is over a window along the last dimension."""
    A = accumulator(T, accumulate)
    offset, exponent = constant(bias, A), constant(beta, A)
    weight = constant(alpha, A).rounded(2)  # Libraries take alpha times the window's size, and divide by that again.
    # exp(beta·log(base)) covers the square roots that stand for some powers, and with these roundings `Pow` too.
    roundings = 2 * (ACCURACY["hard-function"].budget(A) - ACCURACY["function"].budget(A))

    @cache
    def square(x: float) -> tuple[Estimate, Estimate]:
        plain = loaded(x, T, A).square()
        return plain, plain * weight

    @cache
    def divisor(window: tuple[float, ...]) -> Estimate:
        plain, weighted = zip(*map(square, window))
        base = summed([offset, *weighted], A)
        if 2 * sum([term.high for term in plain]) > A.max:  # Weighting the sum instead may overflow.
            base = any_of(base, offset + summed(plain, A) * weight)
        return (base.log() * exponent).exp().rounded(roundings) if base.low > 0 else given(0.0, A)

    def output(index: Index) -> Element:
        x, d = input[index], index[3]
        window = input.block((*index[:3], slice(max(d - depth_radius, 0), d + depth_radius + 1)))
        size = sum(map(abs, window))
        if size < math.inf:
            return (loaded(x, T, A) / divisor(tuple(window))).result(T)
        if weight.low > 0 < beta:
            return ZERO if size == math.inf > abs(x) else math.nan
        return ANY

    return output
