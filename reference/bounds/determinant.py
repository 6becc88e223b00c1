"""The rounding error of a determinant."""

import math

from opconform.reference.acceptable import Number, modulus
from opconform.reference.residuals import Matrix
from opconform.spec import DType
from opconform.spec.functions.linalg import euclidean, frobenius, sweep_error

USELESS_ERROR = 0.25
"""A result of linear algebra whose relative bound is wider than this is not judged."""


def determinant_error(a: Matrix, pivots: list[Number], inverse_norm: float, T: DType) -> Number | None:
    """Returns how far a backend's determinant may be from the product of the exact pivots.

    The result is None if a partial product may overflow, or if the bound is too wide to say anything.
    """
    n, size = len(a), frobenius(a)
    exact, lengths = math.prod(pivots, start=1.0), [euclidean(row) for row in a]
    largest = 4 * max(math.prod(max(modulus(x), 1) for x in factors) for factors in (pivots, lengths))
    if largest > T.max or (T.is_complex and inverse_norm * math.sqrt(T.smallest_normal) > 1 and exact):
        return None
    # The pivots are exact for a + e. With f = inverse(a) e, that changes the determinant by a factor of det(1 + f),
    # which is within exp(|inverse| |e|) - 1 of 1. For any matrix, singular ones too, Hadamard's inequality on each
    # term of the expansion by rows bounds the change as well.
    moved = sweep_error(n, T) * size + 2 * n * T.smallest_normal
    radius = math.prod(length + moved for length in lengths) * min(1, sum(moved / (x + moved) for x in lengths))
    if moved * inverse_norm < 1:
        radius = min(radius, abs(exact) * math.expm1(moved * inverse_norm))
    # The product may be taken as the exponential of a sum of logarithms.
    logarithms = sum(abs(math.log(abs(pivot))) for pivot in pivots if pivot)
    radius += (abs(exact) + radius) * sweep_error(n, T) * (1 + logarithms)
    if n <= 4:  # A closed formula has n! terms, and none of its partial sums has more than 2n roundings behind it.
        radius += 2 * n * T.eps * (1 + T.is_complex) * math.prod(sum(map(abs, row)) for row in a)
    radius += n * T.smallest_normal * largest
    if radius > USELESS_ERROR * math.prod(lengths) > 0:
        return None
    return radius
