"""Rows of probabilities."""

from collections.abc import Sequence

import numpy as np

from opconform.cases.generator.draws import Blank, Draws, Making
from opconform.cases.generator.values import draw_indices
from opconform.spec import DTYPES
from opconform.spec.dtypes import Array

_DENSE_UP_TO = 1024
"""The rows of a larger matrix get only a few classes, since the reference is slow on each."""


def distributions(draws: Draws, shape: Sequence[int]) -> Blank:
    """A matrix whose rows add up to 1: one class, a mixture of a few, one class smoothed, or any weights."""
    rows, classes = shape

    def make(making: Making) -> Array:
        source, weights = making.source, np.zeros((rows, classes), np.int64)
        kind = source.choice(("one", "few", "smoothed", "any")[: 4 if rows * classes <= _DENSE_UP_TO else 2])
        if kind == "any":
            weights += draw_indices(source, DTYPES["int64"], (rows, classes), range(200), False)
        for _ in range(source.integer(2, 4) if kind == "few" else 1):
            chosen = draw_indices(source, DTYPES["int64"], (rows,), range(classes), False)
            weights[np.arange(rows), chosen] += 9 * classes if kind == "smoothed" else source.integer(1, 5)
        weights += kind == "smoothed"
        shares: Array = weights / weights.sum(1, keepdims=True)
        return shares

    return Blank((rows, classes), make=make)
