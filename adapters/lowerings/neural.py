"""Matrix products, convolution and pooling."""

from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import Array, lax


def MatMul(a: Array, b: Array, *, transpose_a: bool, transpose_b: bool) -> Array:
    return jnp.matmul(a.T if transpose_a else a, b.T if transpose_b else b)


def pads(padding: str, explicit_paddings: tuple[int, ...], dimensions: Any) -> Any:
    return [explicit_paddings[2 * d : 2 * d + 2] for d in dimensions] if padding == "EXPLICIT" else padding


def Conv2D(
    input: Array,
    filter: Array,
    *,
    strides: tuple[int, ...],
    padding: str,
    explicit_paddings: tuple[int, ...],
    data_format: str,
    dilations: tuple[int, ...],
) -> Array:
    spatial = [data_format.index(letter) for letter in "HW"]
    return lax.conv_general_dilated(
        input,
        filter,
        [strides[d] for d in spatial],
        pads(padding, explicit_paddings, spatial),
        rhs_dilation=[dilations[d] for d in spatial],
        dimension_numbers=(data_format, "HWIO", data_format),
        feature_group_count=input.shape[data_format.index("C")] // filter.shape[2],
    )


def MaxPool(
    input: Array, *, ksize: tuple[int, ...], strides: tuple[int, ...], padding: str, explicit_paddings: tuple[int, ...]
) -> Array:
    lowest = np.array(-np.inf if jnp.issubdtype(input.dtype, jnp.floating) else np.iinfo(input.dtype).min, input.dtype)
    pooled: Array = lax.reduce_window(
        input, lowest, lax.max, ksize, strides, pads(padding, explicit_paddings, range(4))
    )
    return pooled
