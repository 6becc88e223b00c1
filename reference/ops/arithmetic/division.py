"""Elementwise quotients and remainders. Each function defines one output element."""

import math
from collections.abc import Callable

from opconform.reference.acceptable import ZERO, Element, Number, either
from opconform.reference.bounds.complex_arithmetic import quotient
from opconform.reference.rounding import is_subnormal, rounded, ulp, widener, within_ulps, wrapped
from opconform.spec import DType
from opconform.spec.accuracy import Accuracy


def Div(x: Number, y: Number, T: DType, accuracy: Accuracy) -> Element:
    if T.is_integer:
        return wrapped(abs(x) // abs(y) * (1 if (x < 0) == (y < 0) else -1), T)
    return quotient(x, y, T) if T.is_complex else within_ulps(_ratio(x, y, T), accuracy.budget(T), T)


RealDiv = Div


def Reciprocal(x: Number, T: DType, accuracy: Accuracy) -> Element:
    return quotient(1, x, T, x_is_input=False) if T.is_complex else Div(1, x, T, accuracy)


Inv = Reciprocal


def TruncateDiv(x: Number, y: Number, T: DType, accuracy: Accuracy) -> Element:
    if T.is_integer:
        return Div(x, y, T, accuracy)
    return _whole(_ratio(x, y, T), math.trunc, accuracy.budget(T), T)


def FloorDiv(x: Number, y: Number, T: DType, accuracy: Accuracy) -> Element:
    if T.is_integer:
        return wrapped(x // y, T)
    floored = _whole(_ratio(x, y, T), math.floor, accuracy.budget(T), T)
    # Python differs for infinite operands: inf // 2 is NaN, and -2 // inf is -1.
    return either([floored, x // y]) if y and (math.isinf(x) or math.isinf(y)) else floored


def Mod(x: Number, y: Number, T: DType) -> Element:
    if T.is_integer:
        return abs(x) % abs(y) * (-1 if x < 0 else 1)
    return math.nan if y == 0 or math.isinf(x) else rounded(math.fmod(x, y), T)


TruncateMod = Mod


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


def _ratio(x: float, y: float, T: DType) -> Number:
    """Returns x / y as IEEE 754 defines it, since Python raises an error for a zero divisor."""
    return widener(T)(x) / y if y else x * math.copysign(math.inf, y)


def _whole(exact: Number, to_integer: Callable[[Number], Number], budget: int, T: DType) -> Element:
    """Returns the integers that `to_integer` makes of the quotients within `budget` ULP of `exact`."""
    size = abs(exact)
    if not size < 2**T.precision:
        return within_ulps(exact, budget, T)  # Every value of T is whole from half that size on.
    radius = budget * ulp(exact, T) if size else 0.0
    least = size - radius if size - radius >= T.smallest_normal else 0.0
    low, high = sorted(int(to_integer(end if exact > 0 else -end)) for end in (least, size + radius))
    return either(float(n) or ZERO for n in dict.fromkeys([int(to_integer(exact)), *range(low, high + 1)]))
