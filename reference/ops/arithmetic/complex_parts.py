"""Ops that make complex numbers or take them apart. Each function defines one output element."""

from functools import partial

from opconform.reference.acceptable import Element, Parts
from opconform.reference.rounding import flushing, rounded
from opconform.spec import DType


def Complex(real: float, imag: float, T: DType, Tout: DType) -> Element:
    return Parts(_converted(real, T, Tout), _converted(imag, T, Tout))


def Real(input: complex, T: DType, Tout: DType) -> Element:
    return _converted(input.real, T, Tout)


def Imag(input: complex, T: DType, Tout: DType) -> Element:
    return _converted(input.imag, T, Tout)


def Conj(input: complex) -> Element:
    return Parts(input.real, -input.imag)


def _converted(part: float, T: DType, Tout: DType) -> Element:
    """Returns the part itself, or its cast if the two types differ in precision."""
    return part if T.bits == Tout.bits else flushing(partial(rounded, T=Tout.component), [part], [T.component])
