"""Ops that choose elements by a condition or a label."""

import jax.numpy as jnp
from jax import Array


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
