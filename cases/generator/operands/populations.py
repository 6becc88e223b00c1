"""Data for normalisation: populations, their moments, and the parameters of each channel."""

import math
from collections.abc import Sequence

import numpy as np

from opconform.cases.generator.draws import Blank, Draws, Making
from opconform.cases.generator.values import draw_data
from opconform.spec.dtypes import Array


def activations(draws: Draws, shape: Sequence[int]) -> Blank:
    """Data whose mean is at times far from 0, so that a variance may cancel."""

    def make(making: Making) -> Array:
        if isinstance(making.recipe, str) or not making.source.chance(0.15):
            return making.values
        return making.values.astype(np.float64) + 2.0 ** making.source.integer(3, making.dtype.precision - 3)

    return Blank(tuple(shape), make=make)


def parameters(draws: Draws, shape: Sequence[int], signed: bool = True) -> Blank:
    """Mostly ordinary values whatever the recipe, so that special values elsewhere do not always meet their like."""

    def make(making: Making) -> Array:
        ordinary = draw_data(making.source, making.dtype, [tuple(shape)], "ordinary")[0]
        values: Array = making.values if making.source.chance(0.35) else ordinary
        return values if signed else abs(values)

    return Blank(tuple(shape), make=make)


def moments(draws: Draws, x: Blank, axis: int) -> tuple[Blank, Blank]:
    """The mean and the variance of each slice of x along `axis`."""

    def slices(making: Making) -> Array:
        return np.moveaxis(making.values_of(x), axis, 0).reshape(x.shape[axis], -1).astype(np.float64)

    def variance(making: Making) -> Array:
        values = slices(making)
        deviations = values - _means(values)[:, None]
        return _means(deviations * deviations)

    shape = (x.shape[axis],)
    return Blank(shape, make=lambda making: _means(slices(making))), Blank(shape, make=variance)


def _means(rows: Array) -> Array:
    """The mean of each row. It uses a running sum, whose order of additions is the same on every machine."""
    return np.cumsum(rows, 1)[:, -1] / rows.shape[1] if rows.size else np.full(len(rows), math.nan)
