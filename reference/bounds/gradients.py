"""The bounds of an elementwise gradient: the incoming gradient times a slope that a backend computes first.

They are closed forms, which are fast enough for the sweeps through a dtype's values that elementwise ops get.
"""

import math
from functools import cache

from opconform.reference.acceptable import ZERO, Element, Number, OneOf, either
from opconform.reference.rounding import between
from opconform.reference.sums import growth
from opconform.spec import DType

NAN_OR_ZERO = OneOf((math.nan, ZERO))
"""The product of a zero and a non-finite value is NaN, or zero if the backend skips it (ruling 5)."""

_growth = cache(growth)


def times_slope(gradient: float, slope: Number, roundings: int, T: DType, slack: Number = 0) -> Element:
    """Returns what passes for gradient·slope if its formula has `roundings` roundings in all.

    A budget of k ULP counts as 2k roundings. `slack` is a further absolute error of the slope, for terms that cancel.
    """
    tiny, size, exact = T.smallest_normal, abs(slope), gradient * slope
    error = _growth(roundings, T) * max(size, tiny) + slack
    may_vanish = size - error < tiny  # The slope may cancel or be flushed.
    if not abs(exact) < math.inf:
        if may_vanish and gradient == gradient:
            return OneOf((float(exact), math.inf, -math.inf, math.nan, ZERO))  # The slope may have either sign.
        return NAN_OR_ZERO if gradient == 0 or slope == 0 else float(exact)
    if gradient == 0:
        return ZERO
    radius = abs(gradient) * error + T.eps * tiny  # A subnormal result is rounded more coarsely.
    result = between(exact, exact - radius, exact + radius, T)
    return either([result, ZERO]) if may_vanish else result


def times_two_term_slope(gradient: float, slope: Number, term: Number, roundings: int, T: DType, inner: int) -> Element:
    """Does the same for a slope of two terms, such as 1 - y², which may be factored or multiplied out.

    `term` is the size of the term that is rounded. Up to `inner` roundings come before the terms cancel, and so scale
    with `term`. A product on the way may overflow (ruling 9). Or it may be flushed, and then one more factor scales
    that loss: the gradient, or the square root of `term`.
    """
    size, slack = abs(gradient), _growth(inner, T) * term * (1 + _growth(roundings, T))
    flushed = 2 * T.smallest_normal * (1 + size + term**0.5) / size if 0 < size < math.inf else 0
    result = times_slope(gradient, slope, roundings, T, slack + flushed)
    if max(1, size) * (max(term, abs(slope)) + slack) > T.max:
        return either([result, float(math.inf * gradient * slope), math.nan])
    return result
