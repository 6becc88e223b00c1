"""Ops that make positions and evenly spaced values, or turn positions into another form."""

from typing import Any

import jax
import jax.numpy as jnp
from jax import Array

from opconform.adapters.lowerings.static import scalar, vector


def Range(start: Array, *, known_start: Any, limit: Any, delta: Any) -> Array:
    return jnp.arange(vector(known_start)[0], vector(limit)[0], vector(delta)[0], start.dtype)


def LinSpace(start: Array, stop: Array, *, num: Any) -> Array:
    return jnp.linspace(start.reshape(()), stop.reshape(()), scalar(num), dtype=start.dtype)


def OneHot(indices: Array, on_value: Array, off_value: Array, *, depth: Any, axis: int) -> Array:
    is_on = jax.nn.one_hot(indices, scalar(depth), dtype=bool, axis=axis)
    return jnp.where(is_on, on_value.reshape(()), off_value.reshape(()))


def InvertPermutation(x: Array) -> Array:
    return jnp.zeros(x.size, x.dtype).at[x.ravel()].set(jnp.arange(x.size, dtype=x.dtype))


def UnravelIndex(indices: Array, *, dims: Any) -> Array:
    rows = jnp.unravel_index(indices, vector(dims))
    return jnp.array(rows, indices.dtype).reshape(len(rows), *indices.shape)
