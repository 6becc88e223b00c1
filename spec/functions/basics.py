"""Shapes, axes and ranges."""

import itertools
from collections.abc import Iterable, Sequence
from typing import Any

from opconform.spec.dtypes import DType
from opconform.spec.tensor import Shape


def distinct(values: Iterable[Any]) -> bool:
    listed = list(values)
    return len(set(listed)) == len(listed)


def same(values: Iterable[Any]) -> bool:
    return len(set(values)) <= 1


def is_axis(axis: int, rank: int) -> bool:
    return -rank <= axis < rank


def replaced(values: Sequence[Any], axis: int, value: Any) -> tuple[Any, ...]:
    changed = list(values)
    changed[axis] = value
    return tuple(changed)


def without(values: Sequence[Any], axis: int) -> tuple[Any, ...]:
    kept = list(values)
    del kept[axis]
    return tuple(kept)


def broadcasts(*shapes: Shape) -> bool:
    return all(len(set(sizes) - {1}) <= 1 for sizes in _aligned(shapes))


def broadcast(*shapes: Shape) -> Shape:
    return tuple(0 if 0 in sizes else max(sizes) for sizes in _aligned(shapes))


def _aligned(shapes: Sequence[Shape]) -> list[tuple[int, ...]]:
    return list(itertools.zip_longest(*map(reversed, shapes), fillvalue=1))[::-1]


def reduced(shape: Shape, axes: Sequence[int], keep_dims: bool) -> Shape:
    return tuple(1 if d in axes else size for d, size in enumerate(shape) if keep_dims or d not in axes)


def fits(value: Any, dtype: DType) -> bool:
    """Whether a number's real part, without its fraction, is in the range of an integer type."""
    return bool(dtype.min - 1 < value.real < dtype.max + 1)


def is_ascending(values: Iterable[Any]) -> bool:
    """Equal neighbours are allowed, and NaN is not."""
    listed = list(values)
    return all(a <= b for a, b in zip(listed, listed[1:] + listed[-1:]))
