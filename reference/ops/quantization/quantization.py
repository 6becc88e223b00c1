"""Rounding to evenly spaced levels, of which one is zero.

Every op here computes step·round(clamp(x / step, lowest, highest)). They differ in how a range gives the step and the
lowest and highest levels. reference/bounds/quantization.py has the rounding errors.
"""

import math
from collections.abc import Callable
from functools import cache, lru_cache, partial

from opconform.reference.acceptable import ANY, ZERO, Element, Number, either
from opconform.reference.bounds.quantization import LevelBound, nudged_bound, scaled_bound
from opconform.reference.engine.forms import ByIndex
from opconform.reference.rounding import widener
from opconform.spec import DType, Index, Tensor

Quantizer = Callable[[float], Element]


def _quantized(step: Number, lowest: int, highest: int, to_even: bool, bound: LevelBound, x: float) -> Element:
    if x != x:
        return math.nan
    place = min(max(x / step, lowest), highest)
    return bound.acceptable(place, _nearest_level(place, to_even), step)


def _nearest_level(place: Number, to_even: bool) -> int:
    """Rounds to an integer. A half goes up, or to the even neighbour."""
    level: int = math.floor(place + 0.5)
    return level - level % 2 if to_even and level - place == 0.5 else level


def _unjudged(x: float) -> Element:
    return ANY if x == x else math.nan


def FakeQuantWithMinMaxArgs(inputs: Tensor, bounds: list[float], steps: int) -> ByIndex:
    quantized = _nudged_quantizer(bounds[0], bounds[1], steps)
    return lambda index: quantized(inputs[index])


def FakeQuantWithMinMaxVars(inputs: Tensor, min: Tensor, max: Tensor, steps: int) -> ByIndex:
    return FakeQuantWithMinMaxArgs(inputs, [min[0], max[0]], steps)


def FakeQuantWithMinMaxVarsPerChannel(inputs: Tensor, min: Tensor, max: Tensor, steps: int) -> ByIndex:
    return lambda index: _nudged_quantizer(min[index[-1]], max[index[-1]], steps)(inputs[index])


@lru_cache(maxsize=256)
def _nudged_quantizer(start: float, end: float, steps: int) -> Quantizer:
    """Divides the range into `steps` steps, and moves it by as little as makes zero one of its levels."""
    bound = nudged_bound(start, end, steps)
    if bound is None:
        return _unjudged
    step = (end - start) / steps
    place_of_zero = min(max(-start / step, 0), steps)
    zero_point = _nearest_level(place_of_zero, to_even=False)
    # If zero is nearly halfway between two levels, a backend may move the range either way.
    zero_points = dict.fromkeys((zero_point, *bound.reachable(place_of_zero, zero_point)))
    first, *others = (partial(_quantized, step, -k, steps - k, False, bound) for k in zero_points)
    return (lambda x: either([first(x), others[0](x)])) if others else first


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
        return _scaled_quantizer(start, end, lowest, highest, round_mode == "HALF_TO_EVEN", T)

    def output(index: Index) -> Element:
        return quantizer(0 if axis == -1 else index[axis])(input[index])

    return output


@lru_cache(maxsize=256)
def _scaled_quantizer(start: float, end: float, lowest: int, highest: int, to_even: bool, T: DType) -> Quantizer:
    """Takes the smallest step with which the levels reach both ends of the range."""
    ends = [(abs(x), abs(level)) for x, level in ((start, lowest), (end, highest)) if x * level > 0]
    if not ends:  # Neither end decides the step. That does not matter if the range holds zero alone.
        return _unjudged if end else lambda x: ZERO if x == x else math.nan
    step = max(widener(T)(x) / level for x, level in ends)
    bound = scaled_bound(step, ends, highest, T)
    return partial(_quantized, step, lowest, highest, to_even, bound) if bound else _unjudged
