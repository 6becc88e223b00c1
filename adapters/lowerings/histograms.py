"""Ops that count the values in each bin."""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array

from opconform.adapters.lowerings.array import scalar


def Bincount(arr: Array, weights: Array, *, size: Any) -> Array:
    """`jnp.bincount` would count negative values as zeros."""
    terms = weights.ravel() if weights.size else jnp.ones(arr.size, weights.dtype)
    return jax.ops.segment_sum(terms, arr.ravel(), scalar(size))


def DenseBincount(input: Array, weights: Array, *, size: Any, binary_output: bool) -> Array:
    if input.ndim < 2:
        bins = Bincount(input, weights, size=size)
    else:
        rows = weights if weights.size else jnp.ones(input.shape, weights.dtype)
        bins = jax.vmap(lambda values, terms: Bincount(values, terms, size=size))(input, rows)
    return jnp.minimum(bins, 1) if binary_output else bins


def HistogramFixedWidth(values: Array, *, value_range: Any, nbins: Any, dtype: str) -> Array:
    (start, end), count = value_range, scalar(nbins)
    if jnp.issubdtype(values.dtype, jnp.integer):
        edges = [start - k * (start - end) // count for k in range(1, count)]  # Rounded up.
    else:
        edges = [
            2 * (start / 2 + k * ((end / 2 - start / 2) / count)) for k in range(1, count)
        ]  # Halves never overflow.
    bins = jnp.searchsorted(np.array(edges, values.dtype), values.ravel(), side="right")
    return jnp.bincount(bins, length=count).astype(dtype)
