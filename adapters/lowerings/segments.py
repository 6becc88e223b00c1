"""Ops that combine the slices of a tensor that share an id."""

from typing import Any, Callable

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array

from opconform.adapters.lowerings.array import scalar, vector
from opconform.adapters.lowerings.reduction import integer_mean


def SegmentSum(data: Array, *, segment_ids: Any) -> Array:
    return _sorted_segments(jax.ops.segment_sum, data, segment_ids)


def SegmentProd(data: Array, *, segment_ids: Any) -> Array:
    return _sorted_segments(jax.ops.segment_prod, data, segment_ids)


def SegmentMean(data: Array, *, segment_ids: Any) -> Array:
    sums = SegmentSum(data, segment_ids=segment_ids)
    counts = jnp.broadcast_to(jnp.maximum(_segment_sizes(data, segment_ids), 1), sums.shape)
    return integer_mean(sums, counts) if jnp.issubdtype(data.dtype, jnp.integer) else sums / counts.astype(data.dtype)


def SegmentMax(data: Array, *, segment_ids: Any) -> Array:
    return jnp.where(_segment_sizes(data, segment_ids), _sorted_segments(jax.ops.segment_max, data, segment_ids), 0)


def SegmentMin(data: Array, *, segment_ids: Any) -> Array:
    return jnp.where(_segment_sizes(data, segment_ids), _sorted_segments(jax.ops.segment_min, data, segment_ids), 0)


def _sorted_segments(combine: Callable[..., Array], data: Array, segment_ids: Any) -> Array:
    ids = vector(segment_ids)
    return combine(data, np.array(ids, int), max(ids, default=-1) + 1, indices_are_sorted=True)


def _segment_sizes(data: Array, segment_ids: Any) -> Any:
    """In a shape that broadcasts over the result."""
    return np.bincount(np.array(vector(segment_ids), int)).reshape(-1, *[1] * (data.ndim - 1))


def UnsortedSegmentSum(data: Array, segment_ids: Array, *, num_segments: Any) -> Array:
    return _unsorted_segments(jax.ops.segment_sum, data, segment_ids, num_segments)


def UnsortedSegmentProd(data: Array, segment_ids: Array, *, num_segments: Any) -> Array:
    return _unsorted_segments(jax.ops.segment_prod, data, segment_ids, num_segments)


def UnsortedSegmentMax(data: Array, segment_ids: Array, *, num_segments: Any) -> Array:
    maxima = _unsorted_segments(jax.ops.segment_max, data, segment_ids, num_segments)
    return maxima if jnp.issubdtype(data.dtype, jnp.integer) else _or(jnp.finfo(data.dtype).min, maxima, segment_ids)


def UnsortedSegmentMin(data: Array, segment_ids: Array, *, num_segments: Any) -> Array:
    minima = _unsorted_segments(jax.ops.segment_min, data, segment_ids, num_segments)
    return minima if jnp.issubdtype(data.dtype, jnp.integer) else _or(jnp.finfo(data.dtype).max, minima, segment_ids)


def _unsorted_segments(combine: Callable[..., Array], data: Array, ids: Array, num_segments: Any) -> Array:
    return combine(data.reshape(ids.size, *data.shape[ids.ndim :]), ids.ravel(), scalar(num_segments))


def _or(limit: Any, result: Array, ids: Array) -> Array:
    """With `limit` in the empty segments, where JAX puts an infinity."""
    sizes = UnsortedSegmentSum(jnp.ones(ids.shape, int), ids, num_segments=len(result))
    return jnp.where(sizes.reshape(len(result), *[1] * (result.ndim - 1)), result, limit)
