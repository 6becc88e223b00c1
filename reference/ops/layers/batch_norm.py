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
    are_finite,
    bessel_correction,
    moments,
    non_finite_result,
    operand,
)
from opconform.reference.engine.forms import ByIndex
from opconform.reference.estimates import Estimate, any_of, constant, given
from opconform.reference.ops.layers.bias import channel
from opconform.reference.sums import total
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
) -> list[ByIndex]:
    """y = (x - mean)·gain + offset for each channel, where gain = scale / sqrt(variance + epsilon).

    In training, the mean and the variance are those of the channel's `count` elements, and the other two outputs are
    moving averages of them.
    """

    def y(index: Index) -> Element:
        value, own = x[index], operands(index[axis])
        if not (own.are_finite and math.isfinite(value)):
            return own.non_finite_result(value)
        return ((given(value, U) - own.mean) * own.gain + own.offset).stored_as(T).acceptable()

    def batch_mean(index: Index) -> Element:
        return moving_average(mean, statistics(index[0])[0], index[0]) if is_training and count else ANY

    def batch_variance(index: Index) -> Element:
        if not (is_training and count):
            return ANY
        biased = statistics(index[0])[1]
        unbiased = biased * bessel_correction(count, U) if are_finite(biased) else biased
        element = moving_average(variance, unbiased, index[0])
        return element if count > 1 else either([element, math.nan])

    def moving_average(averages: Tensor, new: Estimate, c: int) -> Element:
        f = constant(exponential_avg_factor, U)
        if exponential_avg_factor == 1:
            return new.acceptable() if are_finite(new) else non_finite_result([new], f)
        old = operand(averages[c], U)
        if not are_finite(old, new):
            return non_finite_result([old, new], f)
        return any_of((1 - f) * old + f * new, old + f * (new - old)).acceptable()

    @cache
    def statistics(c: int) -> tuple[Estimate, Estimate]:
        return moments(channel(x, axis, c), U) if is_training else (operand(mean[c], U), operand(variance[c], U))

    @cache
    def operands(c: int) -> ForwardOperands:
        return ForwardOperands(channel(x, axis, c), scale[c], offset[c], *statistics(c), epsilon, T, U)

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
) -> list[ByIndex]:
    """For each channel of n elements, with dy for y_backprop and r = 1 / sqrt(variance + epsilon):

    - x_backprop = gain·dy, where gain = scale·r. In training it is gain·(dy - Σ dy / n - (x - mean)·slope), where
      slope = r²·Σ dy·(x - mean) / n.
    - scale_backprop = r·Σ dy·(x - mean).
    - offset_backprop = Σ dy.
    """

    def x_backprop(index: Index) -> Element:
        dy, own = y_backprop[index], operands(index[axis])
        if not are_finite(*(used := own.used_for_x(dy))):
            return non_finite_result(used, own.scale)
        if not is_training:
            return (own.gain * dy + own.range_error(dy)).stored_as(T).acceptable()
        centred_dy, centred_x = own.regrouped(given(dy, U)) - own.mean_dy, given(x[index], U) - own.mean
        results = [(centred_dy - centred_x * way.slope) * way.gain + way.x_range_error for way in own.readings]
        return either(result.stored_as(T).acceptable() for result in results)

    def scale_backprop(index: Index) -> Element:
        if not x.size:
            return ANY
        own = operands(index[0])
        if not are_finite(*own.used_for_scale):
            return non_finite_result(own.used_for_scale)
        return either((own.centred_sum * way.r + way.scale_range_error).acceptable() for way in own.readings)

    def offset_backprop(index: Index) -> Element:
        return total(channel(y_backprop, axis, index[0]), U)

    @cache
    def operands(c: int) -> GradientOperands:
        values, saved = (channel(y_backprop, axis, c), channel(x, axis, c)), (reserve_space_1[c], reserve_space_2[c])
        return GradientOperands(*values, scale[c], *saved, epsilon, is_training, T, U)

    return [x_backprop, scale_backprop, offset_backprop]
