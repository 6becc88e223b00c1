"""Where a sliding window lies along each dimension. Convolution, pooling and their gradients share this geometry."""

from collections.abc import Sequence
from typing import Any, NamedTuple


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
        return (self.taps - 1) * self.dilation + 1

    @property
    def outputs(self) -> int:
        """ceil((padded length - span + 1) / stride), which is negative for a window that is far too large."""
        return (self.before + self.length + self.after - self.span) // self.stride + 1

    def cells(self, output: int) -> range:
        """The input cell under each tap for one output. Those outside `range(length)` are padding."""
        first = output * self.stride - self.before
        return range(first, first + self.span, self.dilation)

    def under(self, tap: int) -> range:
        """The input cell under one tap for each output."""
        first = tap * self.dilation - self.before
        return range(first, first + self.outputs * self.stride, self.stride)

    def inside(self, output: int) -> range:
        """The cells of an undilated window that are not padding."""
        first = output * self.stride - self.before
        return range(max(first, 0), min(first + self.taps, self.length))

    def covering(self, cell: int) -> range:
        """The outputs whose undilated window holds this cell."""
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
    """One window per dimension. `explicit` holds the cells before and after each, and counts for EXPLICIT alone."""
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
    """Values that follow the letters of the layout `source`, in the order of the letters of `target`."""
    return tuple(values[source.index(letter)] for letter in target)
