"""The amounts that are added to, or cut from, both ends of each dimension."""

from collections.abc import Iterable, Sequence

import numpy as np

from opconform.spec.dtypes import Array
from opconform.spec.tensor import Shape, Tensor

Margins = Sequence[tuple[int, int]]


def margins_in(matrix: Tensor) -> Margins:
    """The rows of a matrix with two columns."""
    amounts = list(matrix)
    return list(zip(amounts[::2], amounts[1::2]))


def margin_matrix(margins: Iterable[Sequence[int]]) -> Array:
    """The reverse, for `draw`. Unlike a list of lists, it has two columns even without rows."""
    return np.array(list(margins), np.int64).reshape(-1, 2)


def with_margins(shape: Shape, margins: Margins) -> Shape:
    return tuple(before + size + after for size, (before, after) in zip(shape, margins))


def without_margins(shape: Shape, margins: Margins) -> Shape:
    return tuple(size - before - after for size, (before, after) in zip(shape, margins))
