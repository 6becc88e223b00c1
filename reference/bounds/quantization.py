"""The rounding errors of quantization: which levels a backend may choose, and how exact their values must be.

Level k stands for the value k·step. The *place* of a value x among the levels is x / step, before it is rounded.
"""

import math
from functools import cache
from typing import NamedTuple

from opconform.reference.acceptable import Element, Interval, Number, OneOf
from opconform.reference.bounds.steps import largest_error, scales_exactly
from opconform.reference.estimates import constant, given
from opconform.reference.rounding import nearest
from opconform.spec import DTYPES, DType

_FLOAT32 = DTYPES["float32"]


class _Error(NamedTuple):
    """An error in units of the step. It is `relative` times the size of a place, plus `absolute`."""

    relative: float
    absolute: float


class LevelBound(NamedTuple):
    """What rounding can do to the quantization of values for one range."""

    place_error: _Error
    """The error of x / step, which can move a value that is nearly halfway to the other level."""
    value_error: _Error
    """The error of level·step."""
    halves_are_exact: bool
    """Whether the step is a power of two that no rounding touches, so that a place of k + ½ is computed exactly."""

    def reachable(self, place: Number, level: int) -> tuple[int, int]:
        """Returns the lowest and the highest level that a backend may choose where the exact choice is `level`."""
        if self.halves_are_exact and abs(level - place) == 0.5:
            return level, level
        error = self.place_error.relative * abs(place) + self.place_error.absolute
        return math.ceil(place - error - 0.5), math.floor(place + error + 0.5)

    def acceptable(self, place: Number, level: int, step: Number) -> Element:
        """Returns the values of the reachable levels. Nothing between two of them passes, unless there are more."""
        least, most = self.reachable(place, level)
        if most - least != 1:
            return self._values(level, least, most, step)
        return OneOf(tuple(self._values(k, k, k, step) for k in (level, least + most - level)))

    def _values(self, level: int, least: int, most: int, step: Number) -> Interval:
        error = self.value_error.relative * max(most, -least) + self.value_error.absolute
        return Interval(level * step, (least - error) * step, (most + error) * step)


def nudged_bound(start: float, end: float, steps: int) -> LevelBound | None:
    """Returns the bound of fake quantization to a range, or None if flushing can change the range or the step."""
    span, tiny = end - start, _FLOAT32.smallest_normal
    if span / steps * _FLOAT32.eps < tiny or 2 * span * tiny > 1:  # An end, or the span's reciprocal, may be flushed.
        return None
    is_exact = math.fsum((end, -start, -span)) == 0 and scales_exactly(span, steps, _FLOAT32)
    return LevelBound(*_nudged_errors(steps), is_exact)


@cache
def _nudged_errors(steps: int) -> tuple[_Error, _Error]:
    """A backend may count from the range's lower end, which is up to `steps` from zero, and so rounds at that size."""
    step = (given(steps, _FLOAT32) - 0.0) / steps
    start, one = -steps * step, given(1.0, _FLOAT32)
    place_error = _Error(0.0, largest_error((0 - start) / step + 0.5))
    # The level's value is then (level + steps)·step + start. The error of the step cancels but for the level's share.
    return place_error, _Error(largest_error(step * 1), largest_error(one * steps + one * -steps))


def scaled_bound(step: Number, ends: list[tuple[float, int]], highest: int, T: DType) -> LevelBound | None:
    """Returns the bound of quantization by scaling alone. `ends` pairs each end of the range with its level, unsigned.

    The result is None if the step or a reciprocal may be flushed, or if the highest level overflows T.
    """
    safe = 4 * T.smallest_normal
    if step < safe or max(ends)[0] > 1 / safe or nearest(highest, T) > T.max:
        return None
    place_error, value_error = _scaled_errors(T)
    deciding = [(x, level) for x, level in ends if x / level > step * (1 - 2 * value_error.relative)]
    return LevelBound(place_error, value_error, all(scales_exactly(x, level, T) for x, level in deciding))


@cache
def _scaled_errors(T: DType) -> tuple[_Error, _Error]:
    """The step or its reciprocal is a quotient of an end and a level, and a value may be divided by either."""
    relative = largest_error(1 / (1 / constant(1.0, T)))
    half = given(0.5, T)
    return _Error(relative + largest_error(2 * half), largest_error(half + 0.0)), _Error(relative, 0.0)
