"""Ops that read or write the cells that a subscript selects."""

from typing import Any

import jax.numpy as jnp
from jax import Array, lax

from opconform.adapters.lowerings.static import vector


def Slice(input: Array, *, begin: Any, size: Any) -> Array:
    limits = [
        n if length == -1 else start + length for n, start, length in zip(input.shape, vector(begin), vector(size))
    ]
    return lax.slice(input, vector(begin), limits)


def _subscript(begin: Any, end: Any, strides: Any, masks: tuple[int, ...]) -> tuple[Any, ...]:
    begin_mask, end_mask, ellipsis_mask, new_axis_mask, shrink_axis_mask = masks
    subscript: list[Any] = []
    for k, (start, stop, step) in enumerate(zip(vector(begin), vector(end), vector(strides))):
        if ellipsis_mask >> k & 1:
            subscript.append(...)
        elif new_axis_mask >> k & 1:
            subscript.append(None)
        elif shrink_axis_mask >> k & 1:
            subscript.append(start)
        else:
            subscript.append(slice(None if begin_mask >> k & 1 else start, None if end_mask >> k & 1 else stop, step))
    return tuple(subscript)


def StridedSlice(
    input: Array,
    *,
    begin: Any,
    end: Any,
    strides: Any,
    begin_mask: int,
    end_mask: int,
    ellipsis_mask: int,
    new_axis_mask: int,
    shrink_axis_mask: int,
) -> Array:
    masks = (begin_mask, end_mask, ellipsis_mask, new_axis_mask, shrink_axis_mask)
    return input[_subscript(begin, end, strides, masks)]


def StridedSliceGrad(
    dy: Array,
    *,
    shape: Any,
    begin: Any,
    end: Any,
    strides: Any,
    begin_mask: int,
    end_mask: int,
    ellipsis_mask: int,
    new_axis_mask: int,
    shrink_axis_mask: int,
) -> Array:
    masks = (begin_mask, end_mask, ellipsis_mask, new_axis_mask, shrink_axis_mask)
    return jnp.zeros(shape, dy.dtype).at[_subscript(begin, end, strides, masks)].set(dy)


def TensorStridedSliceUpdate(
    input: Array,
    value: Array,
    *,
    begin: Any,
    end: Any,
    strides: Any,
    begin_mask: int,
    end_mask: int,
    ellipsis_mask: int,
    new_axis_mask: int,
    shrink_axis_mask: int,
) -> Array:
    masks = (begin_mask, end_mask, ellipsis_mask, new_axis_mask, shrink_axis_mask)
    return input.at[_subscript(begin, end, strides, masks)].set(value)
