"""Ops that compute with shapes and data formats."""

from typing import Any

import jax.numpy as jnp
from jax import Array

from opconform.adapters.lowerings.static import scalar


def Shape(input: Array, *, out_type: str) -> Array:
    return jnp.array(input.shape, out_type)


def ShapeN(input: list[Array], *, out_type: str) -> list[Array]:
    return [Shape(tensor, out_type=out_type) for tensor in input]


def Size(input: Array, *, out_type: str) -> Array:
    return jnp.array(input.size, out_type)


def Rank(input: Array) -> Array:
    return jnp.array(input.ndim, jnp.int32)


def _aligned(s0: Array, s1: Array) -> list[Array]:
    rank = max(s0.size, s1.size)
    return [jnp.pad(sizes.ravel(), (rank - sizes.size, 0), constant_values=1) for sizes in (s0, s1)]


def BroadcastArgs(s0: Array, s1: Array) -> Array:
    s0, s1 = _aligned(s0, s1)
    return jnp.where(s0 == 1, s1, s0)


def BroadcastGradientArgs(s0: Array, s1: Array) -> list[dict[str, Array]]:
    return [
        {"padded": jnp.flatnonzero(sizes == 1, size=sizes.size).astype(sizes.dtype), "length": jnp.sum(sizes == 1)}
        for sizes in _aligned(s0, s1)
    ]


def ConcatOffset(shape: list[Array], *, concat_dim: Any) -> list[Array]:
    sizes = jnp.stack([jnp.ravel(sizes) for sizes in shape])
    along = sizes[:, scalar(concat_dim)]
    return list(jnp.zeros_like(sizes).at[:, scalar(concat_dim)].set(jnp.cumsum(along, dtype=sizes.dtype) - along))


def DataFormatDimMap(x: Array, *, src_format: str, dst_format: str) -> Array:
    return jnp.array([dst_format.index(letter) for letter in src_format], x.dtype)[x]


def DataFormatVecPermute(x: Array, *, src_format: str, dst_format: str) -> Array:
    if len(x) < len(src_format):
        src_format, dst_format = (letters.replace("N", "").replace("C", "") for letters in (src_format, dst_format))
    return x[jnp.array([src_format.index(letter) for letter in dst_format])]
