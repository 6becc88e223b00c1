"""Elementwise sums, products, signs and extremes. Each function defines one output element."""

import math

from gmpy2 import mpfr

from opconform.reference.acceptable import ANY, ZERO, Element, Number, OneOf, Parts, either
from opconform.reference.bounds import ordering
from opconform.reference.bounds.complex_arithmetic import (
    BUDGET,
    COMPLEX_ZERO,
    has_headroom,
    operand_size,
    precise_modulus,
    product,
)
from opconform.reference.rounding import (
    between,
    by_component,
    by_norm,
    is_subnormal,
    rounded,
    widener,
    wrapped,
)
from opconform.reference.sums import growth
from opconform.spec import DType


def AddV2(x: Number, y: Number, T: DType) -> Element:
    return by_component(AddV2, T, x, y) if T.is_complex else rounded(x + y, T)


def subtract(x: Number, y: Number, T: DType) -> Element:
    """Returns what passes for x - y."""
    return by_component(subtract, T, x, y) if T.is_complex else rounded(x - y, T)


Add, Sub = AddV2, subtract


def Mul(x: Number, y: Number, T: DType) -> Element:
    if T.is_complex:
        return product(x, y, T)
    if abs(x * y) == T.smallest_normal > abs(mpfr(x) * y):
        return OneOf((x * y, ZERO))  # The exact product is subnormal, so hardware may flush it before rounding.
    return rounded(x * y, T)


def Square(x: Number, T: DType) -> Element:
    return Mul(x, x, T)


def SquaredDifference(x: Number, y: Number, T: DType) -> Element:
    if T.is_integer:
        return wrapped((x - y) ** 2, T)
    widen = widener(T)
    real, imag = widen(x.real) - y.real, widen(x.imag) - y.imag
    exact = real * real + imag * imag
    if T.is_complex:
        # The difference is rounded by component, so the only sensitivity is that of its product with its conjugate.
        return by_norm(exact, 0.0, 2 * exact, BUDGET, T)
    if not 0 < exact < math.inf:
        return float(exact)
    # The rounding of the difference counts twice, and that of the product once.
    radius = growth(3, T) * max(exact, T.smallest_normal)
    return between(exact, max(exact - radius, 0.0), exact + radius, T)


def Neg(x: Number, T: DType) -> Element:
    return by_component(Neg, T, x) if T.is_complex else rounded(-x, T)


def Abs(x: Number, T: DType) -> Element:
    return rounded(abs(x), T)


def Sign(x: Number, T: DType) -> Element:
    if T.is_integer:
        return (x > 0) - (x < 0)
    if x == 0:
        return COMPLEX_ZERO if T.is_complex else ZERO
    if T.is_complex:
        size = precise_modulus(x, T)
        return (
            by_norm(x.real / size, x.imag / size, operand_size(x, T) / size, BUDGET, T) if has_headroom(x, T) else ANY
        )
    sign = math.nan if x != x else math.copysign(1, x)
    return OneOf((sign, x)) if is_subnormal(x, T) else sign  # A backend may return x itself if x == 0.


def Maximum(x: Number, y: Number, T: DType) -> Element:
    return ordering.maximum((x, y), T)


def Minimum(x: Number, y: Number, T: DType) -> Element:
    return ordering.minimum((x, y), T)


def ClipByValue(t: Number, low: Number, high: Number, T: DType) -> Element:
    if T.is_complex:
        part = T.component
        return Parts(ClipByValue(t.real, low.real, high.real, part), ClipByValue(t.imag, low.imag, high.imag, part))
    results = (low, high) if low > high else (min(max(t, low), high),)
    return either(ordering.by_comparison(result, (t, low, high), T) for result in results)
