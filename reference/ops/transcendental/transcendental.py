"""Elementwise functions with a budget in ULP. Each function defines one output element.

Zeros, poles and operands outside the domain give what IEEE 754 recommends. A NaN fails every test of a domain
below, and so gives NaN.
"""

import cmath
from math import copysign, inf, isfinite, isinf, nan, pi

from opconform.reference.acceptable import ANY, ZERO, Element, Number
from opconform.reference.bounds import holomorphic
from opconform.reference.bounds.complex_arithmetic import operand_size
from opconform.reference.bounds.holomorphic import complex_result
from opconform.reference.rounding import by_norm, library, widener, within_budget
from opconform.spec import DType
from opconform.spec.accuracy import Accuracy


def _clamped(x: float, T: DType) -> float:
    """Limits a finite x to where exp has left the range of T, but not that of the library that judges T."""
    reach = 1000.0 if T.bits == 64 else 700.0
    return copysign(reach, x) if reach < abs(x) < inf else x


def Sqrt(x: Number, T: DType, accuracy: Accuracy) -> Element:
    if T.is_complex:
        return complex_result(holomorphic.sqrt, x, accuracy, T, cut="real")
    return within_budget(library(T).sqrt(x), accuracy, T) if x >= 0 else nan


def Rsqrt(x: Number, T: DType, accuracy: Accuracy) -> Element:
    if T.is_complex:
        return complex_result(holomorphic.rsqrt, x, accuracy, T, cut="real")
    if x == 0:
        return copysign(inf, x)
    return within_budget(1 / library(T).sqrt(x), accuracy, T) if x > 0 else nan


def Exp(x: Number, T: DType, accuracy: Accuracy) -> Element:
    if T.is_complex:
        return complex_result(holomorphic.exp, x, accuracy, T)
    return within_budget(library(T).exp(_clamped(x, T)), accuracy, T)


def Expm1(x: Number, T: DType, accuracy: Accuracy) -> Element:
    if T.is_complex:
        return complex_result(holomorphic.expm1, x, accuracy, T)
    return within_budget(library(T).expm1(_clamped(x, T)), accuracy, T)


def Log(x: Number, T: DType, accuracy: Accuracy) -> Element:
    if T.is_complex:
        return complex_result(holomorphic.log, x, accuracy, T, cut="real")
    if x == 0:
        return -inf
    return within_budget(library(T).log(x), accuracy, T) if x > 0 else nan


def Log1p(x: Number, T: DType, accuracy: Accuracy) -> Element:
    if T.is_complex:
        return complex_result(holomorphic.log1p, x, accuracy, T, cut="real")
    if x == -1:
        return -inf
    return within_budget(library(T).log1p(x), accuracy, T) if x > -1 else nan


def Sin(x: Number, T: DType, accuracy: Accuracy) -> Element:
    if T.is_complex:
        return complex_result(holomorphic.sin, x, accuracy, T)
    return within_budget(library(T).sin(x), accuracy, T) if isfinite(x) else nan


def Cos(x: Number, T: DType, accuracy: Accuracy) -> Element:
    if T.is_complex:
        return complex_result(holomorphic.cos, x, accuracy, T)
    return within_budget(library(T).cos(x), accuracy, T) if isfinite(x) else nan


def Tan(x: Number, T: DType, accuracy: Accuracy) -> Element:
    if T.is_complex:
        return complex_result(holomorphic.tan, x, accuracy, T)
    return within_budget(library(T).tan(x), accuracy, T) if isfinite(x) else nan


def Asin(x: Number, T: DType, accuracy: Accuracy) -> Element:
    if T.is_complex:
        return complex_result(holomorphic.asin, x, accuracy, T, cut="real")
    return within_budget(library(T).asin(x), accuracy, T) if -1 <= x <= 1 else nan


def Acos(x: Number, T: DType, accuracy: Accuracy) -> Element:
    if T.is_complex:
        return complex_result(holomorphic.acos, x, accuracy, T, cut="real")
    return within_budget(library(T).acos(x), accuracy, T) if -1 <= x <= 1 else nan


def Atan(x: Number, T: DType, accuracy: Accuracy) -> Element:
    if T.is_complex:
        return complex_result(holomorphic.atan, x, accuracy, T, cut="imag")
    return within_budget(library(T).atan(x), accuracy, T)


def Sinh(x: Number, T: DType, accuracy: Accuracy) -> Element:
    if T.is_complex:
        return complex_result(holomorphic.sinh, x, accuracy, T)
    m, x = library(T), _clamped(x, T)
    return within_budget(m.sinh(x), accuracy, T, x, slope=m.cosh(x))


def Cosh(x: Number, T: DType, accuracy: Accuracy) -> Element:
    if T.is_complex:
        return complex_result(holomorphic.cosh, x, accuracy, T)
    m, x = library(T), _clamped(x, T)
    return within_budget(m.cosh(x), accuracy, T, x, slope=m.sinh(x))


def Tanh(x: Number, T: DType, accuracy: Accuracy) -> Element:
    m = library(T)
    if not T.is_complex:
        return within_budget(m.tanh(x), accuracy, T)
    if not cmath.isfinite(x):
        return ANY
    a, b = _clamped(2 * widener(T)(x.real), T) / 2, x.imag  # The formula is one in exp(2a).
    sinh, cos = m.sinh(a), m.cos(b)
    cosh_squared = sinh * sinh + cos * cos  # |cosh z|², which is 1 / |tanh'(z)|.
    real, imag = sinh * m.cosh(a) / cosh_squared, m.sin(b) * cos / cosh_squared
    return by_norm(real, imag, operand_size(x, T) / cosh_squared, accuracy.budget(T), T)


def Asinh(x: Number, T: DType, accuracy: Accuracy) -> Element:
    if T.is_complex:
        return complex_result(holomorphic.asinh, x, accuracy, T, cut="imag")
    return within_budget(library(T).asinh(x), accuracy, T)


def Acosh(x: Number, T: DType, accuracy: Accuracy) -> Element:
    if T.is_complex:
        return complex_result(holomorphic.acosh, x, accuracy, T, cut="real")
    return within_budget(library(T).acosh(x), accuracy, T) if x >= 1 else nan


def Atanh(x: Number, T: DType, accuracy: Accuracy) -> Element:
    if T.is_complex:
        return complex_result(holomorphic.atanh, x, accuracy, T, cut="real")
    if abs(x) == 1:
        return copysign(inf, x)
    return within_budget(library(T).atanh(x), accuracy, T) if -1 < x < 1 else nan


def Sigmoid(x: Number, T: DType, accuracy: Accuracy) -> Element:
    if T.is_complex:
        return complex_result(holomorphic.sigmoid, x, accuracy, T)
    return ZERO if x == -inf else within_budget(1 / (1 + library(T).exp(-_clamped(x, T))), accuracy, T)


def Erf(x: Number, T: DType, accuracy: Accuracy) -> Element:
    return within_budget(library(T).erf(x), accuracy, T)


def Erfc(x: Number, T: DType, accuracy: Accuracy) -> Element:
    m, reach = library(T), 30.0 if T.bits == 64 else 20.0
    if reach < abs(x) < inf:  # From here on erfc moves by less than 2^-200 of the smallest value of T.
        x = copysign(reach, x)
    slope = 0 if isinf(x) else 2 / pi**0.5 * m.exp(-x * x)
    return within_budget(m.erfc(x), accuracy, T, x, slope)
