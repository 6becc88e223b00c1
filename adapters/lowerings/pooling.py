"""Pooling and its gradients."""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array, lax

from opconform.adapters.lowerings.convolution import least, pads, transposed
from opconform.adapters.lowerings.reduction import widened


def MaxPool(input: Array, *, ksize: Any, strides: Any, padding: str, explicit_paddings: Any) -> Array:
    margins = pads(padding, explicit_paddings, range(input.ndim))
    pooled: Array = lax.reduce_window(input, least(input.dtype), lax.max, ksize, strides, margins)
    return pooled


def MaxPoolV2(input: Array, *, ksize: Any, strides: Any, padding: str) -> Array:
    return MaxPool(input, ksize=ksize, strides=strides, padding=padding, explicit_paddings=())


MaxPool3D = MaxPoolV2


def with_positions(input: Array, ksize: Any, strides: Any, margins: Any) -> Any:
    """Returns each window's maximum and its first row-major position. Padding gets a position past the end."""

    def larger(a: Any, b: Any) -> Any:
        keeps = (a[0] > b[0]) | jnp.isnan(a[0]) | ((a[0] == b[0]) & (a[1] < b[1]))
        return lax.select(keeps, a[0], b[0]), lax.select(keeps, a[1], b[1])

    positions = jnp.arange(input.size, dtype=np.int64).reshape(input.shape)
    start = (least(input.dtype), np.int64(input.size))
    return lax.reduce_window((input, positions), start, larger, ksize, strides, margins)


def MaxPoolWithArgmax(
    input: Array, *, ksize: Any, strides: Any, padding: str, Targmax: str, include_batch_in_index: bool
) -> list[Array]:
    output, positions = with_positions(input, ksize, strides, padding)
    image = input.shape[1] * input.shape[2] * input.shape[3]
    return [output, (positions if include_batch_in_index else positions % image).astype(Targmax)]


def MaxPoolGrad(
    orig_input: Array, grad: Array, *, ksize: Any, strides: Any, padding: str, explicit_paddings: Any
) -> Array:
    if orig_input.dtype == grad.dtype and jnp.issubdtype(grad.dtype, jnp.floating):
        geometry = {"ksize": ksize, "strides": strides, "padding": padding, "explicit_paddings": explicit_paddings}
        result: Array = jax.vjp(lambda x: MaxPool(x, **geometry), orig_input)[1](grad)[0]
        return result
    # JAX differentiates neither integers nor one dtype by another.
    _, positions = with_positions(orig_input, ksize, strides, pads(padding, explicit_paddings, range(orig_input.ndim)))
    return jnp.zeros(orig_input.size, grad.dtype).at[positions].add(grad).reshape(orig_input.shape)


def MaxPool3DGrad(orig_input: Array, grad: Array, *, ksize: Any, strides: Any, padding: str) -> Array:
    return MaxPoolGrad(orig_input, grad, ksize=ksize, strides=strides, padding=padding, explicit_paddings=())


def AvgPool(value: Array, *, ksize: Any, strides: Any, padding: str) -> Array:
    def sums(x: Array) -> Array:
        result: Array = lax.reduce_window(x, np.zeros((), x.dtype), lax.add, ksize, strides, padding)
        return result

    wide = widened(value)
    return (sums(wide) / sums(jnp.ones(value.shape, np.int32)).astype(wide.dtype)).astype(value.dtype)


def AvgPool3D(input: Array, *, ksize: Any, strides: Any, padding: str) -> Array:
    return AvgPool(input, ksize=ksize, strides=strides, padding=padding)


def AvgPoolGrad(grad: Array, *, orig_input_shape: Any, ksize: Any, strides: Any, padding: str) -> Array:
    return transposed(lambda x: AvgPool(x, ksize=ksize, strides=strides, padding=padding), orig_input_shape, grad)


AvgPool3DGrad = AvgPoolGrad
