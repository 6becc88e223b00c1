"""For ops with steps in them: how far rounding can move a value, and where it cannot move it at all."""

import gmpy2

from opconform.reference.estimates import Estimate
from opconform.reference.rounding import nearest
from opconform.spec import DType


def leeway(estimate: Estimate) -> float:
    """The largest error. A formula is estimated once, on the operands that are worst for it, and serves all others."""
    return float(max(estimate.high - estimate.exact, estimate.exact - estimate.low))


def holds(T: DType, *values: float) -> bool:
    return all(nearest(value, T) == value for value in values)


def divides_exactly(a: float, b: float, T: DType) -> bool:
    """Whether T holds a, b and a / b, and the product of a and a rounded 1 / b is that quotient too."""
    return holds(T, a, b) and bool(gmpy2.mpfr(nearest(a * nearest(1 / b, T), T)) * b == a)


def scales_exactly(a: float, b: float, T: DType) -> bool:
    """Whether a / b is exact either way up, which makes it a power of two."""
    return divides_exactly(a, b, T) and divides_exactly(b, a, T)
