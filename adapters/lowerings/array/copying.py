"""Ops that copy or repeat elements in their order."""

from typing import Any

import jax.numpy as jnp
from jax import Array, lax

from opconform.adapters.lowerings.static import scalar, vector


def Identity(input: Array) -> Array:
    return input


def IdentityN(input: list[Array]) -> list[Array]:
    return input


def Snapshot(input: Array) -> Array:
    return jnp.copy(input)


def StopGradient(input: Array) -> Array:
    return lax.stop_gradient(input)


def EnsureShape(input: Array) -> Array:
    return input


def Reshape(tensor: Array, *, shape: Any) -> Array:
    return jnp.reshape(tensor, shape)


def ExpandDims(input: Array, *, axis: Any) -> Array:
    return jnp.expand_dims(input, scalar(axis))


def Squeeze(input: Array, *, axis: tuple[int, ...]) -> Array:
    return jnp.squeeze(input, axis or None)


def Tile(input: Array, *, multiples: Any) -> Array:
    return jnp.tile(input, multiples)


def BroadcastTo(input: Array, *, shape: Any) -> Array:
    return jnp.broadcast_to(input, vector(shape))


def Fill(value: Array, *, dims: Any) -> Array:
    return jnp.full(dims, value.reshape(()))


def ZerosLike(x: Array) -> Array:
    return jnp.zeros_like(x)


def OnesLike(x: Array) -> Array:
    return jnp.ones_like(x)
