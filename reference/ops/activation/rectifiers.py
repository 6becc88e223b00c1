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
    if features == math.inf and 0 in _slopes(alpha, T):
        return OneOf((features, math.nan))  # The maximum of it and its product with zero.
    if is_subnormal(features, T):
        return either([_leaked(features, alpha, T), features])  # The test for its sign alone may flush it.
    return LeakyReluGrad(features, features, alpha, T)  # Each piece is a line through the origin.


def ReluGrad(gradients: Number, features: Number, T: DType) -> Element:
    return _gated(gradients, features, features > 0, T)


def Relu6Grad(gradients: Number, features: Number, T: DType) -> Element:
    return _gated(gradients, features, 0 < features < 6, T)


def LeakyReluGrad(gradients: float, features: float, alpha: float, T: DType) -> Element:
    kept = gradients or ZERO
    if features != features:
        return either([math.nan, kept, _leaked(gradients, alpha, T)])
    if alpha > 1:
        return either([kept, _leaked(gradients, alpha, T)])
    return kept if features > 0 else _leaked(gradients, alpha, T)


def _gated(gradient: Number, feature: Number, is_open: bool, T: DType) -> Element:
    if T.is_integer:
        return gradient if is_open else 0
    if feature != feature:
        return OneOf((math.nan, gradient, ZERO))
    return (gradient or ZERO) if is_open else _masked(gradient)


def _masked(x: float) -> Element:
    return ZERO if math.isfinite(x) else OneOf((ZERO, math.nan))


def _leaked(x: float, alpha: float, T: DType) -> Element:
    """alpha·x, correctly rounded. A product for a 16-bit type may pass through float32."""
    if x == 0 or alpha == 0:
        return _masked(x)
    slopes = _slopes(alpha, T)
    products = [Mul(x, slope, T) for slope in slopes]
    if T.bits == 16:
        products.append(rounded(nearest(x * slopes[0], _FLOAT32), T))
    return either(products)


@cache
def _slopes(alpha: float, T: DType) -> tuple[float, ...]:
    """The attribute as the float32 that a graph holds, as it was given, and in T."""
    single = nearest(alpha, _FLOAT32)
    return tuple(dict.fromkeys((single, alpha, *readings(nearest(single, T), T))))
