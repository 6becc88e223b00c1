"""The intersection over union of two boxes, and the range in which a backend's rounded value of it lies."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from opconform.reference.bounds.steps import divides_exactly, is_representable, largest_error
from opconform.reference.estimates import given
from opconform.reference.rounding import is_subnormal
from opconform.spec import DType


class Box(NamedTuple):
    """A rectangle, with top ≤ bottom and left ≤ right."""

    top: float
    left: float
    bottom: float
    right: float


class Range(NamedTuple):
    """The least and the most that a backend may take a number for."""

    least: float
    most: float


_UNKNOWN = Range(0.0, math.inf)


def box_between(corners: Sequence[float], T: DType) -> Box | None:
    """Returns the box with two opposite corners, or None if a coordinate is not finite or may be flushed."""
    if not all(math.isfinite(x) and not is_subnormal(x, T) for x in corners):
        return None
    y1, x1, y2, x2 = corners
    return Box(min(y1, y2), min(x1, x2), max(y1, y2), max(x1, x2))


def intersection_over_union(a: Box | None, b: Box | None, T: DType) -> Range:
    """Returns the area that two boxes share, divided by the area that they cover, as a backend may compute it."""
    if not (a and b):
        return _UNKNOWN
    height, width = min(a.bottom, b.bottom) - max(a.top, b.top), min(a.right, b.right) - max(a.left, b.left)
    if height <= 0 or width <= 0:
        return Range(0.0, 0.0)
    sides = a.bottom - a.top, a.right - a.left, b.bottom - b.top, b.right - b.left
    shared, first, second = height * width, sides[0] * sides[1], sides[2] * sides[3]
    union = first + second - shared

    safe = 2 * T.smallest_normal
    if min(height, width, shared) < safe or shared / union < safe or max(*sides, union) > 1 / safe:
        return _UNKNOWN  # An intermediate, or its reciprocal, may be flushed.
    intermediates = height, width, *sides, first, second, first + second, first - shared, second - shared
    error = 0.0 if divides_exactly(shared, union, T) and is_representable(T, *intermediates) else _relative_error(T)
    return Range(shared / union * (1 - error), shared / union * (1 + error))


@cache
def _relative_error(T: DType) -> float:
    """The relative error is largest for equal boxes, where half of the sum of their areas cancels."""
    side = given(1.0, T) - 0.0
    area = side * side
    return largest_error(area / (area + area - area))
