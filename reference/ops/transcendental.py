"""Elementwise functions with a budget in ULP. Each function defines one output element."""

from opconform.reference.acceptable import ANY, Element, Number
from opconform.reference.rounding import by_norm, has_norm, library, within_ulps
from opconform.spec import DType
from opconform.spec.accuracy import Accuracy


def Tanh(x: Number, T: DType, accuracy: Accuracy) -> Element:
    m = library(T)
    if not T.is_complex:
        return within_ulps(m.tanh(x), accuracy.budget(T), T)
    if not has_norm(x, T):
        return ANY
    a, b = max(-350.0, min(x.real, 350.0)), x.imag  # Beyond 350, tanh moves by less than 1e-303.
    sinh, cos = m.sinh(a), m.cos(b)
    cosh_squared = sinh * sinh + cos * cos  # |cosh z|², which is 1 / |tanh'(z)|.
    real, imag = sinh * m.cosh(a) / cosh_squared, m.sin(b) * cos / cosh_squared
    return by_norm(real, imag, abs(x) / cosh_squared, accuracy.budget(T), T)
