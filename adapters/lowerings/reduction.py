"""Ops that combine the elements along some dimensions, or those of several tensors."""

import functools
import math

import jax
import jax.numpy as jnp
from jax import Array, lax

from opconform.adapters.lowerings.array import scalar, vector


def Sum(input: Array, *, axis: object, keep_dims: bool) -> Array:
    return jnp.sum(input, vector(axis), input.dtype, keepdims=keep_dims)


def Prod(input: Array, *, axis: object, keep_dims: bool) -> Array:
    return jnp.prod(input, vector(axis), input.dtype, keepdims=keep_dims)


def Mean(input: Array, *, axis: object, keep_dims: bool) -> Array:
    if not jnp.issubdtype(input.dtype, jnp.integer):
        return jnp.mean(input, vector(axis), keepdims=keep_dims)
    count = math.prod(input.shape[d] for d in vector(axis))
    return integer_mean(Sum(input, axis=axis, keep_dims=keep_dims), jnp.array(count))


def integer_mean(sums: Array, counts: Array) -> Array:
    """In 64 bits, since a count need not fit the type of the sums."""
    wide = jnp.uint64 if jnp.issubdtype(sums.dtype, jnp.unsignedinteger) else jnp.int64
    return lax.div(sums.astype(wide), counts.astype(wide)).astype(sums.dtype)


def EuclideanNorm(input: Array, *, axis: object, keep_dims: bool) -> Array:
    squares = Sum(jnp.real(input * jnp.conj(input)), axis=axis, keep_dims=keep_dims)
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


def Softmax(logits: Array) -> Array:
    return jax.nn.softmax(logits)
