"""Piecewise linear activations and their gradients. Each function defines one output element."""

import math
from functools import cache

from opconform.reference.acceptable import ZERO, Element, Number, OneOf, either
from opconform.reference.bounds import ordering
from opconform.reference.ops.arithmetic.basic import Mul
from opconform.reference.rounding import is_subnormal, nearest, readings, rounded
from opconform.spec import DTYPES, DType

_FLOAT32 = DTYPES["float32"]


def Relu(features: Number, T: DType) -> Element:
    return ordering.maximum((features, 0.0 if T.is_float else 0), T)


def Relu6(features: Number, T: DType) -> Element:
    return Relu(min(features, 6.0 if T.is_float else 6), T)  # `min` keeps a NaN that comes first.


def LeakyRelu(features: float, alpha: float, T: DType) -> Element:
    if features != features:
        return math.nan
    if features == math.inf and 0 in _alpha_readings(alpha, T):
        return OneOf((features, math.nan))  # A backend may take max(x, alpha·x), and ∞·0 is NaN.
    if is_subnormal(features, T):
        return either([_times_alpha(features, alpha, T), features])  # The sign test may flush x, and the product not.
    return LeakyReluGrad(features, features, alpha, T)  # Each piece is a line through the origin.


def ReluGrad(gradients: Number, features: Number, T: DType) -> Element:
    return _gated(gradients, features, features > 0, T)


def Relu6Grad(gradients: Number, features: Number, T: DType) -> Element:
    return _gated(gradients, features, 0 < features < 6, T)


def LeakyReluGrad(gradients: float, features: float, alpha: float, T: DType) -> Element:
    kept = gradients or ZERO
    if features != features:
        return either([math.nan, kept, _times_alpha(gradients, alpha, T)])
    if alpha > 1:
        return either([kept, _times_alpha(gradients, alpha, T)])
    return kept if features > 0 else _times_alpha(gradients, alpha, T)


def _gated(gradient: Number, feature: Number, is_open: bool, T: DType) -> Element:
    """Returns the gradient where `is_open`, and otherwise zero. A NaN feature may give either, or NaN."""
    if T.is_integer:
        return gradient if is_open else 0
    if feature != feature:
        return OneOf((math.nan, gradient, ZERO))
    return (gradient or ZERO) if is_open else _masked(gradient)


def _masked(x: float) -> Element:
    """Returns what passes for x under a mask of zero, which a backend may apply by multiplying (ruling 5)."""
    return ZERO if math.isfinite(x) else OneOf((ZERO, math.nan))


def _times_alpha(x: float, alpha: float, T: DType) -> Element:
    """Returns alpha·x, correctly rounded. A product for a 16-bit type may pass through float32."""
    if x == 0 or alpha == 0:
        return _masked(x)
    slopes = _alpha_readings(alpha, T)
    products = [Mul(x, slope, T) for slope in slopes]
    if T.bits == 16:
        products.append(rounded(nearest(x * slopes[0], _FLOAT32), T))
    return either(products)


@cache
def _alpha_readings(alpha: float, T: DType) -> tuple[float, ...]:
    """Returns the values that a backend may use for alpha: rounded to float32, as given, and rounded to T."""
    single = nearest(alpha, _FLOAT32)
    return tuple(dict.fromkeys((single, alpha, *readings(nearest(single, T), T))))
