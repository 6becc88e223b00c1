"""Tensors whose last dimension holds one index into each of the leading dimensions of another."""

import math
from collections.abc import Sequence

from opconform.spec.tensor import Index, Shape, Tensor


def index_rows(indices: Tensor, shape: Shape | None = None) -> list[Index]:
    """The tuples in row-major order, from `indices` read as a tensor of `shape` if that is given."""
    *batch, depth = shape or indices.shape
    return list(zip(*[iter(indices)] * depth)) if depth else [()] * math.prod(batch)


def is_inside(index: Sequence[int], shape: Shape) -> bool:
    """Whether `index` names an element or a slice of a tensor of this shape."""
    return all(0 <= k < size for k, size in zip(index, shape))


def all_inside(rows: Sequence[Index], shape: Shape) -> bool:
    return all(min(column) >= 0 and max(column) < size for column, size in zip(zip(*rows), shape))
