"""Ops that describe, rearrange or index tensors."""

from typing import Any

import jax
import jax.numpy as jnp
from jax import Array


def scalar(value: Any) -> int:
    return int(value[0] if isinstance(value, tuple) else value)


def vector(value: Any) -> tuple[int, ...]:
    return value if isinstance(value, tuple) else (value,)


def Shape(input: Array, *, out_type: str) -> Array:
    return jnp.array(input.shape, out_type)


def ShapeN(input: list[Array], *, out_type: str) -> list[Array]:
    return [Shape(tensor, out_type=out_type) for tensor in input]


def ConcatOffset(shape: list[Array], *, concat_dim: Any) -> list[Array]:
    sizes = jnp.stack([jnp.ravel(sizes) for sizes in shape])
    along = sizes[:, scalar(concat_dim)]
    return list(jnp.zeros_like(sizes).at[:, scalar(concat_dim)].set(jnp.cumsum(along, dtype=sizes.dtype) - along))


def ConcatV2(values: list[Array], *, axis: Any) -> Array:
    return jnp.concatenate(values, scalar(axis))


def XlaConcatND(inputs: list[Array], *, num_concats: tuple[int, ...], paddings: tuple[int, ...]) -> Array:
    for axis, ways in reversed(list(enumerate(num_concats))):
        inputs = [jnp.concatenate(inputs[k : k + ways], axis) for k in range(0, len(inputs), ways)]
    return inputs[0][tuple(slice(size - padding) for size, padding in zip(inputs[0].shape, paddings))]


def XlaSplitND(input: Array, *, num_splits: tuple[int, ...], paddings: tuple[int, ...]) -> list[Array]:
    pieces = [jnp.pad(input, [(0, padding) for padding in paddings]) if paddings else input]
    for axis, ways in enumerate(num_splits):
        pieces = [part for piece in pieces for part in jnp.split(piece, ways, axis)]
    return pieces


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
    return input[tuple(subscript)]


def DataFormatDimMap(x: Array, *, src_format: str, dst_format: str) -> Array:
    return jnp.array([dst_format.index(letter) for letter in src_format], x.dtype)[x]


def DataFormatVecPermute(x: Array, *, src_format: str, dst_format: str) -> Array:
    if len(x) < len(src_format):
        src_format, dst_format = (letters.replace("N", "").replace("C", "") for letters in (src_format, dst_format))
    return x[jnp.array([src_format.index(letter) for letter in dst_format])]


def GatherV2(params: Array, indices: Array, *, axis: Any, batch_dims: int) -> Array:
    batch = batch_dims + indices.ndim if batch_dims < 0 else batch_dims
    inner_axis = scalar(axis) % params.ndim - batch

    def take(params: Array, indices: Array) -> Array:
        return jnp.take(params, indices, inner_axis)

    batched = take
    for _ in range(batch):
        batched = jax.vmap(batched)
    return batched(params, indices)


def InplaceUpdate(x: Array, i: Array, v: Array) -> Array:
    return x.at[i.ravel()].set(v)


def InplaceAdd(x: Array, i: Array, v: Array) -> Array:
    return x.at[i.ravel()].add(v)


def InplaceSub(x: Array, i: Array, v: Array) -> Array:
    return x.at[i.ravel()].subtract(v)
