"""Ops that put a tensor's elements in another order."""

from typing import Any

import jax.numpy as jnp
from jax import Array

from opconform.adapters.lowerings.static import vector


def Transpose(x: Array, *, perm: Any) -> Array:
    return jnp.transpose(x, vector(perm))


def ConjugateTranspose(x: Array, *, perm: Any) -> Array:
    return jnp.conj(Transpose(x, perm=perm))


def Reverse(tensor: Array, *, dims: Any) -> Array:
    return jnp.flip(tensor, [d for d, flag in enumerate(vector(dims)) if flag])


def ReverseV2(tensor: Array, *, axis: Any) -> Array:
    return jnp.flip(tensor, axis)


def ReverseSequence(input: Array, seq_lengths: Array, *, seq_dim: int, batch_dim: int) -> Array:
    rows = jnp.moveaxis(input, (batch_dim, seq_dim), (0, 1))
    steps, lengths = jnp.arange(rows.shape[1]), seq_lengths.ravel()[:, None]
    sources = jnp.where(steps < lengths, lengths - 1 - steps, steps)
    return jnp.moveaxis(rows[jnp.arange(len(rows))[:, None], sources], (0, 1), (batch_dim, seq_dim))


def Roll(input: Array, shift: Array, *, axis: Any) -> Array:
    return jnp.roll(input, shift, axis)
