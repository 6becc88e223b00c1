"""Pooling and its gradients, computed one tap at a time on strided views of a padded array."""

from functools import reduce

import numpy as np

from numpy_ops import narrow, wide
from numpy_ops.convolution import Slide, least


def MaxPoolV2(input, ksize, **attrs):
    return narrow(
        reduce(np.maximum, Slide(input.shape, ksize, **attrs).under_taps(wide(input), least(input))), input.dtype
    )


def last_maxima(input, ksize, **attrs):
    """Returns the row-major position of each window's last maximum."""
    slide = Slide(input.shape, ksize, **attrs)
    values = list(slide.under_taps(wide(input), least(input)))
    positions = slide.under_taps(np.arange(input.size).reshape(input.shape), -1)
    top = reduce(np.maximum, values)
    return reduce(np.maximum, (np.where((x == top) | (x != x), at, -1) for x, at in zip(values, positions)))


def MaxPoolWithArgmax(input, Targmax, include_batch_in_index, **attrs):
    positions = last_maxima(input, **attrs)
    argmax = positions if include_batch_in_index else positions % max(np.prod(input.shape[1:]), 1)
    return [input.ravel()[positions], argmax.astype(Targmax)]


def MaxPoolGrad(orig_input, orig_output, grad, **attrs):
    result = np.zeros(orig_input.size, wide(grad).dtype)
    np.add.at(result, last_maxima(orig_input, **attrs), wide(grad))
    return narrow(result.reshape(orig_input.shape), grad.dtype)


def AvgPool3D(input, ksize, **attrs):
    slide = Slide(input.shape, ksize, **attrs)
    return narrow(sum(slide.under_taps(wide(input))) / sum(slide.under_taps(np.ones(input.shape, bool))), input.dtype)


def AvgPool(value, **attrs):
    return AvgPool3D(value, **attrs)


def AvgPoolGrad(orig_input_shape, grad, ksize, **attrs):
    slide = Slide(orig_input_shape, ksize, **attrs)
    shares = wide(grad) / sum(slide.under_taps(np.ones(orig_input_shape, bool)))
    result = np.zeros(slide.padded_shape, shares.dtype)
    for _, cells in slide:
        result[cells] += shares
    return narrow(result[slide.core], grad.dtype)


MaxPool, MaxPool3D, MaxPool3DGrad, AvgPool3DGrad = MaxPoolV2, MaxPoolV2, MaxPoolGrad, AvgPoolGrad
