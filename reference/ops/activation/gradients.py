"""Gradients of elementary functions, in terms of the function's output y. Each function defines one output element."""

import math
from collections.abc import Callable

from gmpy2 import mpc

from opconform.reference.acceptable import ANY, ZERO, Element, Number, either
from opconform.reference.bounds.complex_arithmetic import BUDGET, has_headroom, precise_modulus
from opconform.reference.bounds.gradients import times_slope, times_two_term_slope
from opconform.reference.bounds.products import product
from opconform.reference.rounding import by_norm, widener
from opconform.spec import DType
from opconform.spec.accuracy import ACCURACY

_QUOTIENT = ACCURACY["quotient"]


def SigmoidGrad(y: Number, dy: Number, T: DType) -> Element:
    return _quadratic(lambda z: z * (1 - z), y, dy, T)


def TanhGrad(y: Number, dy: Number, T: DType) -> Element:
    return _quadratic(lambda z: 1 - z * z, y, dy, T)


def SqrtGrad(y: Number, dy: Number, T: DType) -> Element:
    if T.is_complex:
        return _complex_gradient(lambda z: 0.5 / z, y.conjugate(), dy, T, is_quadratic=False) if y else ANY
    slope = 0.5 / widener(T)(y) if y else math.copysign(math.inf, y)
    roundings = 2 * _QUOTIENT.budget(T) + 1  # A reciprocal and a product are rounded.
    if 0 < abs(dy) < 2 * T.smallest_normal:  # Half of dy is subnormal, so it may lose its last bit or be flushed.
        lost_bit = 2 * T.eps * (T.smallest_normal / abs(dy)) * abs(slope)
        result = either([times_slope(dy, slope, roundings, T, lost_bit), times_slope(0.0, slope, roundings, T)])
    else:
        result = times_slope(dy, slope, roundings, T)
    # 1 / y or dy / y may overflow before it is halved.
    peak = 2 * abs(slope) * max(1, abs(dy)) * (1 + _QUOTIENT.budget(T) * T.eps)
    return either([result, math.copysign(math.inf, y) * dy]) if peak > T.max else result


def RsqrtGrad(y: Number, dy: Number, T: DType) -> Element:
    return _monomial(-0.5, y.conjugate(), 3, dy, T)


def ReciprocalGrad(y: Number, dy: Number, T: DType) -> Element:
    return _monomial(-1.0, y.conjugate(), 2, dy, T)


def _monomial(coefficient: float, y: Number, degree: int, dy: Number, T: DType) -> Element:
    """Returns coefficient·dy·y^degree, in any order (ruling 9). A product with a zero may be skipped (ruling 5)."""
    result = product((coefficient, dy, *[y] * degree), T)
    return either([result, ZERO]) if T.is_float and 0 in (y, dy) else result


def _quadratic(slope: Callable[[Number], Number], y: Number, dy: Number, T: DType) -> Element:
    """Returns dy·slope(y) for a slope of degree two.

    Factored, the formula has up to four roundings. Multiplied out, dy·y² has two before the terms cancel.
    """
    if T.is_complex:
        return _complex_gradient(slope, y, dy, T, is_quadratic=True)
    wide = widener(T)(y)
    return times_two_term_slope(dy, slope(wide), wide * wide, 4, T, inner=2)


def _complex_gradient(
    slope: Callable[[Number], Number], y: complex, dy: complex, T: DType, is_quadratic: bool
) -> Element:
    """Returns a complex dy·slope(y).

    It takes two products or quotients, each off by 3·BUDGET·eps of itself (ruling 10), and a sum in which dy·y² may
    cancel. As in ruling 9, nothing is judged if an intermediate may overflow, or if flushing may change a factor.
    """
    wide, least = mpc(y) if T.bits == 64 else y, T.smallest_normal / T.eps
    factors, square = (wide, dy, slope(wide)), wide * wide if is_quadratic else 0
    exact = dy * factors[2]
    if not all(has_headroom(z, T) for z in (*factors, square, dy * square, exact)):
        return ANY
    if any(0 < precise_modulus(z, T) < least for z in factors):
        return ANY
    flushed = least * bool(y and dy)  # This makes room for flushing dy·y, and not only the result.
    return by_norm(exact.real, exact.imag, precise_modulus(dy * square, T) + flushed, 6 * BUDGET + 1, T)
