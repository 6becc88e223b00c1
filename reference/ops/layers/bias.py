"""Biases, and sums of squares."""

import math
from functools import cache, partial

from opconform.reference.acceptable import ANY, ZERO, Element, Interval, OneOf
from opconform.reference.engine.forms import ByIndex
from opconform.reference.estimates import Estimate, any_of, constant, given, summed
from opconform.reference.ops.arithmetic.basic import AddV2
from opconform.reference.rounding import flushing, is_subnormal, widener
from opconform.reference.sums import total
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


def BiasAddGrad(out_backprop: Tensor, axis: int, T: DType) -> ByIndex:
    return lambda index: total(channel(out_backprop, axis, index[0]), T)


def L2Loss(t: Tensor, T: DType) -> ByIndex:
    return lambda index: _halved(total([x * x for x in map(widener(T), t)], T))


def _halved(element: Element) -> Element:
    """Halving is exact, before the sum or after it. Half of the sum's allowance for flushes covers the halved terms."""
    if isinstance(element, OneOf):
        return OneOf(tuple(map(_halved, element.options)))
    return Interval(element.exact / 2, element.low / 2, element.high / 2) if isinstance(element, Interval) else element


def LRN(input: Tensor, depth_radius: int, bias: float, alpha: float, beta: float, T: DType) -> ByIndex:
    offset, exponent = constant(bias, T), constant(beta, T)
    weight = constant(alpha, T).rounded(2)  # Libraries take alpha times the window's size, and divide by that again.
    # exp(beta·log(base)) covers the square roots that stand for some powers, and with these roundings `Pow` too.
    roundings = 2 * (ACCURACY["hard-function"].budget(T) - ACCURACY["function"].budget(T))

    @cache
    def square(x: float) -> tuple[Estimate, Estimate]:
        plain = given(x, T).square()
        return plain, plain * weight

    @cache
    def divisor(window: tuple[float, ...]) -> Estimate:
        plain, weighted = zip(*map(square, window))
        base = summed([offset, *weighted], T)
        if 2 * sum([term.high for term in plain]) > T.max:  # Weighting the sum instead may overflow.
            base = any_of(base, offset + summed(plain, T) * weight)
        return (base.log() * exponent).exp().rounded(roundings) if base.low > 0 else given(0.0, T)

    def output(index: Index) -> Element:
        x, d = input[index], index[3]
        window = input.block((*index[:3], slice(max(d - depth_radius, 0), d + depth_radius + 1)))
        size = sum(map(abs, window))
        if size < math.inf:
            return (given(x, T) / divisor(tuple(window))).acceptable()
        if weight.low > 0 < beta:
            return ZERO if size == math.inf > abs(x) else math.nan
        return ANY

    return output
