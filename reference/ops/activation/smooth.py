"""Curved activations and their gradients. Each function defines one output element.

Here B is the budget of `exp`, `expm1` and `log1p` in ULP.
"""

import math
from functools import cache

from gmpy2 import mpfr

from opconform.reference.acceptable import ZERO, Element, Number, OneOf, either
from opconform.reference.bounds.gradients import times_slope, times_two_term_slope
from opconform.reference.rounding import WORKING_PRECISION, between, is_subnormal, library, ulp, widener, within_ulps
from opconform.reference.sums import growth
from opconform.spec import DType
from opconform.spec.accuracy import ACCURACY

_FUNCTION, _QUOTIENT = ACCURACY["function"], ACCURACY["quotient"]


@cache
def _selu_constants(T: DType) -> tuple[Number, Number]:
    """Returns scale and scale·alpha, from Klambauer et al., arXiv:1706.02515."""
    scale = mpfr("1.0507009873554804934193349852946", WORKING_PRECISION)
    alpha = mpfr("1.6732632423543772848170429916717", WORKING_PRECISION)
    return widener(T)(scale), widener(T)(scale * alpha)


def _expm1_error(exact: Number, T: DType) -> float:
    """Returns B + 1 ULP of exp(x) - 1 for a negative x. That is above -1, so its ULP is at most that of ½."""
    return (_FUNCTION.budget(T) + 1) * ulp(max(exact, -0.5), T)


def _sigmoid(x: float, power: Number) -> Number:
    """Returns the sigmoid of x, given `power` = exp(-|x|), which cannot overflow."""
    return (1 if x > 0 else power) / (1 + power)


def Elu(features: float, T: DType) -> Element:
    if not features < 0:
        return features or ZERO
    exact = library(T).expm1(features)
    radius = _expm1_error(exact, T)
    return between(exact, exact - radius, exact + radius, T)


def Selu(features: float, T: DType) -> Element:
    scale, depth = _selu_constants(T)
    line = times_slope(features, scale, 2, T)  # The constant and the product are rounded.
    if is_subnormal(features, T):  # The sign test may flush it while the formula does not, so either piece passes.
        return either([line, _selu_curve(features, depth, T)])
    return _selu_curve(features, depth, T) if features < 0 else line


def _selu_curve(features: float, depth: Number, T: DType) -> Element:
    """Returns depth·(exp(features) - 1), in which two constants and two products are rounded."""
    unscaled = library(T).expm1(features)
    return times_slope(depth, unscaled, 4, T, slack=_expm1_error(unscaled, T) * (1 + growth(4, T)))


def Softplus(features: float, T: DType) -> Element:
    m, budget = library(T), _FUNCTION.budget(T)
    power = m.exp(-abs(features))
    exact = max(features, 0) + m.log1p(power)
    # B ULP for the logarithm, and one for the sum. A relative error of B·eps in the power is scaled by at most the
    # sigmoid, whether the power is exp(x) or exp(-|x|).
    allowance = budget * T.eps * max(_sigmoid(features, power), T.smallest_normal)
    return within_ulps(exact, budget + 1, T, allowance) or ZERO


def Softsign(features: float, T: DType) -> Element:
    if math.isinf(features):
        return OneOf((math.copysign(1, features), math.nan))
    # The divisor's rounding moves the quotient by at most one ULP.
    return within_ulps(features / (1 + widener(T)(abs(features))), _QUOTIENT.budget(T) + 1, T) or ZERO


def EluGrad(gradients: float, outputs: float, T: DType) -> Element:
    if outputs < 0:
        return times_two_term_slope(gradients, 1 + widener(T)(outputs), -outputs, 2, T, inner=1)
    return (gradients or ZERO) if outputs == outputs else OneOf((math.nan, gradients or ZERO))


def SeluGrad(gradients: float, outputs: float, T: DType) -> Element:
    scale, depth = _selu_constants(T)
    if outputs > 0:
        return times_slope(gradients, scale, 2, T)
    # Before the terms cancel, scale·alpha has up to three roundings, and multiplying out adds one to each term.
    curved = times_two_term_slope(gradients, depth + outputs, max(depth, -outputs), 2, T, inner=5)
    return curved if outputs < 0 else either([times_slope(gradients, scale, 2, T), curved])


def SoftplusGrad(gradients: float, features: float, T: DType) -> Element:
    # A power, a sum, a reciprocal and a product.
    roundings = 2 * (_FUNCTION.budget(T) + _QUOTIENT.budget(T)) + 2
    return times_slope(gradients, _sigmoid(features, library(T).exp(-abs(features))), roundings, T)


def SoftsignGrad(gradients: float, features: float, T: DType) -> Element:
    # At worst a sum and its reciprocal, which both count twice, and two products.
    roundings = 2 * (1 + 2 * _QUOTIENT.budget(T)) + 2
    return times_slope(gradients, 1 / (1 + widener(T)(abs(features))) ** 2, roundings, T)
