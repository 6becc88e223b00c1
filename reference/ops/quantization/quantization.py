"""Rounding to evenly spaced levels, of which one is zero. Level k stands for the value k·step."""

import math
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from opconform.reference.acceptable import ANY, ZERO, Element, Interval, Number, OneOf, either
from opconform.reference.bounds.steps import leeway, scales_exactly
from opconform.reference.engine.forms import ByIndex
from opconform.reference.estimates import constant, given
from opconform.reference.rounding import nearest, widener
from opconform.spec import DTYPES, DType, Index, Tensor

_F = DTYPES["float32"]
Quantizer = Callable[[float], Element]


class _Error(NamedTuple):
    """In steps. It is `relative` times the size of a level, plus `absolute`."""

    relative: float
    absolute: float


class _Grid(NamedTuple):
    step: Number
    lowest: int
    highest: int
    is_exact: bool
    """Whether the step is a power of two that no rounding touches, so that a half stays a half."""
    to_even: bool
    drift: _Error
    """Of a value's place among the levels."""
    error: _Error
    """Of a level's value."""

    def levels(self, place: Number) -> tuple[int, int, int]:
        """The level that a place rounds to, and the least and the most that a backend may find."""
        place = self.lowest if place < self.lowest else self.highest if place > self.highest else place
        level = math.floor(place + 0.5)
        if level - place == 0.5:
            level -= self.to_even and level % 2
            if self.is_exact:
                return level, level, level
        drift = self.drift.relative * abs(place) + self.drift.absolute
        return level, math.ceil(place - drift - 0.5), math.floor(place + drift + 0.5)

    def value(self, level: int, least: int, most: int) -> Interval:
        error = self.error.relative * max(most, -least) + self.error.absolute
        return Interval(level * self.step, (least - error) * self.step, (most + error) * self.step)

    def quantized(self, x: float) -> Element:
        if x != x:
            return math.nan
        level, least, most = self.levels(x / self.step)
        if most - least != 1:
            return self.value(level, least, most)
        return OneOf(tuple(self.value(k, k, k) for k in (level, least + most - level)))


def _unjudged(x: float) -> Element:
    return ANY if x == x else math.nan


def FakeQuantWithMinMaxArgs(inputs: Tensor, bounds: list[float], steps: int) -> ByIndex:
    quantized = _nudged(bounds[0], bounds[1], steps)
    return lambda index: quantized(inputs[index])


def FakeQuantWithMinMaxVars(inputs: Tensor, min: Tensor, max: Tensor, steps: int) -> ByIndex:
    return FakeQuantWithMinMaxArgs(inputs, [min[0], max[0]], steps)


def FakeQuantWithMinMaxVarsPerChannel(inputs: Tensor, min: Tensor, max: Tensor, steps: int) -> ByIndex:
    return lambda index: _nudged(min[index[-1]], max[index[-1]], steps)(inputs[index])


@cache
def _nudged_errors(steps: int) -> tuple[_Error, _Error]:
    """A backend may count from the range's lower end, which is up to `steps` from zero, and so rounds at that size."""
    step = (given(steps, _F) - 0.0) / steps
    start, one = -steps * step, given(1.0, _F)
    drift = _Error(0.0, leeway((0 - start) / step + 0.5))
    # The level's value is then (level + steps)·step + start. The error of the step cancels but for the level's share.
    return drift, _Error(leeway(step * 1), leeway(one * steps + one * -steps))


@lru_cache(maxsize=256)
def _nudged(start: float, end: float, steps: int) -> Quantizer:
    """`steps` steps span the range, which then moves to the nearest place where zero is one of its levels."""
    span, tiny = end - start, _F.smallest_normal
    step = span / steps
    if step * _F.eps < tiny or 2 * span * tiny > 1:  # A flushed end would matter, or a reciprocal may be flushed.
        return _unjudged
    is_exact = math.fsum((end, -start, -span)) == 0 and scales_exactly(span, steps, _F)
    grid = _Grid(step, 0, steps, is_exact, False, *_nudged_errors(steps))
    zero, least, most = grid.levels(-start / step)
    first, *others = (grid._replace(lowest=-k, highest=steps - k) for k in dict.fromkeys((zero, least, most)))
    if not others:
        return first.quantized
    return lambda x: either([first.quantized(x), others[0].quantized(x)])


def QuantizeAndDequantizeV4(
    input: Tensor,
    input_min: Tensor,
    input_max: Tensor,
    range_given: bool,
    round_mode: str,
    axis: int,
    lowest: int,
    highest: int,
    T: DType,
) -> ByIndex:
    @cache
    def quantizer(channel: int) -> Quantizer:
        if range_given:
            start, end = input_min[channel], input_max[channel]
        else:
            values = input.block(() if axis == -1 else (*[slice(None)] * (axis % input.ndim), channel))
            if not all(map(math.isfinite, values)):
                return _unjudged
            start, end = min(values), max(values)
        return _scaled(start, end, lowest, highest, round_mode == "HALF_TO_EVEN", T)

    def output(index: Index) -> Element:
        return quantizer(0 if axis == -1 else index[axis])(input[index])

    return output


@cache
def _scaled_errors(T: DType) -> tuple[_Error, _Error]:
    """The step or its reciprocal is a quotient of an end and a level, and a value may be divided by either."""
    relative = leeway(1 / (1 / constant(1.0, T)))
    half = given(0.5, T)
    return _Error(relative + leeway(2 * half), leeway(half + 0.0)), _Error(relative, 0.0)


@lru_cache(maxsize=256)
def _scaled(start: float, end: float, lowest: int, highest: int, to_even: bool, T: DType) -> Quantizer:
    """The step is the smallest with which the levels reach both ends of the range."""
    ends = [(abs(x), abs(level)) for x, level in ((start, lowest), (end, highest)) if x * level > 0]
    if not ends:  # Nothing decides the step, which does not matter if the range holds zero alone.
        return _unjudged if end else lambda x: ZERO if x == x else math.nan
    step, safe = max(widener(T)(x) / level for x, level in ends), 4 * T.smallest_normal
    if step < safe or max(ends)[0] > 1 / safe or nearest(highest, T) > T.max:
        return _unjudged  # The step or a reciprocal may be flushed, or a level overflows.
    drift, error = _scaled_errors(T)
    is_exact = all(scales_exactly(x, level, T) for x, level in ends if x / level > step * (1 - 2 * error.relative))
    return _Grid(step, lowest, highest, is_exact, to_even, drift, error).quantized
