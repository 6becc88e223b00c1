"""Ops that give an integer or a float next to a value. Each function defines one output element."""

import math
from collections.abc import Callable

from opconform.reference.acceptable import Element, Number, OneOf
from opconform.reference.rounding import is_subnormal, nearest, ulp
from opconform.spec import DType


def Floor(x: float) -> Element:
    return _whole(math.floor, x)


def Ceil(x: float) -> Element:
    return _whole(math.ceil, x)


def Round(x: Number, T: DType) -> Element:
    return x if T.is_integer else _whole(round, x)  # Python rounds ties to even.


Rint = Round


def NextAfter(x1: float, x2: float, T: DType) -> Element:
    if x1 != x1 or x2 != x2:
        return math.nan
    if x1 == x2:
        return x2
    if math.isinf(x1):
        return math.copysign(T.max, x1)
    spacing = ulp(math.nextafter(x1, x2 if abs(x1) < T.max else 0), T)  # It differs on the two sides of a power of two.
    result = nearest(x1 + spacing if x2 > x1 else x1 - spacing, T) or math.copysign(0, x1)
    # If both compare as zeros they are equal, and x2 is returned as it is.
    return OneOf((result, x2)) if abs(x1) < T.smallest_normal and is_subnormal(x2, T) else result


def _whole(to_integer: Callable[[float], int], x: float) -> float:
    """Rounds to an integer. IEEE 754 keeps the sign of x, even where the result is zero."""
    return math.copysign(to_integer(x), x) if math.isfinite(x) else x
