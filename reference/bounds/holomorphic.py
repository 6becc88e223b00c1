"""The elementary functions of a complex number, and what ruling 10 accepts for them.

Each formula takes z and a library of complex functions, and gives f(z) and |f'(z)|, or None at a pole. None of them
cancels by more than |z·f'(z)| accounts for, so the library's precision carries over to the bound.
"""

import cmath
from collections.abc import Callable
from typing import Any

import gmpy2

from opconform.reference.acceptable import ANY, Disc, Element, Number, OneOf
from opconform.reference.bounds.complex_arithmetic import operand_size
from opconform.spec import DType
from opconform.spec.accuracy import Accuracy

Point = tuple[Number, Number] | None
Formula = Callable[[Number, Any], Point]


def complex_result(formula: Formula, z: complex, accuracy: Accuracy, T: DType, cut: str | None = None) -> Element:
    """Returns what passes for a formula at z. Poles and overflows are not judged.

    `cut` is the axis on which the function's branch cuts lie, "real" or "imag".
    """
    if not cmath.isfinite(z):
        return ANY
    point = formula(gmpy2.mpc(z), gmpy2) if T.bits == 64 else formula(z, cmath)
    if point is None:
        return ANY
    (value, slope), size, error = point, operand_size(z, T), accuracy.budget(T) * T.eps
    shift = error * size * slope
    if formula in (asin, acos, asinh, acosh):
        # The slope is infinite at their branch points, but there a change of d in z moves them by only about √(2d).
        shift = min(shift, 2 * (error * size) ** 0.5)
    radius = error * abs(value) + shift + 2 * T.smallest_normal * bool(value)  # Either part may be flushed.
    if max(abs(value.real), abs(value.imag)) + radius > T.max:
        return ANY
    disc = Disc(value.real, value.imag, radius)
    # The other side of a cut is the mirror image. On the rest of its axis that is the value itself.
    if cut == "real" and z.imag == 0:
        return OneOf((disc, Disc(value.real, -value.imag, radius)))
    if cut == "imag" and z.real == 0:
        return OneOf((disc, Disc(-value.real, value.imag, radius)))
    return disc


def _clamped(z: Number, c: Any) -> Number:
    """Limits the real part of z to where exp has left the range of the dtype, but not that of the library."""
    reach = 700 if c is cmath else 1000
    return z if abs(z.real) < reach else type(z)(reach if z.real > 0 else -reach, z.imag)


def _inverse_root(distance: Number) -> Number:
    """Returns 1 / √distance, or a huge number in place of infinity, so that its product with zero is zero."""
    return distance**-0.5 if distance else 2.0**64


def sqrt(z: Number, c: Any) -> Point:
    return c.sqrt(z), _inverse_root(abs(z)) / 2


def rsqrt(z: Number, c: Any) -> Point:
    return (1 / c.sqrt(z), abs(z) ** -1.5 / 2) if z != 0 else None


def exp(z: Number, c: Any) -> Point:
    power = c.exp(_clamped(z, c))
    return power, abs(power)


def expm1(z: Number, c: Any) -> Point:
    half = _clamped(z, c) / 2
    root = c.exp(half)
    return 2 * root * c.sinh(half), abs(root) ** 2


def log(z: Number, c: Any) -> Point:
    return (c.log(z), 1 / abs(z)) if z != 0 else None


def log1p(z: Number, c: Any) -> Point:
    if abs(z) > 2**-16:  # Rounding 1 + z then costs at most 16 of the library's 29 or more spare bits.
        return log(1 + z, c)
    return 2 * c.atanh(z / (2 + z)), 1 / abs(1 + z)


def sinh(z: Number, c: Any) -> Point:
    z = _clamped(z, c)
    return c.sinh(z), abs(c.cosh(z))


def cosh(z: Number, c: Any) -> Point:
    z = _clamped(z, c)
    return c.cosh(z), abs(c.sinh(z))


def sin(z: Number, c: Any) -> Point:
    z = _clamped(z * 1j, c) * -1j
    return c.sin(z), abs(c.cos(z))


def cos(z: Number, c: Any) -> Point:
    return cosh(z * 1j, c)


def tan(z: Number, c: Any) -> Point:
    z = _clamped(z * 1j, c) * -1j
    cosine = c.cos(z)
    return c.sin(z) / cosine, abs(cosine) ** -2


def asin(z: Number, c: Any) -> Point:
    return c.asin(z), _inverse_root(abs(1 - z) * abs(1 + z))


def acos(z: Number, c: Any) -> Point:
    return c.acos(z), _inverse_root(abs(1 - z) * abs(1 + z))


def atan(z: Number, c: Any) -> Point:
    return (c.atan(z), 1 / abs(z - 1j) / abs(z + 1j)) if z not in (1j, -1j) else None


def asinh(z: Number, c: Any) -> Point:
    return c.asinh(z), _inverse_root(abs(z - 1j) * abs(z + 1j))


def acosh(z: Number, c: Any) -> Point:
    return c.acosh(z), _inverse_root(abs(z - 1) * abs(z + 1))


def atanh(z: Number, c: Any) -> Point:
    return (c.atanh(z), 1 / abs(1 - z) / abs(1 + z)) if z not in (1, -1) else None


def sigmoid(z: Number, c: Any) -> Point:
    power = c.exp(_clamped(-z, c))
    value = 1 / (1 + power)
    return value, abs(value) * abs(value * power)
