"""A tensor as a convolution reads it: channels last, whatever its layout, and zeros all around it."""

import math
from collections.abc import Sequence

from opconform.reference.acceptable import Number
from opconform.spec import Shape, Tensor

Box = tuple[Sequence[int], ...]
"""A list of positions for each dimension. The box holds every cell whose index combines them."""

_OUTSIDE = -(2**60)


class Grid:
    def __init__(self, tensor: Tensor, shape: Shape, order: Sequence[int], spacing: Sequence[int] = ()) -> None:
        """Takes the dimensions of `shape` in `order`. With `spacing`, the elements lie so far apart, among zeros."""
        self._tensor = tensor
        self._steps = [math.prod(shape[d + 1 :]) for d in order]
        self._spacing = spacing or [1] * len(order)
        self.shape = tuple(shape[d] * gap for d, gap in zip(order, self._spacing))
        self._read: dict[Box, list[Number]] = {}

    def __getitem__(self, box: Box) -> list[Number]:
        """Returns the cells of a box, in row-major order."""
        if box not in self._read:
            positions = [0]
            for cells, size, step, gap in zip(box, self.shape, self._steps, self._spacing):
                offsets = [k // gap * step if 0 <= k < size and not k % gap else _OUTSIDE for k in cells]
                positions = [position + offset for position in positions for offset in offsets]
            values = iter(self._tensor.at([position for position in positions if position >= 0]))
            self._read[box] = [next(values) if position >= 0 else 0 for position in positions]
        return self._read[box]
