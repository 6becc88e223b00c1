"""Ops that extend each dimension at both ends."""

from typing import Any

import jax.numpy as jnp
from jax import Array, lax


def Pad(input: Array, *, paddings: Any) -> Array:
    return PadV2(input, jnp.zeros((), input.dtype), paddings=paddings)


def PadV2(input: Array, constant_values: Array, *, paddings: Any) -> Array:
    return lax.pad(input, constant_values.reshape(()), [(before, after, 0) for before, after in paddings])


def MirrorPad(input: Array, *, paddings: Any, mode: str) -> Array:
    return jnp.pad(input, paddings, mode.lower()) if paddings else input


def MirrorPadGrad(input: Array, *, paddings: Any, mode: str) -> Array:
    for axis, (before, after) in enumerate(paddings):
        if before or after:
            size, rows = input.shape[axis] - before - after, jnp.moveaxis(input, axis, 0)
            sources = jnp.pad(jnp.arange(size), (before, after), mode.lower())
            input = jnp.moveaxis(jnp.zeros_like(rows[:size]).at[sources].add(rows), 0, axis)
    return input
