"""The geometry of sliding windows, which convolution, pooling and their gradients share."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from opconform.spec.dtypes import Array, dtype_of
from opconform.spec.tensor import Tensor


class Window(NamedTuple):
    """A window of `taps` cells, `dilation` apart, that slides over one dimension of `length` cells and its padding."""

    length: int
    taps: int
    stride: int
    dilation: int
    before: int = 0
    after: int = 0

    @property
    def span(self) -> int:
        """The number of cells from the first tap to the last, inclusive."""
        return (self.taps - 1) * self.dilation + 1

    @property
    def outputs(self) -> int:
        """The output size, ceil((padded length - span + 1) / stride). It is negative for a far too large window."""
        return (self.before + self.length + self.after - self.span) // self.stride + 1

    def cells(self, output: int) -> range:
        """Returns the input cell under each tap for one output. Those outside `range(length)` are padding."""
        first = output * self.stride - self.before
        return range(first, first + self.span, self.dilation)

    def under(self, tap: int) -> range:
        """Returns the input cell under one tap for each output."""
        first = tap * self.dilation - self.before
        return range(first, first + self.outputs * self.stride, self.stride)

    def inside(self, output: int) -> range:
        """Returns the cells of an undilated window that are not padding."""
        first = output * self.stride - self.before
        return range(max(first, 0), min(first + self.taps, self.length))

    def covering(self, cell: int) -> range:
        """Returns the outputs whose undilated window holds this cell."""
        last_start = cell + self.before
        return range(
            max((last_start - self.taps) // self.stride + 1, 0), min(last_start // self.stride + 1, self.outputs)
        )


def windows(
    lengths: Sequence[int],
    taps: Sequence[int],
    strides: Sequence[int],
    dilations: Sequence[int],
    padding: str,
    explicit: Sequence[int],
) -> tuple[Window, ...]:
    """Returns the Window of each dimension for the padding mode VALID, SAME or EXPLICIT.

    `explicit` holds the amounts before and after each dimension in one flat list. Only EXPLICIT uses it.
    """
    result = []
    for d, geometry in enumerate(zip(lengths, taps, strides, dilations)):
        before, after = explicit[2 * d : 2 * d + 2] if padding == "EXPLICIT" else (0, 0)
        if padding == "SAME":
            # Just enough for ceil(length / stride) outputs; an odd cell goes after.
            bare = Window(*geometry)
            last_start = (bare.length - 1) // bare.stride * bare.stride
            total = max(last_start + bare.span - bare.length, 0)
            before, after = total // 2, total - total // 2
        result.append(Window(*geometry, before=before, after=after))
    return tuple(result)


def arranged(values: Sequence[Any], source: str, target: str) -> tuple[Any, ...]:
    """Reorders values from one layout to another: `arranged((8, 5, 6, 3), "NHWC", "NCHW")` is `(8, 3, 5, 6)`.

    `target` may leave letters out, so "HW" gives `(5, 6)`.
    """
    return tuple(values[source.index(letter)] for letter in target)


def window_maxima(array: Array, window: Sequence[Window]) -> Array:
    """Returns the result of max pooling, which its gradient takes as an input. Floats are returned as float64.

    Each window gives its first maximum or NaN, so that every machine picks the same one of +0 and -0.
    """
    with np.errstate(invalid="ignore"):  # Signalling NaNs.
        array = array.astype(np.float64) if dtype_of(array).is_float else array
    for axis, w in enumerate(window):
        if w.taps > 1 or w.stride > 1:
            cells = np.add.outer(np.arange(w.outputs) * w.stride - w.before, np.arange(w.taps))
            rivals = array.take(cells, axis, mode="clip")  # The edge stands in for the padding.
            array = np.take_along_axis(rivals, rivals.argmax(axis + 1, keepdims=True), axis + 1).squeeze(axis + 1)
    return array


def maxima_of(source: Tensor, window: Sequence[Window]) -> Array:
    """Returns the result of max pooling an input of the op."""
    return window_maxima(np.array(list(source), source.dtype.numpy).reshape(source.shape), window)


def holds_maxima(pooled: Tensor, source: Tensor, window: Sequence[Window]) -> bool:
    """Returns whether `pooled` is the result of max pooling `source`. Any NaN matches any NaN."""
    maxima = maxima_of(source, window).ravel().tolist() if pooled.size else []
    return all(a == b or (a != a and b != b) for a, b in zip(pooled, maxima))
