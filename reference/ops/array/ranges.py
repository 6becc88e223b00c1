"""Ops that give evenly spaced values."""

import math
from fractions import Fraction

from opconform.reference.acceptable import ZERO, Element, Property, accepts, describe, either, within
from opconform.reference.engine.forms import ByIndex, Sized
from opconform.reference.engine.sampling import sample
from opconform.reference.rounding import widener
from opconform.reference.sums import growth
from opconform.spec import DType, Index, Tensor
from opconform.spec.accuracy import ACCURACY
from opconform.spec.functions.indexing import steps_between


def Range(start: float, limit: float, delta: float, Tidx: DType) -> ByIndex | Sized | Property:
    if Tidx.is_integer:
        return lambda index: start + index[0] * delta
    exact_up_to, widen = _exact_up_to(Tidx, start, delta), widener(Tidx)

    def element(k: int) -> Element:
        """Element k may be a running sum, which is rounded k times. start + k·delta is rounded no more often."""
        exact, magnitude = widen(start) + k * widen(delta), abs(start) + k * abs(widen(delta))
        radius = 0 if magnitude <= exact_up_to else growth(k, Tidx) * magnitude + 2 * k * Tidx.smallest_normal
        overflows = [math.copysign(math.inf, delta)] * (magnitude + radius > Tidx.max)
        return either([within(exact, radius), *overflows])

    length, lengths = steps_between(start, limit, delta), _lengths(start, limit, delta, Tidx)
    if len(lengths) == 1:
        return Sized((length,), lambda index: element(index[0]))

    def violation(output: Tensor) -> str | None:
        if output.size not in lengths:
            return f"the length is {output.size}, not from {lengths[0]} to {lengths[-1]}"
        wrong = (k for k in sample(output.shape, 1) or range(output.size) if not accepts(element(k), output[k]))
        return next((f"output[{k}] is {output[k]}, not {describe(element(k))}" for k in wrong), None)

    return Property(violation, lambda: [[start + k * delta for k in range(length)]])


def _exact_up_to(T: DType, *terms: float) -> float:
    """Returns the size up to which sums of the terms are exact in T.

    Sums of multiples of a power of two are exact up to 2^precision times it, if it is not subnormal.
    """
    ratios = [Fraction(x) for x in terms if x]
    grain = min((x.numerator & -x.numerator) / x.denominator for x in ratios)
    return grain * 2.0**T.precision if grain >= T.smallest_normal else 0.0


def _lengths(start: float, limit: float, delta: float, T: DType) -> range:
    """Returns the acceptable lengths, which are the ceilings of the acceptable values of (limit - start) / delta.

    Whether the subtraction comes before or after the division, it costs eps / 2 and the division its budget, each of at
    most (|start| + |limit|) / |delta|. Where all sums are exact, only the exact length passes.
    """
    length, magnitude = steps_between(start, limit, delta), abs(Fraction(start)) + abs(Fraction(limit))
    if not length or magnitude + abs(Fraction(delta)) <= _exact_up_to(T, start, limit, delta):
        return range(length, length + 1)
    quotient = (Fraction(limit) - Fraction(start)) / Fraction(delta)
    slack = Fraction((ACCURACY["quotient"].budget(T) + 1) * T.eps) * magnitude / abs(Fraction(delta))
    return range(max(1, math.ceil(quotient - slack)), math.ceil(quotient + slack) + 1)


def LinSpace(start: Tensor, stop: Tensor, num: int, T: DType) -> ByIndex:
    """Element k is start + k·(stop - start) / (num - 1).

    The bound covers stepping from either end, and weighting the two ends. A value takes a subtraction, two conversions
    of integers, a product and a sum, at one rounding each, and a division, whose ULP are two roundings each. No
    intermediate exceeds |start| + |stop|. A flushed step is lost num times.
    """
    first, last, widen, tiny = start[0], stop[0], widener(T), T.smallest_normal
    g = growth(5 + 2 * ACCURACY["quotient"].budget(T), T)
    radius = g * (abs(widen(first)) + abs(last)) + (num + 4) * tiny
    is_finite = math.isfinite(first) and math.isfinite(last)
    overflows = is_finite and abs(widen(last) - first) * (1 + g) > T.max

    def end(x: float, may_be_nan: bool) -> Element:
        return either([x, *[ZERO] * (abs(x) < tiny), *[math.nan] * may_be_nan])

    def output(index: Index) -> Element:
        (k,) = index
        if k == 0:
            return end(first, overflows or not is_finite)
        if k == num - 1:
            return end(last, not is_finite)
        if not is_finite:
            return either([first + last, math.nan])
        exact = first + (widen(last) - first) * k / (num - 1)
        interval = within(exact, radius)
        if overflows:
            return either([interval, math.inf, -math.inf, math.nan])
        return either([interval, *[math.copysign(math.inf, exact)] * (abs(exact) + radius > T.max)])

    return output
