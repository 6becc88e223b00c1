"""Elementwise arithmetic. Each function defines one output element."""

import math

from opconform.reference import ordering
from opconform.reference.acceptable import ZERO, Element, Number, either
from opconform.reference.rounding import by_component, is_subnormal, rounded
from opconform.spec import DType


def AddV2(x: Number, y: Number, T: DType) -> Element:
    return by_component(AddV2, T, x, y) if T.is_complex else rounded(x + y, T)


def subtract(x: Number, y: Number, T: DType) -> Element:
    return by_component(subtract, T, x, y) if T.is_complex else rounded(x - y, T)


def Neg(x: Number, T: DType) -> Element:
    return by_component(Neg, T, x) if T.is_complex else rounded(-x, T)


def Maximum(x: Number, y: Number, T: DType) -> Element:
    return ordering.maximum((x, y), T)


def FloorMod(x: Number, y: Number, T: DType) -> Element:
    if T.is_integer:
        return x % y
    if y == 0 or y != y or not math.isfinite(x):
        return math.nan
    remainder = math.fmod(x, y)  # Exact, with the sign of x.
    if remainder == 0:
        return ZERO
    kept, moved = rounded(remainder, T), rounded(remainder + y, T)
    result = kept if (remainder < 0) == (y < 0) else moved
    if is_subnormal(remainder, T) or is_subnormal(y, T):
        # Comparing the signs and adding y are uses of their own, and each may flush.
        return either([result, kept, moved, y])
    return result
