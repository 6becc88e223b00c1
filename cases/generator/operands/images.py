"""Sizes to resize between, colours, and boxes that overlap."""

import math
from collections.abc import Sequence

import numpy as np

from opconform.cases.generator.choices import Source
from opconform.cases.generator.draws import Blank, Draws, Making
from opconform.cases.generator.values import Array


def _counts(source: Source, shape: Sequence[int], bound: int) -> Array:
    """Integers below `bound`."""
    return np.frombuffer(source.octets(2 * math.prod(shape)), "<u2").reshape(shape).astype(np.int64) % bound


def resizing(draws: Draws, length: int, aligned: bool) -> list[int]:
    """An old and a new size, the larger near `length`. Many have a whole ratio, which puts coordinates on borders."""
    source = draws.source
    larger = length + (source.integer(1, 3) if length and draws.style != "unit" else 0)
    if larger < 2:
        return [larger, larger * source.integer(1, 3)]
    if source.chance(0.4):
        return source.shuffled((source.integer(1, larger), larger))
    ratio = source.choice((2, 2, 2, 2, 4, 3, 1))
    intervals = max(1, (larger - aligned) // ratio)
    return source.shuffled((intervals + aligned, intervals * ratio + aligned))


def colours(draws: Draws, grid: Sequence[int]) -> Blank:
    """Pixels of three channels, in [0, 1] but for one case in eight. The largest grids are halved to make room."""
    sizes = list(grid)
    if math.prod(sizes) > 2**19:
        sizes[sizes.index(max(sizes))] //= 2

    def make(making: Making) -> Array:
        source, values = making.source, making.values
        kind = source.below(8) if isinstance(making.recipe, int) else 0
        if kind < 3:  # As stored in 8 or 16 bits, or with equal channels and on the borders of the hue's sectors.
            top = (65535, 255, source.choice((1, 2, 6, 12)))[kind]
            return _counts(source, values.shape, top + 1) / top
        if kind == 3:  # Nearly grey.
            return source.choice((0.125, 0.7, 1.0)) * (1 - making.dtype.eps * _counts(source, values.shape, 300) / 3)
        folded = abs(values.astype(np.float64))
        folded = np.where(folded <= 1, folded, np.where(np.isfinite(folded), np.frexp(folded)[0], 1))
        return folded if kind < 7 else np.where(_counts(source, values.shape, 8), folded, values.astype(np.float64))

    return Blank((*sizes, 3), make=make)


def overlapping_boxes(draws: Draws, count: int) -> Blank:
    """Crowded boxes, given by either pair of corners. Those on a coarse grid overlap by exact fractions."""

    def make(making: Making) -> Array:
        source = making.source
        kind, room = source.below(8) if isinstance(making.recipe, int) else 0, 1 + math.isqrt(count) // 3
        if kind == 7:
            return making.values
        if kind < 3:
            corner, sides = _counts(source, (count, 2), 997 * room) / 1999, 0.3 + _counts(source, (count, 2), 997) / 997
        else:
            corner = 2.0 * _counts(source, (count, 2), room + kind % 2)
            sides = np.array([1, 2, 2, 2, 2, 4, 4, 4, 3, 0])[_counts(source, (count, 2), 10)]
        ends, flipped = corner + sides, _counts(source, (count, 2), source.choice((1, 2, 2))) > 0
        boxes = np.hstack([np.where(flipped, ends, corner), np.where(flipped, corner, ends)])
        scale = source.choice((1, 1, 1, 8, 0.125, 2.0 ** source.integer(-20, 20)))
        return (boxes + source.choice((0, 0, -3, 100))) * scale

    return Blank((count, 4), make=make)


def overlap_limit(draws: Draws) -> Blank:
    """A scalar in [0, 1], often one that boxes on a grid overlap by."""

    def make(making: Making) -> Array:
        anywhere = making.source.integer(1, 99) / 100
        options = (0.5, 0.5, 0.25, 0.25, 0.125, 0.0, 1.0, anywhere, anywhere, anywhere)
        return np.array(making.source.choice(options) if isinstance(making.recipe, int) else 0.5)

    return Blank((), make=make)


def score_limit(draws: Draws, scores: Blank) -> Blank:
    """A scalar that no score is below, or one that equals a score or lies just beside it."""

    def make(making: Making) -> Array:
        source, values = making.source, making.values_of(scores)
        score = values.item(source.below(values.size)) if values.size else 0.0
        near = score * (1 + source.choice((0, -4, -4, 4)) * making.dtype.eps)
        limit = source.choice((-math.inf, -math.inf, 0.1, -1.1, near, near))
        return np.array(limit if limit == limit and isinstance(making.recipe, int) else -math.inf)

    return Blank((), make=make)
