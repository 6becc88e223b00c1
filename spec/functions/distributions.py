"""Rows of probabilities."""

import math

from opconform.spec.tensor import Tensor


def are_distributions(matrix: Tensor) -> bool:
    """Whether no element is negative, and each row adds up to 1 but for a few roundings."""
    values, tolerance = list(matrix), 4 * matrix.dtype.eps
    if not values:
        return matrix.shape[0] == 0
    rows = zip(*[iter(values)] * matrix.shape[1])
    return all(0 <= p < 2 for p in values) and all(abs(total - 1) <= tolerance for total in map(math.fsum, rows))
