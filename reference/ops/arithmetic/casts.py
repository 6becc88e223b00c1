"""Conversions between dtypes."""

import math
from fractions import Fraction

from opconform.reference.acceptable import Element, Number, OneOf, Parts, either
from opconform.reference.rounding import nearest, rounded, ulp, wrapped
from opconform.spec import DTYPES, DType


def Cast(x: Number, DstT: DType, Truncate: bool) -> Element:
    if DstT.is_bool:
        return OneOf((True, False)) if x.real == 0 and x.imag != 0 else x.real != 0
    if DstT.is_integer:
        return wrapped(int(x.real), DstT)
    if DstT.is_complex:
        return Parts(Cast(x.real, DstT.component, Truncate), Cast(x.imag, DstT.component, Truncate))
    exact = x.real if isinstance(x.real, float) or DstT.bits == 64 else _sticky(x.real)
    options = [rounded(float(exact), DstT)]
    if DstT.bits == 16 and (single := nearest(exact, DTYPES["float32"])) != exact:
        options.append(rounded(single, DstT))
    if Truncate and math.isfinite(exact) and nearest(float(exact), DstT) != exact:
        options += [rounded(neighbour, DstT) for neighbour in _neighbours(exact, DstT)]
    return either(options)


def _sticky(n: int) -> float:
    """Converts an integer to a float that any narrower type rounds as it would the integer.

    If any bit that does not fit is set, so is the last bit that does. This is known as rounding to odd.
    """
    lost = max(n.bit_length() - 53, 0)
    kept, rest = divmod(abs(n), 1 << lost)
    return math.copysign((kept | bool(rest)) << lost, n)


def _neighbours(exact: Number, T: DType) -> list[float]:
    """Returns the two values of T on either side of `exact`, which T does not hold."""
    spacing = ulp(exact, T)
    inner = min(float(Fraction(abs(exact)) // Fraction(spacing)) * spacing, T.max)
    return [math.copysign(inner, exact), math.copysign(inner + spacing, exact)]
