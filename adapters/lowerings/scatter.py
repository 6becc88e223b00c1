"""Ops that read or write the places that indices name."""

import math
from typing import Any, Callable

import jax.numpy as jnp
import numpy as np
from jax import Array, lax

from opconform.adapters.lowerings.array import vector


def Gather(params: Array, indices: Array) -> Array:
    return jnp.take(params, indices, 0)


def GatherNd(params: Array, indices: Array, *, bad_indices_policy: str) -> Array:
    *batch, depth = indices.shape
    if not params.size:  # lax.gather needs a slice to take.
        return jnp.zeros((*batch, *params.shape[depth:]), params.dtype)
    leading, rest = tuple(range(depth)), tuple(range(len(batch), len(batch) + params.ndim - depth))
    dimensions, sizes = lax.GatherDimensionNumbers(rest, leading, leading), (1,) * depth + params.shape[depth:]
    mode = "fill" if bad_indices_policy == "IGNORE" else "clip"
    return lax.gather(params, indices, dimensions, sizes, mode=mode, fill_value=0)


def scattered(scatter: Callable[..., Array], tensor: Array, indices: Array, updates: Array) -> Array:
    leading, rest = tuple(range(indices.shape[-1])), tuple(range(indices.ndim - 1, updates.ndim))
    return scatter(tensor, indices, updates, lax.ScatterDimensionNumbers(rest, leading, leading), mode="drop")


def ScatterNd(indices: Array, updates: Array, *, shape: Any) -> Array:
    add = lax.scatter_max if updates.dtype == bool else lax.scatter_add
    return scattered(add, jnp.zeros(vector(shape), updates.dtype), indices, updates)


def TensorScatterAdd(tensor: Array, indices: Array, updates: Array) -> Array:
    return scattered(lax.scatter_add, tensor, indices, updates)


def TensorScatterSub(tensor: Array, indices: Array, updates: Array) -> Array:
    return scattered(lax.scatter_sub, tensor, indices, updates)


def TensorScatterMax(tensor: Array, indices: Array, updates: Array) -> Array:
    return scattered(lax.scatter_max, tensor, indices, updates)


def TensorScatterMin(tensor: Array, indices: Array, updates: Array) -> Array:
    return scattered(lax.scatter_min, tensor, indices, updates)


def TensorScatterUpdate(tensor: Array, indices: Array, updates: Array) -> Array:
    return scattered(lax.scatter, tensor, indices, updates)


def SparseToDense(sparse_indices: Array, sparse_values: Array, default_value: Array, *, output_shape: Any) -> Array:
    rows = sparse_indices if sparse_indices.ndim == 2 else sparse_indices.reshape(-1, 1)
    dense = jnp.full(vector(output_shape), default_value.reshape(()))
    return scattered(lax.scatter, dense, rows, jnp.broadcast_to(sparse_values, rows.shape[:1]))


def DynamicStitch(indices: list[Array], data: list[Array], *, known_indices: Any) -> Array:
    """A scatter has no order among equal indices, so this gathers the last slice of each row."""
    rest = data[0].shape[indices[0].ndim :]
    slices = jnp.concatenate([part.reshape(math.prod(rows.shape), *rest) for rows, part in zip(indices, data)])
    latest = {int(row): k for k, row in enumerate(np.concatenate([np.ravel(rows) for rows in known_indices]))}
    return slices[np.array([latest.get(row, 0) for row in range(max(latest, default=-1) + 1)], int)]
