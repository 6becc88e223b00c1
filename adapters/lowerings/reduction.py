"""Ops that combine or search the elements along some dimensions."""

from typing import Any

import jax
import jax.numpy as jnp
from jax import Array, lax

from opconform.adapters.lowerings.array import scalar, vector


def Sum(input: Array, *, axis: Any, keep_dims: bool) -> Array:
    return jnp.sum(input, vector(axis), input.dtype, keepdims=keep_dims)


def Cumsum(x: Array, *, axis: Any, exclusive: bool, reverse: bool) -> Array:
    axis = scalar(axis) % x.ndim
    sums = lax.cumsum(x, axis, reverse)
    if not exclusive:
        return sums
    shift = [((-1, 1, 0) if reverse else (1, -1, 0)) if d == axis else (0, 0, 0) for d in range(x.ndim)]
    return lax.pad(sums, jnp.zeros((), x.dtype), shift)


def ArgMax(input: Array, *, dimension: Any, output_type: str) -> Array:
    return jnp.argmax(input, scalar(dimension)).astype(output_type)


def TopKV2(input: Array, *, k: Any, index_type: str) -> tuple[Array, Array]:
    values, indices = lax.top_k(input, scalar(k))
    return values, indices.astype(index_type)


def Unique(x: Array, *, out_idx: str) -> tuple[dict[str, Array], Array]:
    x = x.ravel()
    values, first, inverse, counts = jnp.unique(x, True, True, True, size=x.size, equal_nan=False)
    order = jnp.argsort(jnp.where(counts > 0, first, x.size))
    return {"padded": values[order], "length": jnp.count_nonzero(counts)}, jnp.argsort(order)[inverse].astype(out_idx)


def Softmax(logits: Array) -> Array:
    return jax.nn.softmax(logits)
