"""Batch normalisation and its gradient.

Each formula is evaluated on Estimates. `reference/bounds/batch_norm.py` prepares the operands, and widens them so that
the formula's bound also covers the other ways in which kernels group it.
"""

import math
from functools import cache

from opconform.reference.acceptable import ANY, Element, either
from opconform.reference.bounds.batch_norm import (
    ForwardOperands,
    GradientOperands,
    Types,
    are_finite,
    bessel_correction,
    moments,
    non_finite_result,
)
from opconform.reference.engine.forms import ByIndex
from opconform.reference.estimates import Estimate, any_of, constant
from opconform.reference.ops.layers.bias import channel
from opconform.reference.sums import accumulated
from opconform.spec import DType, Index, Tensor


def FusedBatchNormV3(
    x: Tensor,
    scale: Tensor,
    offset: Tensor,
    mean: Tensor,
    variance: Tensor,
    epsilon: float,
    exponential_avg_factor: float,
    is_training: bool,
    axis: int,
    count: int,
    T: DType,
    U: DType,
    accumulate: str | None,
) -> list[ByIndex]:
    """y = (x - mean)·gain + offset for each channel, where gain = scale / sqrt(variance + epsilon).

    In training, the mean and the variance are those of the channel's `count` elements, and the other two outputs are
    moving averages of them.
    """
    types = Types.of(T, U, accumulate)

    def y(index: Index) -> Element:
        value, own = x[index], operands(index[axis])
        if not (own.are_finite and math.isfinite(value)):
            return own.non_finite_result(value)
        return ((types.data(value) - own.mean) * own.gain + own.offset + own.range_error(value)).result(T)

    def batch_mean(index: Index) -> Element:
        return moving_average(mean, statistics(index[0])[0], index[0]) if is_training and count else ANY

    def batch_variance(index: Index) -> Element:
        if not (is_training and count):
            return ANY
        biased = statistics(index[0])[1]
        unbiased = biased * bessel_correction(count, types.A) if are_finite(biased) else biased
        element = moving_average(variance, unbiased, index[0])
        return element if count > 1 else either([element, math.nan])

    def moving_average(averages: Tensor, new: Estimate, c: int) -> Element:
        f = constant(exponential_avg_factor, types.A)
        if exponential_avg_factor == 1:
            return new.result(U) if are_finite(new) else non_finite_result([new], f)
        old = types.parameter(averages[c])
        if not are_finite(old, new):
            return non_finite_result([old, new], f)
        return any_of((1 - f) * old + f * new, old + f * (new - old)).result(U)

    @cache
    def statistics(c: int) -> tuple[Estimate, Estimate]:
        if is_training:
            return moments(channel(x, axis, c), types)
        return types.parameter(mean[c]), types.parameter(variance[c])

    @cache
    def operands(c: int) -> ForwardOperands:
        return ForwardOperands(scale[c], offset[c], *statistics(c), epsilon, types)

    return [y, batch_mean, batch_variance]


def FusedBatchNormGradV3(
    y_backprop: Tensor,
    x: Tensor,
    scale: Tensor,
    reserve_space_1: Tensor,
    reserve_space_2: Tensor,
    epsilon: float,
    is_training: bool,
    axis: int,
    T: DType,
    U: DType,
    accumulate: str | None,
) -> list[ByIndex]:
    """For each channel of n elements, with dy for y_backprop and r = 1 / sqrt(variance + epsilon):

    - x_backprop = gain·dy, where gain = scale·r. In training it is gain·(dy - Σ dy / n - (x - mean)·slope), where
      slope = r²·Σ dy·(x - mean) / n.
    - scale_backprop = r·Σ dy·(x - mean).
    - offset_backprop = Σ dy.
    """
    types = Types.of(T, U, accumulate)

    def x_backprop(index: Index) -> Element:
        dy, own = y_backprop[index], operands(index[axis])
        if not are_finite(*(used := own.used_for_x(dy))):
            return non_finite_result(used, own.scale)
        if not is_training:
            return (own.gain * types.data(dy) + own.range_error(dy)).result(T)
        centred_dy, centred_x = types.regrouped(types.data(dy)) - own.mean_dy, types.data(x[index]) - own.mean
        ways = [(centred_dy - centred_x * way.slope) * way.gain + way.x_range_error for way in own.readings]
        return either(estimate.result(T) for estimate in ways)

    def scale_backprop(index: Index) -> Element:
        if not x.size:
            return ANY
        own = operands(index[0])
        if not are_finite(*own.used_for_scale):
            return non_finite_result(own.used_for_scale)
        return either((own.centred_sum * way.r + way.scale_range_error).acceptable() for way in own.readings)

    def offset_backprop(index: Index) -> Element:
        return accumulated(channel(y_backprop, axis, index[0]), T, U)

    @cache
    def operands(c: int) -> GradientOperands:
        values, saved = (channel(y_backprop, axis, c), channel(x, axis, c)), (reserve_space_1[c], reserve_space_2[c])
        return GradientOperands(*values, scale[c], *saved, epsilon, is_training, types)

    return [x_backprop, scale_backprop, offset_backprop]
