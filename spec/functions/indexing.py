"""Functions on index tuples, diagonals, strided slices, sorted data and ranges, for the expressions in a spec.

Diagonal d of a matrix holds the cells whose column minus row is d. A shape holds its matrices in its last two
dimensions.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np

from opconform.spec.dtypes import DType
from opconform.spec.functions.shapes import is_ascending
from opconform.spec.tensor import Index, Shape, Tensor, indices


def index_rows(indices: Tensor, shape: Shape | None = None) -> list[Index]:
    """Returns the index tuples that the last dimension of `indices` holds, in row-major order.

    If `shape` is given, `indices` is read as though it had that shape.
    """
    *batch, depth = shape or indices.shape
    return list(zip(*[iter(indices)] * depth)) if depth else [()] * math.prod(batch)


def is_inside(index: Sequence[int], shape: Shape) -> bool:
    """Returns whether `index` names an element or a slice of a tensor of this shape."""
    return all(0 <= k < size for k, size in zip(index, shape))


def all_inside(rows: Sequence[Index], shape: Shape) -> bool:
    """Returns whether every index tuple names an element or a slice of a tensor of this shape."""
    return all(min(column) >= 0 and max(column) < size for column, size in zip(zip(*rows), shape))


def has_diagonal(shape: Shape, d: int) -> bool:
    """Returns whether the matrices have diagonal `d`. Even an empty matrix has a main diagonal."""
    return d == 0 or -shape[-2] < d < shape[-1]


def longest_diagonal(shape: Shape, low: int, high: int) -> int:
    """Returns the length of the longest of the diagonals from `low` to `high`, inclusive."""
    return min(shape[-2] + min(high, 0), shape[-1] - max(low, 0))


def packed_diagonals(shape: Shape, low: int, high: int) -> Shape:
    """Returns the shape of a tensor that holds the diagonals from `low` to `high` as rows.

    If there is only one diagonal, the dimension that counts the rows is left out.
    """
    count = () if low == high else (high - low + 1,)
    return (*shape[:-2], *count, longest_diagonal(shape, low, high))


def largest_side(packed: Shape, k: Tensor, *sizes: int | tuple[int, ...]) -> int:
    """Returns the most rows or columns that MatrixDiag's operands could ask for, even if they are malformed."""
    given = [n for size in sizes for n in (size if isinstance(size, tuple) else [size])]
    return max([sum(packed[-1:]) + max(map(abs, k), default=0), *given])


@dataclass(frozen=True, slots=True)
class Entry:
    """One comma-separated part of a subscript, such as `1:5` or `None` in `x[1:5, None]`."""

    kinds: tuple[str, ...]
    """Which of "ellipsis", "new" and "index" the masks make this entry. It is empty for a range such as `1:5`."""
    begin: int
    end: int
    stride: int
    whole_begin: bool
    whole_end: bool


@dataclass(frozen=True, slots=True)
class Plan:
    """What a strided slice selects from its input, and the shape of its result."""

    ranges: tuple[range, ...]
    """The cells taken from each dimension of the input."""
    shape: Shape
    """The lengths of `ranges`, without the indexed dimensions and with the new ones."""


def bitmask(flags: Iterable[bool]) -> int:
    """Returns the integer whose bit k is set if flag k is true."""
    return sum(flag << bit for bit, flag in enumerate(flags))


def slice_entries(
    begin: Sequence[int], end: Sequence[int], strides: Sequence[int], masks: Sequence[int]
) -> tuple[Entry, ...]:
    """Returns the entries of the subscript that the operands of a strided slice encode.

    `masks` holds the begin, end, ellipsis, new-axis and shrink masks, in that order.
    """
    entries = []
    for bit, bounds in enumerate(zip(begin, end, strides)):
        whole_begin, whole_end, *flags = (bool(mask >> bit & 1) for mask in masks)
        kinds = tuple(kind for kind, flag in zip(("ellipsis", "new", "index"), flags) if flag)
        entries.append(Entry(kinds, *bounds, whole_begin=whole_begin, whole_end=whole_end))
    return tuple(entries)


def slice_plan(shape: Shape, entries: Sequence[Entry]) -> Plan:
    """Returns what the entries select from a tensor of this shape. An index that is out of range selects nothing."""
    ranges: list[range] = []
    sizes: list[int] = []
    skipped = len(shape) - sum(entry.kinds in ((), ("index",)) for entry in entries)
    for entry in entries:
        if entry.kinds == ("new",):
            sizes.append(1)
        elif entry.kinds == ("ellipsis",):
            whole = shape[len(ranges) : len(ranges) + skipped]
            ranges += map(range, whole)
            sizes += whole
        elif entry.kinds == ("index",):
            ranges.append(range(shape[len(ranges)])[entry.begin : entry.begin + 1 or None])
        else:
            begin, end = None if entry.whole_begin else entry.begin, None if entry.whole_end else entry.end
            ranges.append(range(shape[len(ranges)])[begin : end : entry.stride])
            sizes.append(len(ranges[-1]))
    rest = shape[len(ranges) :]
    return Plan((*ranges, *map(range, rest)), (*sizes, *rest))


def rows_ascend(tensor: Tensor) -> bool:
    """Returns whether every row, along the last dimension, is in ascending order."""
    return all(is_ascending(tensor.line(rest, tensor.ndim - 1)) for rest in indices(tensor.shape[:-1]))


def stored_floats(values: Iterable[float]) -> list[float]:
    """Returns the values rounded to float32, which is how TensorFlow stores a list attribute's floats."""
    with np.errstate(over="ignore"):
        return [float(np.float32(value)) for value in values]


def steps_between(start: float, limit: float, delta: float) -> int:
    """Returns how many of start, start + delta, ... come before the limit, in exact arithmetic."""
    return max(0, math.ceil((Fraction(limit) - Fraction(start)) / Fraction(delta)))


def most_steps(start: Any, limit: Any, delta: Any) -> int:
    """Returns the most elements that a backend could allocate for a range whose operands may be malformed.

    The direction of the step is ignored, and an operand may be a tuple. A zero step or a non-finite operand gives 0.
    """
    triples = zip(*(operand if isinstance(operand, tuple) else (operand,) for operand in (start, limit, delta)))
    sound = [(a, b, step) for a, b, step in triples if step and all(map(math.isfinite, (a, b, step)))]
    return max((steps_between(min(a, b), max(a, b), abs(step)) for a, b, step in sound), default=0)


def is_normal_or_zero(x: float, dtype: DType) -> bool:
    """Returns whether `x` is zero or a finite value that is not subnormal in this dtype."""
    return x == 0 or bool(dtype.smallest_normal <= abs(x) <= dtype.max)
