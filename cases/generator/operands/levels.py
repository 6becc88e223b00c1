"""Ranges to quantize to, and values on and between their levels."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from opconform.cases.generator.choices import Seeded, Source
from opconform.cases.generator.draws import Blank, Draws, Making
from opconform.cases.generator.values import Array, top_binade
from opconform.spec import DTYPES, DType

_Range = tuple[float, float, float]
"""A start, an end and the step between two levels."""
_CYCLE = 11
"""So many ranges repeat along the channels. No vector width divides it."""
_OFFSETS = np.array([0, 0.5, 0.5, 0.5, 0.5, 0.499, 0.501, 0.45, 0.55, 0.25, 0.75, 0.1, 0.9, 0.37, 0.63, 0.5 - 2**-16])


def _unit(source: Source, T: DType) -> float:
    """A power of two, now and then from anywhere in the type's range."""
    reach = top_binade(T)
    return 2.0 ** source.choice((*[source.integer(-3, 3)] * 7, source.integer(2 - reach, reach - 6)))


def _plain_ends(source: Source, T: DType) -> list[float]:
    """The two ends of a range that contains zero, is symmetric, ends at zero or lies on one side of it."""
    a, b, unit = source.integer(1, 999) / 100, source.integer(1, 999) / 100, _unit(source, T)
    pair = source.choice(((-a, b), (-a, b), (-a, b), (-a, a), (-1, 1), (0, b), (-a, 0), (a, a + b), (-a - b, -a)))
    ends: list[float] = np.array([end * unit for end in pair], T.numpy).tolist()
    return ends


def _nudged_range(source: Source, steps: int) -> _Range:
    T = DTYPES["float32"]
    if source.chance(0.4):  # An exact step, with zero on a level or between two.
        step = _unit(source, T) / (1 << steps.bit_length())
        zero = source.integer(0, steps - 1) + source.choice((0, 0, 0.5, 0.5, 0.25, 0.75))
        return -zero * step, (steps - zero) * step, step
    start, end = _plain_ends(source, T)
    return start, end, (end - start) / steps


def _scaled_range(source: Source, lowest: int, highest: int, T: DType) -> _Range:
    if source.chance(0.5):  # An exact step, which one end decides or both do.
        step = _unit(source, T) / (1 << highest.bit_length())
        down, up = source.choice(((1, 1), (1, 0.5), (0.5, 1), (1, 0), (0, 1)) if lowest else ((0, 1),))
        return lowest * step * down, highest * step * up, step
    start, end = _plain_ends(source, T)
    return start, end, max(start / lowest if lowest else 0, end / highest if highest else 0, 0)


def _near_levels(making: Making, axis: int, ranges: Array, spanning: bool = False) -> Array:
    """Values on and between the levels, for most cases. With `spanning`, their extremes are the ends of each range."""
    source, values = making.source, making.values
    if isinstance(making.recipe, int) and source.chance(0.3):
        return values
    moved = np.moveaxis(np.atleast_1d(values), axis, -1)
    drawn, (start, end, step) = moved.astype(np.float64).reshape(-1, len(ranges)), ranges.T
    words = np.frombuffer(source.octets(2 * drawn.size), "<u2").reshape(drawn.shape)
    # From a tenth of the range below it to a tenth above, and one in eight beside zero.
    anywhere = start + (end - start) * ((words >> 4) / 3413 - 0.1)
    levels = np.where(words & 0x70, np.floor(anywhere / step), (words >> 7) % 5 - 3.0)
    made = np.where(step > 0, (levels + _OFFSETS[words & 15]) * step, anywhere)
    made = np.where((abs(drawn) > 2.0**-14) & (abs(drawn) < 2.0**12), made, drawn)
    if spanning:
        made = np.where(made < start, start, np.where(made > end, end, made))
        made[source.below(len(made))], made[source.below(len(made))] = start, end
    return np.moveaxis(made.reshape(moved.shape), -1, axis)


def _with_ranges(
    draws: Draws, shape: Sequence[int], axis: int | None, draw: Callable[[Source], _Range], spanning: bool = False
) -> tuple[Blank, Blank, Blank]:
    """Values, starts and ends. Each case has ranges of its own, which all three derive from its recipe."""
    key, channels = draws.source.below(2**32), () if axis is None else (shape[axis],)

    @lru_cache(maxsize=1)
    def ranges(recipe: int | str) -> Array:
        source, count = Seeded("ranges", key, recipe), math.prod(channels)
        return np.array([draw(source) for _ in range(min(count, _CYCLE))])[np.arange(count) % _CYCLE]

    return (
        Blank(tuple(shape), make=lambda making: _near_levels(making, axis or 0, ranges(making.recipe), spanning)),
        Blank(channels, make=lambda making: ranges(making.recipe)[:, 0]),
        Blank(channels, make=lambda making: ranges(making.recipe)[:, 1]),
    )


def in_fixed_range(draws: Draws, shape: Sequence[int], steps: int) -> tuple[Blank, float, float]:
    """Values, and the two ends of a range of so many steps as numbers."""
    fixed = _nudged_range(draws.source, steps)
    return Blank(tuple(shape), make=lambda making: _near_levels(making, 0, np.array([fixed]))), fixed[0], fixed[1]


def in_ranges(draws: Draws, shape: Sequence[int], axis: int | None, steps: int) -> tuple[Blank, Blank, Blank]:
    """Values, and the starts and ends of ranges of so many steps: one along `axis` each, or one for all."""
    return _with_ranges(draws, shape, axis, lambda source: _nudged_range(source, steps))


def in_scaled_ranges(
    draws: Draws, shape: Sequence[int], axis: int | None, lowest: int, highest: int, dtype: DType, given: bool
) -> tuple[Blank, Blank, Blank]:
    """Values and ranges for the levels from `lowest` to `highest`. Unless `given`, the values alone set the range."""
    made = _with_ranges(draws, shape, axis, lambda source: _scaled_range(source, lowest, highest, dtype), not given)
    return made if given else (made[0], Blank(made[1].shape), Blank(made[2].shape))
