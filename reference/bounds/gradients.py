"""An incoming gradient times a slope that a backend has to compute first.

The bounds are closed forms, since the ops that use them are elementwise and are judged on whole sweeps.
"""

import math
from functools import cache

from opconform.reference.acceptable import ANY, ZERO, Element, Number, OneOf, either
from opconform.reference.rounding import between
from opconform.reference.sums import growth
from opconform.spec import DType

NAN_OR_ZERO = OneOf((math.nan, ZERO))
"""What is not finite times a zero, which may be skipped (ruling 5)."""

_growth = cache(growth)


def chained(gradient: float, slope: Number, roundings: int, T: DType, slack: Number = 0) -> Element:
    """gradient·slope, after so many roundings in all. `slack` is a further error in the slope, where it cancels.

    A budget of k ULP counts as 2k roundings.
    """
    tiny, size, exact = T.smallest_normal, abs(slope), gradient * slope
    error = _growth(roundings, T) * max(size, tiny) + slack
    may_vanish = size - error < tiny  # The slope may cancel or be flushed.
    if not abs(exact) < math.inf:
        if may_vanish and gradient == gradient:
            return ANY
        return NAN_OR_ZERO if gradient == 0 or slope == 0 else float(exact)
    if gradient == 0:
        return ZERO
    radius = abs(gradient) * error + T.eps * tiny  # A subnormal result is rounded more coarsely.
    result = between(exact, exact - radius, exact + radius, T)
    return either([result, ZERO]) if may_vanish else result


def chained_sum(gradient: float, slope: Number, term: Number, roundings: int, T: DType, inner: int) -> Element:
    """For a slope of two terms, which may be factored or multiplied out. `term` is the size of the one that rounds.

    Up to `inner` roundings come before the terms cancel, and so scale with `term`. A product on the way may overflow
    (ruling 9). Or it may be flushed, and then one more factor scales that loss: the gradient, or the root of `term`.
    """
    size, slack = abs(gradient), _growth(inner, T) * term * (1 + _growth(roundings, T))
    flushed = 2 * T.smallest_normal * (1 + size + term**0.5) / size if 0 < size < math.inf else 0
    result = chained(gradient, slope, roundings, T, slack + flushed)
    if max(1, size) * (max(term, abs(slope)) + slack) > T.max:
        return either([result, float(math.inf * gradient * slope), math.nan])
    return result
