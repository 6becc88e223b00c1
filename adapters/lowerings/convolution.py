"""Convolution, its gradients, and ops on patches."""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array, lax


def pads(padding: str, explicit_paddings: tuple[int, ...], dimensions: Any) -> Any:
    return [explicit_paddings[2 * d : 2 * d + 2] for d in dimensions] if padding == "EXPLICIT" else padding


def least(dtype: Any) -> Any:
    return np.array(-np.inf if jnp.issubdtype(dtype, jnp.floating) else np.iinfo(dtype).min, dtype)


def convolved(
    input: Array, filter: Array, strides: Any, padding: str, explicit_paddings: Any, layout: str, dilations: Any
) -> Array:
    letters = layout.replace("N", "").replace("C", "")
    spatial = [layout.index(letter) for letter in letters]
    return lax.conv_general_dilated(
        input,
        filter,
        [strides[d] for d in spatial],
        pads(padding, explicit_paddings, spatial),
        rhs_dilation=[dilations[d] for d in spatial],
        dimension_numbers=(layout, letters + "IO", layout),
        feature_group_count=input.shape[layout.index("C")] // filter.shape[-2] if filter.shape[-2] else 1,
    )


def depthwise(input: Array, filter: Array, *geometry: Any) -> Array:
    height, width, channels, multiplier = filter.shape
    depth = min(channels, 1)  # No channels make one group of none, since there must be a group.
    return convolved(input, filter.reshape(height, width, depth, channels * multiplier), *geometry)


def transposed(linear: Any, shape: tuple[int, ...], gradient: Array) -> Array:
    """Returns the gradient of a linear function with respect to its argument, which has the given shape."""
    result: Array = jax.linear_transpose(linear, jax.ShapeDtypeStruct(shape, gradient.dtype))(gradient)[0]
    return result


def Conv2D(
    input: Array, filter: Array, *, strides: Any, padding: str, explicit_paddings: Any, data_format: str, dilations: Any
) -> Array:
    return convolved(input, filter, strides, padding, explicit_paddings, data_format, dilations)


def Conv2DBackpropInput(
    filter: Array,
    out_backprop: Array,
    *,
    input_sizes: Any,
    strides: Any,
    padding: str,
    explicit_paddings: Any,
    data_format: str,
    dilations: Any,
) -> Array:
    """JAX cannot transpose an integer function, so this convolves the dilated gradient with the flipped filter."""
    spatial = [data_format.index(letter) for letter in "HW"]
    sizes, steps, gaps = ([values[d] for d in spatial] for values in (input_sizes, strides, dilations))
    spans = [(taps - 1) * gap + 1 for taps, gap in zip(filter.shape, gaps)]
    margins = pads(padding, explicit_paddings, spatial)
    margins = lax.padtype_to_pads(sizes, spans, steps, padding) if isinstance(margins, str) else margins
    spread = [max((out_backprop.shape[d] - 1) * strides[d] + 1, 0) for d in spatial]
    height, width, depth, features = filter.shape
    groups = input_sizes[data_format.index("C")] // depth
    flipped = filter[::-1, ::-1].reshape(height, width, depth, groups, features // groups).transpose(0, 1, 4, 3, 2)
    return lax.conv_general_dilated(
        out_backprop,
        lax.collapse(flipped, 3, 5),
        (1, 1),
        [(span - 1 - before, n + before - m) for span, (before, _), n, m in zip(spans, margins, sizes, spread)],
        steps,
        gaps,
        (data_format, "HWIO", data_format),
        groups,
    )


def Conv2DBackpropFilter(
    input: Array,
    out_backprop: Array,
    *,
    filter_sizes: Any,
    strides: Any,
    padding: str,
    explicit_paddings: Any,
    data_format: str,
    dilations: Any,
) -> Array:
    geometry = (strides, padding, explicit_paddings, data_format, dilations)
    return transposed(lambda w: convolved(input, w, *geometry), filter_sizes, out_backprop)


def Conv3D(input: Array, filter: Array, *, strides: Any, padding: str, data_format: str, dilations: Any) -> Array:
    return convolved(input, filter, strides, padding, (), data_format, dilations)


def Conv3DBackpropInputV2(
    filter: Array,
    out_backprop: Array,
    *,
    input_sizes: Any,
    strides: Any,
    padding: str,
    data_format: str,
    dilations: Any,
) -> Array:
    geometry = (strides, padding, (), data_format, dilations)
    return transposed(lambda x: convolved(x, filter, *geometry), input_sizes, out_backprop)


def Conv3DBackpropFilterV2(
    input: Array,
    out_backprop: Array,
    *,
    filter_sizes: Any,
    strides: Any,
    padding: str,
    data_format: str,
    dilations: Any,
) -> Array:
    geometry = (strides, padding, (), data_format, dilations)
    return transposed(lambda w: convolved(input, w, *geometry), filter_sizes, out_backprop)


def DepthwiseConv2dNative(
    input: Array, filter: Array, *, strides: Any, padding: str, explicit_paddings: Any, data_format: str, dilations: Any
) -> Array:
    return depthwise(input, filter, strides, padding, explicit_paddings, data_format, dilations)


def DepthwiseConv2dNativeBackpropInput(
    filter: Array,
    out_backprop: Array,
    *,
    input_sizes: Any,
    strides: Any,
    padding: str,
    explicit_paddings: Any,
    data_format: str,
    dilations: Any,
) -> Array:
    geometry = (strides, padding, explicit_paddings, data_format, dilations)
    return transposed(lambda x: depthwise(x, filter, *geometry), input_sizes, out_backprop)


def DepthwiseConv2dNativeBackpropFilter(
    input: Array,
    out_backprop: Array,
    *,
    filter_sizes: Any,
    strides: Any,
    padding: str,
    explicit_paddings: Any,
    data_format: str,
    dilations: Any,
) -> Array:
    geometry = (strides, padding, explicit_paddings, data_format, dilations)
    return transposed(lambda w: depthwise(input, w, *geometry), filter_sizes, out_backprop)


def under_taps(images: Array, taps: Any, strides: Any, rates: Any, padding: str, fill: Any) -> Array:
    """Returns the input cell under each filter tap, as [batch, row, column, tap, channel]."""
    spans = [(count - 1) * rate + 1 for count, rate in zip(taps, rates[1:3])]
    margins = lax.padtype_to_pads(images.shape[1:3], spans, strides[1:3], padding)
    padded = jnp.pad(images, [(0, 0), *margins, (0, 0)], constant_values=fill)
    rows, columns = (
        np.add.outer(np.arange(0, padded.shape[d] - spans[d - 1] + 1, strides[d]), np.arange(taps[d - 1]) * rates[d])
        for d in (1, 2)
    )
    cells = padded[:, rows[:, None, :, None], columns[None, :, None, :]]
    return cells.reshape(*cells.shape[:3], taps[0] * taps[1], images.shape[3])


def Dilation2D(input: Array, filter: Array, *, strides: Any, rates: Any, padding: str) -> Array:
    geometry = (filter.shape[:2], strides, rates, padding)
    sums = under_taps(input, *geometry, 0) + lax.collapse(filter, 0, 2)
    inside = under_taps(jnp.ones((1, *input.shape[1:3], 1), bool), *geometry, False)
    return jnp.where(inside, sums, least(input.dtype)).max(3)


def ExtractImagePatches(images: Array, *, ksizes: Any, strides: Any, rates: Any, padding: str) -> Array:
    return lax.collapse(under_taps(images, ksizes[1:3], strides, rates, padding, 0), 3, 5)
