"""Comparing values when NaN may rank anywhere and subnormals may count as zero (rulings 5 to 7)."""

import math
from collections.abc import Sequence

from opconform.reference.acceptable import ZERO, Element, Number, OneOf
from opconform.spec import DType

Rank = tuple[int, Number]
"""A sort key. A number x is (0, x), and a NaN is (1, 0) to be above every number or (-1, 0) to be below."""


def highest(x: Number, T: DType) -> Rank:
    """Returns the highest rank that x may have: a NaN may be above all, and a negative subnormal may be zero."""
    return (1, 0) if x != x else (0, 0 if -T.smallest_normal < x < 0 else x)


def lowest(x: Number, T: DType) -> Rank:
    """Returns the lowest rank that x may have: a NaN may be below all, and a positive subnormal may be zero."""
    return (-1, 0) if x != x else (0, 0 if 0 < x < T.smallest_normal else x)


def maximum(values: Sequence[Number], T: DType) -> Element:
    """Returns what passes for the largest value, which is NaN if any value is."""
    return by_comparison(max(values), values, T)


def minimum(values: Sequence[Number], T: DType) -> Element:
    """Returns what passes for the smallest value, which is NaN if any value is."""
    return by_comparison(min(values), values, T)


def by_comparison(best: Number, values: Sequence[Number], T: DType) -> Element:
    """Returns what comparisons that should pick `best` out of `values` may give. Zeros and subnormals may tie."""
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
