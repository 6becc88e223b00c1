"""Comparisons, truth values and bits. Each function defines one output element.

Python compares floats as IEEE 754 does, and its integers behave as two's complement numbers of unlimited width.
"""

import cmath
import math
from fractions import Fraction

from opconform.reference.acceptable import ANY, Element, Number, either, modulus
from opconform.reference.rounding import nearest, readings, wrapped
from opconform.spec import DTYPES, DType
from opconform.spec.accuracy import ACCURACY


def Equal(x: Number, y: Number) -> Element:
    return x == y


def NotEqual(x: Number, y: Number) -> Element:
    return x != y


def Less(x: Number, y: Number) -> Element:
    return x < y


def LessEqual(x: Number, y: Number) -> Element:
    return x <= y


def Greater(x: Number, y: Number) -> Element:
    return x > y


def GreaterEqual(x: Number, y: Number) -> Element:
    return x >= y


def ApproximateEqual(x: Number, y: Number, tolerance: float, T: DType) -> Element:
    limits = [nearest(tolerance, DTYPES["float32"]), tolerance]
    if T.is_integer:
        distances = [abs(x - y), wrapped(abs(wrapped(x - y, T)), T)]
    elif T.is_float:
        limits += readings(nearest(limits[0], T), T)
        # Python's own rounding of the distance can change a comparison only by landing on a limit.
        gap = abs(x - y)
        exact = abs(Fraction(x) - Fraction(y)) if gap in limits and gap < math.inf else gap
        distances = [exact, *readings(nearest(gap, T), T)]
    elif cmath.isfinite(x) and cmath.isfinite(y):
        # Subtracting costs under eps. The modulus is a square root, and as |z·f'(z)| = |f(z)| its budget counts twice.
        error = (1 + 2 * ACCURACY["quotient"].budget(T)) * T.eps
        gap = modulus(x - y)  # Both of its parts may be flushed.
        distances = [gap, max(gap * (1 - error) - 2 * T.smallest_normal, 0.0), gap * (1 + error)]
    else:
        return ANY
    return either(dict.fromkeys(distance < limit for distance in distances for limit in limits))


def IsNan(x: float) -> bool:
    return math.isnan(x)


def IsInf(x: float) -> bool:
    return math.isinf(x)


def IsFinite(x: float) -> bool:
    return math.isfinite(x)


def LogicalAnd(x: bool, y: bool) -> bool:
    return x and y


def LogicalOr(x: bool, y: bool) -> bool:
    return x or y


def LogicalNot(x: bool) -> bool:
    return not x


def BitwiseAnd(x: int, y: int) -> int:
    return x & y


def BitwiseOr(x: int, y: int) -> int:
    return x | y


def BitwiseXor(x: int, y: int) -> int:
    return x ^ y


def Invert(x: int, T: DType) -> int:
    return wrapped(~x, T)


def LeftShift(x: int, y: int, T: DType) -> int:
    return wrapped(x << y, T)


def RightShift(x: int, y: int) -> int:
    return x >> y


def PopulationCount(x: int, T: DType) -> int:
    return sum(x >> bit & 1 for bit in range(T.bits))
