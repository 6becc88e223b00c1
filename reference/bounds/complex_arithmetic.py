"""Complex products, quotients and powers, judged by norm (ruling 10)."""

import math
from cmath import isfinite

from opconform.reference.acceptable import ANY, ZERO, Disc, Element, Number, Parts, either
from opconform.reference.rounding import by_norm, library, widener
from opconform.spec import DType
from opconform.spec.accuracy import ACCURACY

COMPLEX_ZERO = Parts(ZERO, ZERO)
BUDGET = ACCURACY["quotient"].complex_eps
"""The budget of one complex multiplication or division, in multiples of eps."""


def precise_modulus(z: Number, T: DType) -> Number:
    """Returns |z| as a number whose arithmetic neither overflows nor underflows for operands of type T."""
    return library(T).hypot(z.real, z.imag)


def operand_size(z: complex, T: DType) -> Number:
    """Returns what stands for |z| in a sensitivity |z·f'(z)|.

    Flushing a part of z, or of a scaled copy of it, moves z by about the smallest normal number however small z is. So
    a non-zero operand counts as no smaller than the number of which that is a rounding error.
    """
    size = precise_modulus(z, T)
    return size and max(size, widener(T)(T.smallest_normal / T.eps))


def has_headroom(z: Number, T: DType) -> bool:
    """Returns whether z is finite, and so far from overflow that its parts may be added and 1 / |z| is normal."""
    return bool(precise_modulus(z, T) <= T.max / 4)


def product(x: complex, y: complex, T: DType) -> Element:
    """Returns what passes for x·y. No product of two parts overflows unless |x·y| does."""
    if not (isfinite(x) and isfinite(y)):
        return ANY
    sensitivity = operand_size(x, T) * precise_modulus(y, T) + operand_size(y, T) * precise_modulus(x, T)
    return by_norm(*_times(x, y.real, y.imag, T), sensitivity, BUDGET, T)


def quotient(x: complex, y: complex, T: DType, x_is_input: bool = True) -> Element:
    """Returns what passes for x / y. A backend must scale its operands, as Smith's method does, and not square y."""
    if y == 0 or not (has_headroom(x, T) and has_headroom(y, T)):
        return ANY
    real, imag = _times(x, y.real, -y.imag, T)
    square, _ = _times(y, y.real, -y.imag, T)
    from_x = operand_size(x, T) / precise_modulus(y, T) if x_is_input else 0
    from_y = operand_size(y, T) * precise_modulus(x, T) / square
    return by_norm(real / square, imag / square, from_x + from_y, BUDGET, T)


def power(x: complex, y: complex, budget: int, T: DType) -> Element:
    """Returns what passes for x^y = exp(y·log x), whose sensitivity is |y| + |y·log x| times itself."""
    if not (isfinite(x) and isfinite(y)):
        return ANY
    if x == 0:
        return COMPLEX_ZERO if y.real > 0 else ANY
    m, base = library(T), precise_modulus(x, T)

    def exponential(real: Number, imag: Number) -> Element:
        condition = operand_size(y, T) * operand_size(x, T) / base + m.hypot(real, imag)
        exponent_error = budget * T.eps * condition
        if real + exponent_error < math.log(T.smallest_normal) and condition <= T.max / 4:
            return Disc(0.0, 0.0, 3 * T.smallest_normal)  # The power underflows, whatever its angle.
        # The bound is of first order in the exponent's error, and so holds only while that is below 1.
        if exponent_error > 1 or real > math.log(T.max):
            return ANY
        size = m.exp(real)
        return by_norm(size * m.cos(imag), size * m.sin(imag), size * condition, budget, T)

    return either(exponential(*_times(y, m.log(base), angle, T)) for angle in angles(x.real, x.imag, T))


def times_logarithm(x: complex, y: complex, offset: int, budget: int, T: DType) -> Element:
    """Returns what passes for x·log(offset + y). The budgets of the logarithm and of the product add up."""
    if offset + y == 0 or not (isfinite(x) and isfinite(y)):
        return ANY
    m, a, b = library(T), widener(T)(y.real), widener(T)(y.imag)
    argument_size = m.hypot(offset + a, b)
    # Adding 1 to a small y would lose its digits; |1 + y|² - 1 keeps them.
    log_size = m.log1p(2 * a + a * a + b * b) / 2 if offset and m.hypot(a, b) < 0.5 else m.log(argument_size)
    sides = angles(offset + a, b, T)
    from_x = operand_size(x, T) * m.hypot(log_size, sides[0])
    from_y = precise_modulus(x, T) * operand_size(y, T) / argument_size
    return either(by_norm(*_times(x, log_size, angle, T), from_x + from_y, budget + BUDGET, T) for angle in sides)


def angles(real: Number, imag: Number, T: DType) -> list[Number]:
    """Returns the argument of a complex number, and its negative too if the number lies on the branch cut."""
    angle = library(T).atan2(imag, real)
    return [angle, -angle] if imag == 0 and angle != 0 else [angle]


def _times(z: complex, real: Number, imag: Number, T: DType) -> tuple[Number, Number]:
    a, b = widener(T)(z.real), widener(T)(z.imag)
    return a * real - b * imag, a * imag + b * real
