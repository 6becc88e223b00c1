"""Helpers for ops with steps, such as rounding to a level: how far a value can move, and when it is exact."""

import gmpy2

from opconform.reference.estimates import Estimate
from opconform.reference.rounding import nearest
from opconform.spec import DType


def largest_error(estimate: Estimate) -> float:
    """Returns the furthest that a backend's value can be from the exact value of a formula.

    Callers estimate a formula once, on the operands that are worst for it, and use that error for all operands.
    """
    return float(max(estimate.high - estimate.exact, estimate.exact - estimate.low))


def is_representable(T: DType, *values: float) -> bool:
    """Returns whether T holds all of the values exactly."""
    return all(nearest(value, T) == value for value in values)


def divides_exactly(a: float, b: float, T: DType) -> bool:
    """Returns whether T holds a, b and a / b, and a times the rounded 1 / b gives that quotient too."""
    return is_representable(T, a, b) and bool(gmpy2.mpfr(nearest(a * nearest(1 / b, T), T)) * b == a)


def scales_exactly(a: float, b: float, T: DType) -> bool:
    """Returns whether both a / b and b / a are exact in T, which makes the quotient a power of two."""
    return divides_exactly(a, b, T) and divides_exactly(b, a, T)
