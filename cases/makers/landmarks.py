"""Data that crowds around given values."""

from collections.abc import Sequence

import numpy as np

from opconform.cases.draws import Blank, Draws, Making
from opconform.cases.values import Array, Fill


def around(draws: Draws, shape: Sequence[int], marks: Sequence[float]) -> Blank:
    """In every other case, half of the elements are a mark other than 0, or lie from one step to a binade beside it."""

    def make(making: Making) -> Array:
        if making.source.chance(0.5):
            return making.values
        T = making.dtype.component
        fill, unsigned = Fill(making.source, T, [range(making.values.size)]), f"<u{T.bits // 8}"
        centres = fill.among(marks).view(unsigned)
        scales = (fill.words(8) % max(T.precision, 1)).astype(unsigned)
        steps = fill.mix(fill.words(T.bits) & (1 << scales) - 1 | 1, np.ones_like(centres), 2)
        crowd = fill.mix(fill.mix(centres - steps, centres + steps, 4), centres, 2).view(T.numpy)
        return fill.mix(making.values.ravel(), crowd, 4)

    return Blank(tuple(shape), make=make)
