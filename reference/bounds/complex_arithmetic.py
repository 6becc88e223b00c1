"""Complex products, quotients and powers, judged by norm (ruling 10)."""

import math

from opconform.reference.acceptable import ANY, ZERO, Disc, Element, Number, Parts, either
from opconform.reference.rounding import has_norm, library, widener
from opconform.spec import DType
from opconform.spec.accuracy import ACCURACY

COMPLEX_ZERO = Parts(ZERO, ZERO)
BUDGET = ACCURACY["quotient"].complex_eps
"""The budget of one complex multiplication or division, in multiples of eps."""


def has_safe_norm(z: complex, T: DType) -> bool:
    """Returns whether |z|² is in range, and so large that flushing a product of two parts loses at most eps of it."""
    return has_norm(z, T) and not 0 < abs(z) < math.sqrt(T.smallest_normal / T.eps)


def within_norm_bound(real: Number, imag: Number, sensitivity: Number, budget: int, T: DType) -> Element:
    """Returns ruling 10's disc, with room for flushing both parts. A result that may overflow is not judged."""
    size = library(T).hypot(real, imag)
    radius = budget * T.eps * (size + sensitivity) + 2 * T.smallest_normal
    return Disc(real, imag, radius) if size + radius <= T.max else ANY


def product(x: complex, y: complex, T: DType) -> Element:
    """Returns what passes for x·y."""
    if not (has_safe_norm(x, T) and has_safe_norm(y, T)):
        return ANY
    return within_norm_bound(*_times(x, y.real, y.imag, T), 2 * abs(x) * abs(y), BUDGET, T)


def quotient(x: complex, y: complex, T: DType, operands: int = 2) -> Element:
    """Returns what passes for x / y. Each of the `operands` that are inputs adds |x / y| to the sensitivity."""
    if y == 0 or not (has_safe_norm(x, T) and has_safe_norm(y, T)):
        return ANY
    real, imag = _times(x, y.real, -y.imag, T)
    square, _ = _times(y, y.real, -y.imag, T)
    return within_norm_bound(real / square, imag / square, operands * abs(x) / abs(y), BUDGET, T)


def power(x: complex, y: complex, budget: int, T: DType) -> Element:
    """Returns what passes for x^y = exp(y·log x), whose sensitivity is |y| + |y·log x| times itself."""
    if not (has_safe_norm(x, T) and has_safe_norm(y, T)):
        return ANY
    if x == 0:
        return COMPLEX_ZERO if y.real > 0 else ANY
    m = library(T)

    def exponential(real: Number, imag: Number) -> Element:
        condition = abs(y) + m.hypot(real, imag)
        # The bound is of first order in the exponent's error, and so holds only while that is below 1.
        if budget * T.eps * condition > 1 or real > math.log(T.max):
            return ANY
        size = m.exp(real)
        return within_norm_bound(size * m.cos(imag), size * m.sin(imag), size * condition, budget, T)

    log_size = m.log(m.hypot(x.real, x.imag))
    return either(exponential(*_times(y, log_size, angle, T)) for angle in angles(x.real, x.imag, T))


def times_logarithm(x: complex, y: complex, offset: int, budget: int, T: DType) -> Element:
    """Returns what passes for x·log(offset + y). The budgets of the logarithm and of the product add up."""
    if offset + y == 0 or not all(has_safe_norm(z, T) for z in (x, y, offset + y)):
        return ANY
    m, a, b = library(T), widener(T)(y.real), widener(T)(y.imag)
    # Adding 1 to a small y would lose its digits; |1 + y|² - 1 keeps them.
    log_size = m.log1p(2 * a + a * a + b * b) / 2 if offset and abs(y) < 0.5 else m.log(m.hypot(offset + a, b))
    products = [_times(x, log_size, angle, T) for angle in angles(offset + a, b, T)]
    from_y = abs(x) * abs(y) / abs(offset + y)
    return either(within_norm_bound(*parts, m.hypot(*parts) + from_y, budget + BUDGET, T) for parts in products)


def angles(real: Number, imag: Number, T: DType) -> list[Number]:
    """Returns the argument of a complex number, and its negative too if the number lies on the branch cut."""
    angle = library(T).atan2(imag, real)
    return [angle, -angle] if imag == 0 and angle != 0 else [angle]


def _times(z: complex, real: Number, imag: Number, T: DType) -> tuple[Number, Number]:
    a, b = widener(T)(z.real), widener(T)(z.imag)
    return a * real - b * imag, a * imag + b * real
