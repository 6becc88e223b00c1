"""The read-only view of an input that expressions and the reference see."""

import itertools
from collections.abc import Iterator
from typing import Any

from opconform.spec.dtypes import Array, DType, dtype_of

Shape = tuple[int, ...]
Index = tuple[int, ...]


class Tensor:
    """An array that is read as Python numbers. It has no arithmetic, so that no definition can lean on NumPy's."""

    __slots__ = ("_array", "ndim", "shape", "size")

    def __init__(self, array: Array) -> None:
        self._array = array
        self.shape: Shape = array.shape
        self.ndim: int = array.ndim
        self.size: int = array.size

    @property
    def dtype(self) -> DType:
        return dtype_of(self._array)

    def __getitem__(self, index: Index | int) -> Any:
        """The element at a full index, or at a position in row-major order."""
        return self._array.item(index)

    def __iter__(self) -> Iterator[Any]:
        """Every element, in row-major order."""
        return iter(self._array.ravel().tolist())

    def at(self, positions: list[int]) -> list[Any]:
        """The elements at some positions in row-major order. No other element is read."""
        elements: list[Any] = self._array.flat[positions].tolist()
        return elements

    def line(self, index: Index, axis: int) -> list[Any]:
        """The elements along `axis`; `index` gives the place on the other axes."""
        place: Any = (*index[:axis], slice(None), *index[axis:])
        elements: list[Any] = self._array[place].tolist()
        return elements

    def block(self, index: tuple[int | slice, ...]) -> list[Any]:
        """The elements that an index with slices in it covers, in row-major order."""
        elements: list[Any] = self._array[(*index, ...)].ravel().tolist()
        return elements


def indices(shape: Shape) -> Iterator[Index]:
    """Every index of a shape, in row-major order."""
    return iter(()) if 0 in shape else itertools.product(*map(range, shape))


def position_of(index: Index, shape: Shape) -> int:
    position = 0
    for k, size in zip(index, shape):
        position = position * size + k
    return position


def index_at(position: int, shape: Shape) -> Index:
    index = []
    for size in reversed(shape):
        position, k = divmod(position, size)
        index.append(k)
    return tuple(reversed(index))


def borders(size: int) -> list[int]:
    """Returns the positions where a tiled or threaded loop starts or stops. The likeliest to be wrong come first."""
    blocks = [1 << bit for bit in range(size.bit_length() - 1, 1, -1)]
    cuts = [0, size, *(size // block * block for block in blocks[::-1]), *blocks]
    cuts += [size * part // parts for parts in (2, 3, 4, 8) for part in range(1, parts)]
    cuts += range(size - 16, size)
    return list(dict.fromkeys(k for cut in cuts for k in (cut - 1, cut) if 0 <= k < size))
