"""What a declared fast algorithm may give for one element of a convolution, the sum of weights times cells of a signal.

Such an algorithm transforms both, multiplies, adds over the channels, and transforms back. Cells outside the window
take part and cancel only in exact arithmetic. So the error follows a norm of the signal, and no sum is exact.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from opconform.reference.acceptable import ANY, Element, Number, within
from opconform.reference.bounds.accumulation import accumulator, stored
from opconform.reference.bounds.grid import Box, Grid
from opconform.reference.rounding import is_subnormal, widener
from opconform.reference.sums import growth
from opconform.spec import DType
from opconform.spec.accuracy import PRECISIONS
from opconform.spec.functions.windows import Window

WINOGRAD_POINTS = 8
WINOGRAD_GAIN = 40
WINOGRAD_ROUNDINGS = 20


class _Analysis(NamedTuple):
    """The error is at most growth(roundings) · gain · signal · weights, where the last two are norms."""

    signal: float
    weights: float
    gain: float
    roundings: int
    swing: float
    """The most that the transforms magnify a value. It decides on overflow, and on the weight of a flushed value."""


def _winograd(signal: Grid, box: Box, weights: Sequence[Number], space: Sequence[Window]) -> _Analysis:
    """F(m, r) is Aᵀ[(G·w) ⊙ (Bᵀ·x)], on a tile of m + r - 1 ≤ 8 cells and the points 0, ±1, ±2, ±½ and ∞.

    Each term of that formula passes through at most 8 roundings in G·w and 6 in each other transform. The terms' sizes
    add up to |Aᵀ|[(|G||w|) ⊙ (|Bᵀ||x|)] ≤ κ·‖w‖₁·max|x|, where κ is the largest Σⱼ |Aⱼᵢ|·|Gⱼₖ|·Σₗ|Bₗⱼ|. It is 4 for
    F(2, 3), 29⅓ for F(4, 3), and below 40 for all these tiles. Nesting multiplies it for each dimension with more than
    one tap. A longer filter is cut into pieces of three taps or more, and strides and dilations spread a tile's cells
    apart. The sum between the transforms has one product for each piece of each channel.
    """
    tile, products = [], len(box[0]) * len(box[-1])
    for cells, size, w in zip(box[1:-1], signal.shape[1:-1], space):
        reach = (WINOGRAD_POINTS - 1) * w.stride * w.dilation * (w.taps > 1)
        tile.append(range(max(min(cells) - reach, 0), min(max(cells) + reach + 1, size)))
        products *= min(len(cells), math.ceil(len(cells) / 3) * w.stride * w.dilation) if w.taps > 1 else len(cells)
    sizes = [abs(x) if x == x else math.inf for x in signal[box[0], *tile, box[-1]]]
    nested = sum(w.taps > 1 for w in space)
    roundings = WINOGRAD_ROUNDINGS * nested + products
    # The rows of Bᵀ add up to at most 15, and those of Aᵀ to less than 2⁸.
    return _Analysis(max(sizes, default=0), sum(map(abs, weights)), WINOGRAD_GAIN**nested, roundings, 4096.0**nested)


def _fft(signal: Grid, box: Box, weights: Sequence[Number], space: Sequence[Window]) -> _Analysis:
    """A transform of N points has log₂N stages, each off by less than 7 roundings, its twiddle factors included.

    That bounds the forward transforms by their 2-norms, and each result of the inverse by the mean size of its inputs.
    By Parseval and Cauchy-Schwarz, each of the three then moves the result by at most growth(7·log₂N)·‖x‖₂·‖w‖₂. The
    complex product takes 3 roundings and the scaling 2. Each side is padded to at most a power of two, or to 32.
    """
    stages = sum(max(5, (w.before + w.length + w.after + w.span).bit_length()) for w in space)
    image = signal[box[0], *map(range, signal.shape[1:-1]), box[-1]]
    return _Analysis(math.hypot(*image), math.hypot(*weights), 1, 3 * 7 * stages + 5 + len(weights), 8 * 2.0**stages)


_ANALYSES: dict[str, Callable[..., _Analysis]] = {"winograd": _winograd, "fft": _fft}


def fast_result(
    algorithm: str,
    signal: Grid,
    box: Box,
    weights: Sequence[Number],
    space: Sequence[Window],
    T: DType,
    precision: str | None,
    accumulate: str | None,
) -> Element:
    """Returns what `algorithm` may give for the sum of signal[box] times `weights`."""
    x, w, gain, roundings, swing = _ANALYSES[algorithm](signal, box, weights, space)
    A = accumulator(T, accumulate)
    # A declared precision cuts the transformed operands, which are seldom short (ruling 11).
    cut = (1 + 2.0 ** (1 - PRECISIONS[precision])) ** 2 if precision and T.bits == 32 else 1
    share = gain * (growth(roundings, A) * cut + (cut - 1))
    # Nothing is judged if no digit is sure, if a transform can overflow, or if it spreads a NaN or an infinity.
    if share >= 1 or not 2 * swing * (1 + x) * (1 + w) <= A.max:
        return ANY
    radius = share * x * w + roundings * swing * A.smallest_normal * (1 + x + w)
    pairs = list(zip(map(widener(T), signal[box]), weights))
    radius += sum([abs(a * b) for a, b in pairs if is_subnormal(a, T) or is_subnormal(b, T)])
    return stored(within(sum([a * b for a, b in pairs]), radius), T, A)
