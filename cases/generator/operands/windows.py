"""Sliding windows, and the operands that follow from them."""

import math
from collections.abc import Sequence
from dataclasses import replace

from opconform.cases.generator.draws import Blank, Draws
from opconform.spec.functions.windows import Window, window_maxima, windows

_WHOLE_UP_TO = 260
_GROWS_UP_TO = 32
_SIDES = (4, 7, 8, 14, 16, 17, 28, 32, 35, 56, 64, 65, 96, 112, 128, 224)


def sliding(
    draws: Draws,
    lengths: Sequence[int],
    layout: str,
    across: str,
    padding: str,
    dilate: bool = False,
    whole: bool = False,
) -> list[Window]:
    """A window for each dimension, which slides if its letter is in `across`.

    With `whole` it takes in all of the dimension, as global pooling does. Now and then it is one cell too long to fit.
    """
    each = [Window(n, 1, 1, 1) for n in lengths]
    for d in draws.source.shuffled(d for d, letter in enumerate(layout) if letter in across):
        # Only a small input is lengthened to make room for its windows. The style `unit` lengthens nothing.
        roomy = math.prod(w.length for w in each) <= _GROWS_UP_TO
        w = (draws if roomy else replace(draws, style="unit")).window_for(lengths[d], padding, dilate)
        if whole and 0 < w.length <= _WHOLE_UP_TO:
            w = Window(w.length, w.length, w.length, 1)
        elif padding == "VALID" and w.length < 8 and draws.source.chance(0.1):
            w = Window(w.length, w.length + 1, w.stride, 1)
        each[d] = w
    return each


def square_windows(
    draws: Draws, lengths: Sequence[int], taps: int, stride: int, padding: str, dilation: int = 1
) -> list[Window]:
    """The windows of a layer, for an input whose channels come last: the same in each spatial dimension.

    A window is cut to fit its dimension, and explicit padding is half of the window on each side.
    """
    batch, *spatial, channels = lengths
    margin = (taps - 1) * dilation // 2 * (padding == "EXPLICIT")
    fitted = [min(taps, (length - 1) // dilation + 1) for length in spatial]
    slid = [
        Window(length, n, stride, dilation, min(margin, n - 1), min(margin, n - 1))
        for length, n in zip(spatial, fitted)
    ]
    return [Window(batch, 1, 1, 1), *slid, Window(channels, 1, 1, 1)]


def feature_maps(draws: Draws, low: int, high: int, dims: int = 2) -> tuple[int, ...]:
    """A batch size, and `dims` spatial sizes from `low` to `high`. Most are squares of a size that image models use."""
    source = draws.source
    side = source.choice([n for n in _SIDES if low <= n <= high] or [low])
    sides = [side] * dims if source.chance(0.7) else [source.integer(low, high) for _ in range(dims)]
    return (source.choice((1, 1, 2, 2, 3, 4, 8)), *sides)


def with_one_stride(draws: Draws, each: Sequence[Window], probability: float) -> Sequence[Window]:
    """The windows of an NHWC input, often with the same stride for rows and columns, as some kernels need."""
    batch, rows, columns, channels = each
    return (batch, rows, columns._replace(stride=rows.stride), channels) if draws.source.chance(probability) else each


def window_operands(draws: Draws, each: Sequence[Window], padding: str) -> tuple[Sequence[int], ...]:
    """The sizes, taps, strides, dilations, explicit paddings and output sizes, for one window to a dimension."""
    sizes, taps, strides, dilations, *_ = zip(*each)
    explicit = [p for w in each for p in (w.before, w.after) if padding == "EXPLICIT"]
    outputs = [max(w.outputs, 0) for w in windows(sizes, taps, strides, dilations, padding, explicit)]
    return sizes, taps, strides, dilations, explicit, outputs


def max_pooled(
    draws: Draws, source: Blank, ksize: Sequence[int], strides: Sequence[int], padding: str, explicit: Sequence[int]
) -> Blank:
    """What max pooling gives for another input."""
    window = windows(source.shape, ksize, strides, [1] * source.ndim, padding, explicit)
    shape = tuple(max(w.outputs, 0) for w in window)
    return Blank(shape, make=lambda making: window_maxima(making.values_of(source), window))
