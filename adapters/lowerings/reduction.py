"""Reductions, scans and segment ops."""

import functools
import math
from typing import Callable

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array, lax

from opconform.adapters.lowerings.static import scalar, vector


def widened(x: Array) -> Array:
    """Returns a 16-bit float as float32. A lowering that spells out a sum by itself must accumulate so (ruling 14)."""
    return x.astype(jnp.float32) if x.dtype in (jnp.float16, jnp.bfloat16) else x


def _kept(x: Array) -> "jax.typing.DTypeLike | None":
    """Returns the `dtype` argument that keeps JAX from widening an integer result. Floats get JAX's own default."""
    return x.dtype if jnp.issubdtype(x.dtype, jnp.integer) else None


def Sum(input: Array, *, axis: object, keep_dims: bool) -> Array:
    return jnp.sum(input, vector(axis), _kept(input), keepdims=keep_dims)


def Prod(input: Array, *, axis: object, keep_dims: bool) -> Array:
    return jnp.prod(input, vector(axis), _kept(input), keepdims=keep_dims)


def Mean(input: Array, *, axis: object, keep_dims: bool) -> Array:
    if not jnp.issubdtype(input.dtype, jnp.integer):
        return jnp.mean(input, vector(axis), keepdims=keep_dims)
    count = math.prod(input.shape[d] for d in vector(axis))
    return integer_mean(Sum(input, axis=axis, keep_dims=keep_dims), jnp.array(count))


def integer_mean(sums: Array, counts: Array) -> Array:
    """Divides in 64 bits, since a count need not fit the dtype of the sums."""
    wide = jnp.uint64 if jnp.issubdtype(sums.dtype, jnp.unsignedinteger) else jnp.int64
    return lax.div(sums.astype(wide), counts.astype(wide)).astype(sums.dtype)


def EuclideanNorm(input: Array, *, axis: object, keep_dims: bool) -> Array:
    squares = Sum(jnp.real(widened(input) * jnp.conj(input)), axis=axis, keep_dims=keep_dims)
    if not jnp.issubdtype(input.dtype, jnp.integer):
        return jnp.sqrt(squares).astype(input.dtype)
    root = jnp.sqrt(squares.astype(jnp.float64)).astype(input.dtype)
    return jnp.where(root > squares // jnp.maximum(root, 1), root - 1, root)  # The float may have been rounded up.


def Max(input: Array, *, axis: object, keep_dims: bool) -> Array:
    neutral = jnp.iinfo(input.dtype).min if jnp.issubdtype(input.dtype, jnp.integer) else -math.inf
    return jnp.max(input, vector(axis), keepdims=keep_dims, initial=jnp.array(neutral, input.dtype))


def Min(input: Array, *, axis: object, keep_dims: bool) -> Array:
    neutral = jnp.iinfo(input.dtype).max if jnp.issubdtype(input.dtype, jnp.integer) else math.inf
    return jnp.min(input, vector(axis), keepdims=keep_dims, initial=jnp.array(neutral, input.dtype))


def All(input: Array, *, axis: object, keep_dims: bool) -> Array:
    return jnp.all(input, vector(axis), keepdims=keep_dims)


def Any(input: Array, *, axis: object, keep_dims: bool) -> Array:
    return jnp.any(input, vector(axis), keepdims=keep_dims)


def AddN(inputs: list[Array]) -> Array:
    return functools.reduce(jnp.add, inputs)


def Cumsum(x: Array, *, axis: object, exclusive: bool, reverse: bool) -> Array:
    dim = scalar(axis) % x.ndim
    sums = lax.cumsum(x, dim, reverse)
    return _shifted(sums, dim, reverse, 0) if exclusive else sums


def Cumprod(x: Array, *, axis: object, exclusive: bool, reverse: bool) -> Array:
    dim = scalar(axis) % x.ndim
    products = lax.cumprod(x, dim, reverse)
    return _shifted(products, dim, reverse, 1) if exclusive else products


def CumulativeLogsumexp(x: Array, *, axis: object, exclusive: bool, reverse: bool) -> Array:
    dim = scalar(axis) % x.ndim
    logs = lax.cumlogsumexp(x, dim, reverse)
    return _shifted(logs, dim, reverse, -math.inf) if exclusive else logs


def _shifted(scan: Array, dim: int, reverse: bool, neutral: float) -> Array:
    shift = [((-1, 1, 0) if reverse else (1, -1, 0)) if d == dim else (0, 0, 0) for d in range(scan.ndim)]
    return lax.pad(scan, jnp.array(neutral, scan.dtype), shift)


def SegmentSum(data: Array, *, segment_ids: object) -> Array:
    return _sorted_segments(jax.ops.segment_sum, data, segment_ids)


def SegmentProd(data: Array, *, segment_ids: object) -> Array:
    return _sorted_segments(jax.ops.segment_prod, data, segment_ids)


def SegmentMean(data: Array, *, segment_ids: object) -> Array:
    sums = SegmentSum(data, segment_ids=segment_ids)
    counts = jnp.broadcast_to(jnp.maximum(_segment_sizes(data, segment_ids), 1), sums.shape)
    return integer_mean(sums, counts) if jnp.issubdtype(data.dtype, jnp.integer) else sums / counts.astype(data.dtype)


def SegmentMax(data: Array, *, segment_ids: object) -> Array:
    return jnp.where(_segment_sizes(data, segment_ids), _sorted_segments(jax.ops.segment_max, data, segment_ids), 0)


def SegmentMin(data: Array, *, segment_ids: object) -> Array:
    return jnp.where(_segment_sizes(data, segment_ids), _sorted_segments(jax.ops.segment_min, data, segment_ids), 0)


def _sorted_segments(combine: Callable[..., Array], data: Array, segment_ids: object) -> Array:
    ids = vector(segment_ids)
    return combine(data, np.array(ids, int), max(ids, default=-1) + 1, indices_are_sorted=True)


def _segment_sizes(data: Array, segment_ids: object) -> "np.typing.NDArray[np.intp]":
    """Returns the number of slices in each segment, in a shape that broadcasts over the result."""
    return np.bincount(np.array(vector(segment_ids), int)).reshape(-1, *[1] * (data.ndim - 1))


def UnsortedSegmentSum(data: Array, segment_ids: Array, *, num_segments: object) -> Array:
    return _unsorted_segments(jax.ops.segment_sum, data, segment_ids, num_segments)


def UnsortedSegmentProd(data: Array, segment_ids: Array, *, num_segments: object) -> Array:
    return _unsorted_segments(jax.ops.segment_prod, data, segment_ids, num_segments)


def UnsortedSegmentMax(data: Array, segment_ids: Array, *, num_segments: object) -> Array:
    maxima = _unsorted_segments(jax.ops.segment_max, data, segment_ids, num_segments)
    return maxima if jnp.issubdtype(data.dtype, jnp.integer) else _or(jnp.finfo(data.dtype).min, maxima, segment_ids)


def UnsortedSegmentMin(data: Array, segment_ids: Array, *, num_segments: object) -> Array:
    minima = _unsorted_segments(jax.ops.segment_min, data, segment_ids, num_segments)
    return minima if jnp.issubdtype(data.dtype, jnp.integer) else _or(jnp.finfo(data.dtype).max, minima, segment_ids)


def _unsorted_segments(combine: Callable[..., Array], data: Array, ids: Array, num_segments: object) -> Array:
    return combine(data.reshape(ids.size, *data.shape[ids.ndim :]), ids.ravel(), scalar(num_segments))


def _or(limit: "jax.typing.ArrayLike", result: Array, ids: Array) -> Array:
    """Puts `limit` in the empty segments, where JAX puts an infinity."""
    sizes = UnsortedSegmentSum(jnp.ones(ids.shape, int), ids, num_segments=len(result))
    return jnp.where(sizes.reshape(len(result), *[1] * (result.ndim - 1)), result, limit)
