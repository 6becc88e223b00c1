"""Operands of special functions: mostly inside their domains, and where the result changes fastest.

Each starts from what the recipe drew, so that NaN, infinities, and huge and tiny values still come through.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from opconform.cases.generator.draws import Blank, Draws, Making
from opconform.cases.generator.values import Array, Fill
from opconform.spec import DTYPES

_PERIOD = 13
_MOST_STEPS = 2**20
"""A series for a negative operand may take a step for each integer up to zero, and this many take about 40 ms."""
_LARGEST_MEAN = 2**33
"""A series for a mean a takes a few times √a steps, and from 2^53 on it may never end."""


def _blank(shape: Sequence[int], make: Callable[[Making, Array], Array]) -> Blank:
    """`make` gets the drawn values, flat and as float64. Those that are not finite stay as they are."""

    def made(making: Making) -> Array:
        drawn = _flat(making.values)
        return np.where(np.isfinite(drawn), make(making, drawn), drawn)

    return Blank(tuple(shape), make=made)


def _flat(values: Array) -> Array:
    return values.astype(np.float64).ravel()


def _fill(making: Making) -> Fill:
    return Fill(making.source, DTYPES["float64"], [range(making.values.size)])


def _sometimes(making: Making, probability: float) -> bool:
    """True with this probability in a small case, and never in a workload, a large case or a layer case."""
    return isinstance(making.recipe, int) and making.source.chance(probability)


def _partner(making: Making, other: Blank) -> Array:
    return np.resize(_flat(making.values_of(other)), making.values.size)


def cyclic(draws: Draws, blank: Blank) -> Blank:
    """The finite values repeat with a short prime period, so that a costly reference meets few different ones."""

    def make(making: Making, drawn: Array) -> Array:
        first = replace(making, values=making.values.ravel()[:_PERIOD])
        period = blank.make(first) if blank.make else drawn[:_PERIOD]
        return np.tile(period, drawn.size // _PERIOD + 1)[: drawn.size]

    return _blank(blank.shape, make)


def shape_parameters(draws: Draws, shape: Sequence[int]) -> Blank:
    """Positive numbers, among them the halves of integers and the large counts that statistics uses."""

    def make(making: Making, drawn: Array) -> Array:
        if _sometimes(making, 0.12):
            return (_fill(making).words(8) % 60 + 1) / 2
        if _sometimes(making, 0.05):
            return abs(_fill(making).binades(14, 31))
        return abs(_fill(making).binades(4, 13) if _sometimes(making, 0.08) else drawn)

    return _blank(shape, make)


def gamma_variates(draws: Draws, shape: Sequence[int], a: Blank) -> Blank:
    """Numbers that are not negative, often within four deviations of the mean of the gamma distribution for `a`.

    They keep off a mean above 2^33, which the sweep of edges meets. A backend may hang there, and in a drawn case no
    input class would tell that from the others.
    """

    def make(making: Making, drawn: Array) -> Array:
        size = abs(drawn)
        at_mean = np.isin(size, _flat(making.values_of(a).ravel()[:_PERIOD]))
        size = np.where(at_mean & (size > _LARGEST_MEAN), size * 0.75, size)
        if not _sometimes(making, 0.3):
            return size
        mean = _partner(making, a)
        return np.where(mean < _LARGEST_MEAN, abs(mean + _fill(making).binades(-4, 1) * np.sqrt(mean)), size)

    return _blank(shape, make)


def _folded(drawn: Array) -> Array:
    """Maps values into [0, 1]. Small ones come near 0, and large ones near 0 or 1 according to their sign."""
    size = abs(drawn)
    return np.where(size <= 1, size, np.where(drawn < 0, 1 / size, 1 - 1 / size))


def beta_variates(draws: Draws, shape: Sequence[int], a: Blank, b: Blank) -> Blank:
    """Numbers from 0 to 1, often within four deviations of the mean of the beta distribution for `a` and `b`."""

    def make(making: Making, drawn: Array) -> Array:
        if not _sometimes(making, 0.3):
            return _folded(drawn)
        total = _partner(making, a) + _partner(making, b)
        mean = _partner(making, a) / total
        near = mean + _fill(making).binades(-4, 1) * np.sqrt(mean * (1 - mean) / (total + 1))
        return np.where((near > 0) & (near < 1), near, _folded(drawn))

    return _blank(shape, make)


def proportions(draws: Draws, shape: Sequence[int], signed: bool = False) -> Blank:
    """Mostly numbers from 0 to 1, or from -1 to 1."""

    def make(making: Making, drawn: Array) -> Array:
        if _sometimes(making, 0.15):
            return drawn
        return np.copysign(_folded(drawn), _fill(making).ordinary() if signed else 1)

    return _blank(shape, make)


def whole_orders(draws: Draws, shape: Sequence[int]) -> Blank:
    """Integers from 0 on, mostly small."""

    def make(making: Making, drawn: Array) -> Array:
        if _sometimes(making, 0.4):
            return np.floor(abs(drawn))
        return _fill(making).words(8) % making.source.choice((2, 4, 4, 12, 40))

    return _blank(shape, make)


def series_powers(draws: Draws, shape: Sequence[int]) -> Blank:
    """Numbers from 1 on, often integers."""

    def make(making: Making, drawn: Array) -> Array:
        return 2 + _fill(making).words(8) % 10 if _sometimes(making, 0.35) else 1 + abs(drawn)

    return _blank(shape, make)


def series_offsets(draws: Draws, shape: Sequence[int]) -> Blank:
    """Mostly positive numbers. The negative ones may lie close to an integer, and below -2^20 they are integers."""

    def make(making: Making, drawn: Array) -> Array:
        if _sometimes(making, 0.08):
            return _fill(making).binades(-making.dtype.precision, -2) - _fill(making).words(8) % 12
        return np.where(drawn < -_MOST_STEPS, np.floor(drawn), drawn) if _sometimes(making, 0.25) else abs(drawn)

    return _blank(shape, make)
