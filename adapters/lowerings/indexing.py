"""Ops that read or write the elements that indices, a condition or labels select."""

import math
from typing import Any, Callable

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array, lax

from opconform.adapters.lowerings.static import scalar, vector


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
    updates = jnp.broadcast_to(updates, indices.shape[:-1] + tensor.shape[indices.shape[-1] :])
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


def Select(condition: Array, x: Array, y: Array) -> Array:
    leading = () if condition.size == 1 else condition.shape
    return jnp.where(condition.reshape(leading + (1,) * (x.ndim - len(leading))), x, y)


def SelectV2(condition: Array, t: Array, e: Array) -> Array:
    return jnp.where(condition, t, e)


def Where(condition: Array) -> dict[str, Array]:
    return {"padded": jnp.argwhere(condition, size=condition.size), "length": jnp.count_nonzero(condition)}


def DynamicPartition(data: Array, partitions: Array, *, num_partitions: int) -> list[dict[str, Array]]:
    labels, slices = partitions.ravel(), data.reshape(partitions.size, *data.shape[partitions.ndim :])
    order, counts = jnp.argsort(labels, stable=True), jnp.bincount(labels, length=num_partitions)
    starts = jnp.cumsum(counts) - counts
    places = order.at[starts[:, None] + jnp.arange(labels.size)].get(mode="clip")
    return [{"padded": padded, "length": length} for padded, length in zip(slices[places], counts)]
