"""Pooling and its gradients, computed one tap at a time on strided views of a padded array."""

import numpy as np

from numpy_ops import narrow, wide
from numpy_ops.convolution import Slide, least, windowed
from opconform.spec import dtype_of


def MaxPool(input, ksize, strides, padding, explicit_paddings, data_format):
    lowest = -np.inf if dtype_of(input).is_float else dtype_of(input).min
    patches = windowed(wide(input), ksize, strides, [1] * 4, padding, explicit_paddings, lowest)
    return narrow(patches.max((4, 5, 6, 7)), input.dtype)


def MaxPoolV2(input, ksize, **attrs):
    return narrow(Slide(input.shape, ksize, **attrs).stacked(wide(input), least(input)).max(0), input.dtype)


def last_maxima(input, ksize, **attrs):
    """Returns the row-major position of each window's last maximum."""
    slide = Slide(input.shape, ksize, **attrs)
    values = slide.stacked(wide(input), least(input))
    positions = slide.stacked(np.arange(input.size).reshape(input.shape), -1)
    return np.where((values == values.max(0)) | (values != values), positions, -1).max(0)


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
    return narrow(slide.stacked(wide(input)).sum(0) / slide.stacked(np.ones(input.shape, bool)).sum(0), input.dtype)


def AvgPool(value, **attrs):
    return AvgPool3D(value, **attrs)


def AvgPoolGrad(orig_input_shape, grad, ksize, **attrs):
    slide = Slide(orig_input_shape, ksize, **attrs)
    shares = wide(grad) / slide.stacked(np.ones(orig_input_shape, bool)).sum(0)
    result = np.zeros(slide.padded_shape, shares.dtype)
    for _, cells in slide:
        result[cells] += shares
    return narrow(result[slide.core], grad.dtype)


MaxPool3D, MaxPool3DGrad, AvgPool3DGrad = MaxPoolV2, MaxPoolGrad, AvgPoolGrad
