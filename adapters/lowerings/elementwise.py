"""Elementwise ops."""

import jax.numpy as jnp
from jax import Array


def AddV2(x: Array, y: Array) -> Array:
    return x + y


def FloorMod(x: Array, y: Array) -> Array:
    return jnp.mod(x, y)


def Maximum(x: Array, y: Array) -> Array:
    return jnp.maximum(x, y)


def Neg(x: Array) -> Array:
    return -x


def Tanh(x: Array) -> Array:
    return jnp.tanh(x)


def Cast(x: Array, *, DstT: str) -> Array:
    return (x if DstT.startswith("complex") else jnp.real(x)).astype(DstT)
