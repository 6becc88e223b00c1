"""Comparing values when NaN may rank anywhere and subnormals may count as zero (rulings 5 to 7)."""

import math
from collections.abc import Sequence

from opconform.reference.acceptable import ZERO, Element, Number, OneOf
from opconform.spec import DType

Rank = tuple[int, Number]
"""Compares as its value does. The first item lifts a NaN above infinity, or drops it below."""


def highest(x: Number, T: DType) -> Rank:
    """The highest that x may rank."""
    return (1, 0) if x != x else (0, 0 if -T.smallest_normal < x < 0 else x)


def lowest(x: Number, T: DType) -> Rank:
    return (-1, 0) if x != x else (0, 0 if 0 < x < T.smallest_normal else x)


def maximum(values: Sequence[Number], T: DType) -> Element:
    """The largest value, or NaN if there is one."""
    return chosen(max(values), values, T)


def minimum(values: Sequence[Number], T: DType) -> Element:
    return chosen(min(values), values, T)


def chosen(best: Number, values: Sequence[Number], T: DType) -> Element:
    """What comparisons that should pick `best` out of `values` may give. Zeros and subnormals may all tie."""
    for x in values:
        if x != x:
            return math.nan
    tiny = T.smallest_normal
    if not -tiny < best < tiny:
        return best
    rivals = [x for x in values if -tiny < x < tiny]
    if all(x == 0 and math.copysign(1, x) == math.copysign(1, best) for x in rivals):
        return best
    return OneOf((best, ZERO, *rivals))
