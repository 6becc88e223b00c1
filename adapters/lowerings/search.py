"""Ops that find or count elements by their order or equality."""

import functools
import math
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array, lax

from opconform.adapters.lowerings.static import scalar, vector


def ArgMax(input: Array, *, dimension: Any, output_type: str) -> Array:
    return jnp.argmax(input, scalar(dimension)).astype(output_type)


def ArgMin(input: Array, *, dimension: Any, output_type: str) -> Array:
    return jnp.argmin(input, scalar(dimension)).astype(output_type)


def TopKV2(input: Array, *, k: Any, index_type: str) -> tuple[Array, Array]:
    values, indices = lax.top_k(input, scalar(k))
    return values, indices.astype(index_type)


def InTopKV2(predictions: Array, targets: Array, *, k: Any) -> Array:
    own = jnp.take_along_axis(predictions, targets.reshape(targets.size, 1), 1)
    return jnp.sum(predictions > own, 1) < scalar(k)


def NthElement(input: Array, *, n: Any, reverse: bool) -> Array:
    return jnp.sort(input, descending=reverse)[..., scalar(n)]


def LowerBound(sorted_inputs: Array, values: Array, *, out_type: str) -> Array:
    return jax.vmap(functools.partial(jnp.searchsorted, side="left"))(sorted_inputs, values).astype(out_type)


def UpperBound(sorted_inputs: Array, values: Array, *, out_type: str) -> Array:
    return jax.vmap(functools.partial(jnp.searchsorted, side="right"))(sorted_inputs, values).astype(out_type)


def Bucketize(input: Array, *, boundaries: tuple[float, ...]) -> Array:
    edges = np.array(boundaries, np.float32).tolist()
    if jnp.issubdtype(input.dtype, jnp.integer):  # Each boundary becomes the first integer that reaches it.
        limits = jnp.iinfo(input.dtype)
        edges = [math.ceil(max(edge, limits.min)) for edge in edges if edge <= limits.max]
    return jnp.searchsorted(np.array(edges, input.dtype), input, side="right").astype(jnp.int32)


def Unique(x: Array, *, out_idx: str) -> tuple[dict[str, Array], Array]:
    return UniqueWithCounts(x, out_idx=out_idx)[:2]


def UniqueWithCounts(x: Array, *, out_idx: str) -> tuple[dict[str, Array], Array, dict[str, Array]]:
    x = x.ravel()
    values, first, inverse, counts = jnp.unique(x, True, True, True, size=x.size, equal_nan=False)
    order, length = jnp.argsort(jnp.where(counts > 0, first, x.size)), jnp.count_nonzero(counts)
    y, count = ({"padded": padded[order], "length": length} for padded in (values, counts.astype(out_idx)))
    return y, jnp.argsort(order)[inverse].astype(out_idx), count


def UniqueV2(x: Array, *, axis: Any, out_idx: str) -> tuple[dict[str, Array], Array]:
    """`jnp.unique` would sort with one key for each element of a slice. This loop sorts by one at a time."""
    x, dim = jnp.atleast_1d(x), (*vector(axis), 0)[0]
    places = jnp.arange(x.shape[dim])

    def refine(first: Array, column: Array) -> tuple[Array, None]:
        """`first` holds, for each slice, the index of the first slice that equals it in the keys so far."""
        order = jnp.lexsort((column, first))
        differs = (first[order] != jnp.roll(first[order], 1)) | (column[order] != jnp.roll(column[order], 1))
        return first.at[order].set(order[lax.cummax(jnp.where(differs, places, 0))]), None

    first = jnp.zeros_like(places)
    if x.size:
        first, _ = lax.scan(refine, first, jnp.moveaxis(x, dim, -1).reshape(-1, places.size))
    is_first = first == places
    y = jnp.take(x, jnp.flatnonzero(is_first, size=places.size), dim)
    idx = (jnp.cumsum(is_first) - 1)[first].astype(out_idx)
    return {"padded": y, "length": jnp.array(x.shape).at[dim].set(is_first.sum())}, idx


def ListDiff(x: Array, y: Array, *, out_idx: str) -> list[dict[str, Array]]:
    kept = jnp.isin(x.ravel(), y, invert=True)
    idx = jnp.flatnonzero(kept, size=x.size)
    return [{"padded": padded, "length": kept.sum()} for padded in (x.ravel()[idx], idx.astype(out_idx))]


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
