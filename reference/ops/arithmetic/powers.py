"""Powers, angles and moduli. Each function defines one output element."""

from cmath import isfinite

from gmpy2 import mpfr

from opconform.reference.acceptable import ANY, Element, Number, either
from opconform.reference.bounds.complex_arithmetic import angles, power, precise_modulus
from opconform.reference.rounding import library, within_ulps, wrapped
from opconform.spec import DType
from opconform.spec.accuracy import Accuracy


def Pow(x: Number, y: Number, T: DType, accuracy: Accuracy) -> Element:
    if T.is_integer:
        return wrapped(pow(x, y, 1 << T.bits), T)
    if T.is_complex:
        return power(x, y, accuracy.budget(T), T)
    return within_ulps(mpfr(x) ** mpfr(y), accuracy.budget(T), T)  # MPFR has IEEE 754's special cases.


def Atan2(y: float, x: float, T: DType, accuracy: Accuracy) -> Element:
    return within_ulps(library(T).atan2(y, x), accuracy.budget(T), T)


def Angle(input: complex, T: DType, Tout: DType, accuracy: Accuracy) -> Element:
    if not isfinite(input):
        return ANY
    coarser = Tout if Tout.bits < T.bits else T.component
    return either(within_ulps(angle, accuracy.budget(Tout), coarser) for angle in angles(input.real, input.imag, T))


def ComplexAbs(x: complex, T: DType, Tout: DType, accuracy: Accuracy) -> Element:
    return within_ulps(precise_modulus(x, T), accuracy.budget(Tout), Tout) if isfinite(x) else ANY
