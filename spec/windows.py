"""Where a sliding window lies along each dimension. Convolution and pooling share this geometry."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Window:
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
