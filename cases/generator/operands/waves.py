"""Shapes and data for Fourier transforms."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from opconform.cases.generator.draws import LARGE_STYLES, LAYER_STYLE, Blank, Draws, Making
from opconform.cases.generator.values import draw_data
from opconform.spec import Shape
from opconform.spec.dtypes import Array
from opconform.spec.functions.linalg import mirror_pairs

_MOST_POINTS = {1: 2**17, 2: 2**13}
"""The most points in one transform, by its dimensions. The reference reads them all for each element it judges."""
_EVERYDAY_BITS = {1: (4, 8), 2: (3, 4)}
_SMOOTH = sorted(2**a * 3**b * 5**c * 7**d for a in range(18) for b in range(4) for c in range(3) for d in range(2))


def signal_shape(draws: Draws, dims: int) -> Shape:
    """A shape whose last `dims` sizes are often powers of two, primes or smooth numbers, as FFTs differ on these."""
    shape = draws.shape(min_rank=dims, scale=0.75)
    is_large = draws.style in (*LARGE_STYLES, LAYER_STYLE)
    if not is_large and 0 not in shape and draws.source.chance(0.6):
        return (
            *(1 for _ in shape[: -dims - 1]),
            *(min(n, 3) for n in shape[-dims - 1 : -dims]),
            *_everyday(draws, dims),
        )
    sizes = list(shape[-dims:])
    while math.prod(sizes) > _MOST_POINTS[dims]:
        sizes[sizes.index(max(sizes))] //= 2
    leaning = 0.8 if is_large else 0.5
    return (*shape[:-dims], *(_special_below(draws, n) if n > 2 and draws.source.chance(leaning) else n for n in sizes))


def _everyday(draws: Draws, dims: int) -> Iterator[int]:
    """Lengths such as programs use, which are past those that libraries unroll, and mostly powers of two."""
    for _ in range(dims):
        power = 2 ** draws.source.integer(*_EVERYDAY_BITS[dims])
        yield (
            power
            if draws.source.chance(0.55)
            else _special_below(draws, draws.source.integer(power // 2 + 1, power - 1))
        )


def _special_below(draws: Draws, n: int) -> int:
    prime = next(p for p in range(n, 1, -1) if all(p % k for k in range(2, math.isqrt(p) + 1)))
    return draws.source.choice((1 << n.bit_length() - 1, prime, max(m for m in _SMOOTH if m <= n)))


def cropped_or_padded(draws: Draws, shape: Sequence[int], dims: int) -> Shape:
    """The shape of an input that fits `shape`, or whose last `dims` sizes must be cropped or padded to it."""
    choice, integer = draws.source.choice, draws.source.integer
    signs = choice(((0,), (0,), (0,), (1,), (0, 1), (-1,), (-1, 0, 1)))
    sizes = (n and max(1, n + choice(signs) * integer(1, max(2, min(n // 2, 9)))) for n in shape[-dims:])
    return (*shape[:-dims], *sizes)


def signals(draws: Draws, shape: Sequence[int], dims: int) -> Blank:
    """Data for transforms over the last `dims` dimensions."""
    return Blank(tuple(shape), make=lambda making: _signals(making, dims))


def spectra(draws: Draws, shape: Sequence[int], lengths: Sequence[int]) -> Blank:
    """Half spectra of real signals of the sizes `lengths`."""

    def make(making: Making) -> Array:
        values = _signals(making, len(lengths)).copy()
        for place, mirror in mirror_pairs(values.shape, lengths):
            here: Any = (..., *place)
            there: Any = (..., *(mirror or ()))
            values[here] = 0 if not mirror else values[here].real if mirror == place else values[there].conj()
        return values

    return Blank(tuple(shape), make=make)


def _signals(making: Making, dims: int) -> Array:
    """A batch of signals. Some are impulses, whose transform shows each twiddle factor alone.

    One NaN or extreme value hides any error in its signal, so most cases have such values in one signal at most.
    """
    source, shape = making.source, making.values.shape
    drawn = making.values.reshape(-1, math.prod(shape[-dims:]))
    if isinstance(making.recipe, str) or source.chance(0.3):
        return making.values
    sizes = abs(drawn.view(making.dtype.component.numpy)).max(1)
    is_plain = bool(((sizes > 2.0**-40) & (sizes < 2.0**40)).all())
    values: Array = drawn.copy() if is_plain else draw_data(source, making.dtype, [drawn.shape], "ordinary")[0]
    if source.chance(0.2):
        values[:, np.arange(drawn.shape[1]) != source.below(drawn.shape[1])] = 0
    if not is_plain and len(values) > 1:
        kept = int(np.argmax(np.where(np.isnan(sizes), np.inf, sizes)))
        values[kept] = drawn[kept]
    return values.reshape(shape)
