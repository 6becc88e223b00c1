"""Functions on shapes, axes, broadcasting and padding, for the expressions in a spec."""

import itertools
import math
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from opconform.spec.dtypes import Array, DType
from opconform.spec.tensor import Shape, Tensor


def distinct(values: Iterable[Any]) -> bool:
    """Returns whether no value occurs twice."""
    listed = list(values)
    return len(set(listed)) == len(listed)


def same(values: Iterable[Any]) -> bool:
    """Returns whether all the values are equal, which is true if there are none."""
    return len(set(values)) <= 1


def is_axis(axis: int, rank: int) -> bool:
    """Returns whether `axis` names a dimension of a tensor of this rank. Negative axes count from the end."""
    return -rank <= axis < rank


def replaced(values: Sequence[Any], axis: int, value: Any) -> tuple[Any, ...]:
    """Returns the values with the one at `axis` replaced: `replaced((2, 3), -1, 5)` is `(2, 5)`."""
    changed = list(values)
    changed[axis] = value
    return tuple(changed)


def without(values: Sequence[Any], axis: int) -> tuple[Any, ...]:
    """Returns the values with the one at `axis` removed: `without((2, 3), 0)` is `(3,)`."""
    kept = list(values)
    del kept[axis]
    return tuple(kept)


def broadcasts(*shapes: Shape) -> bool:
    """Returns whether the shapes can be broadcast together by NumPy's rules."""
    return all(len(set(sizes) - {1}) <= 1 for sizes in _aligned(shapes))


def broadcast(*shapes: Shape) -> Shape:
    """Returns the shape that results from broadcasting compatible shapes together."""
    return tuple(0 if 0 in sizes else max(sizes) for sizes in _aligned(shapes))


def _aligned(shapes: Sequence[Shape]) -> list[tuple[int, ...]]:
    """Returns the sizes that meet in each dimension when the shapes are aligned at the end and padded with 1."""
    return list(itertools.zip_longest(*map(reversed, shapes), fillvalue=1))[::-1]


def reduced(shape: Shape, axes: Sequence[int], keep_dims: bool) -> Shape:
    """Returns the shape after a reduction over `axes`, none of which is negative. `keep_dims` leaves them as 1."""
    return tuple(1 if d in axes else size for d, size in enumerate(shape) if keep_dims or d not in axes)


def fits(value: Any, dtype: DType) -> bool:
    """Returns whether a number's real part, truncated toward zero, is in the range of an integer dtype."""
    return bool(dtype.min - 1 < value.real < dtype.max + 1)


def is_ascending(values: Iterable[Any]) -> bool:
    """Returns whether no value is less than the one before it. Any NaN makes the answer false."""
    listed = list(values)
    return all(a <= b for a, b in zip(listed, listed[1:] + listed[-1:]))


def with_new_axis(values: Sequence[int], axis: int, value: int) -> tuple[int, ...]:
    """Returns the values with `value` inserted so that it stands at `axis` of the result; -1 puts it last."""
    at = axis % (len(values) + 1)
    return (*values[:at], value, *values[at:])


def stretches_to(shape: Shape, target: Shape) -> bool:
    """Returns whether each size is 1 or equals the target's, with both shapes aligned at their last dimension.

    The ranks are not compared, so that a spec can give that rule a name of its own.
    """
    return all(size in (1, wanted) for size, wanted in zip(reversed(shape), reversed(target)))


Margins = Sequence[tuple[int, int]]


def margins_in(matrix: Tensor) -> Margins:
    """Returns the (before, after) amounts of each dimension, from a paddings or crops matrix with two columns."""
    amounts = list(matrix)
    return list(zip(amounts[::2], amounts[1::2]))


def margin_matrix(margins: Iterable[Sequence[int]]) -> Array:
    """Returns (before, after) pairs as a matrix, for `draw`. It has two columns even if there are no pairs."""
    return np.array(list(margins), np.int64).reshape(-1, 2)


def with_margins(shape: Shape, margins: Margins) -> Shape:
    """Returns the shape after padding each dimension by its (before, after) amounts."""
    return tuple(before + size + after for size, (before, after) in zip(shape, margins))


def without_margins(shape: Shape, margins: Margins) -> Shape:
    """Returns the shape after cropping each dimension by its (before, after) amounts."""
    return tuple(size - before - after for size, (before, after) in zip(shape, margins))


def leaving_room(grid: Shape, cells: int) -> Shape:
    """Shrinks a drawn grid of blocks, so that the tensor keeps its class of size when each block has `cells` elements.

    A small grid gives a tensor of at most 2,048 elements, and a large one about a million, unless one block is larger.
    """
    sizes, budget = list(grid), 2**11 if math.prod(grid) < 2**12 else 3 * 2**19
    while math.prod(sizes) * cells > max(budget, cells):
        longest = sizes.index(max(sizes))
        sizes[longest] = (sizes[longest] + 1) // 2
    return tuple(sizes)


def extent(sizes: int | tuple[int, ...]) -> int:
    """Returns the product of the sizes, ignoring their signs and any zeros.

    This is how much a backend might allocate if it fails to check them, so `allocates` uses it to keep invalid cases
    small.
    """
    return math.prod(abs(size) or 1 for size in (sizes if isinstance(sizes, tuple) else (sizes,)))
