"""Ops that join several tensors into one, or cut one into several."""

from typing import Any

import jax.numpy as jnp
from jax import Array, lax

from opconform.adapters.lowerings.static import scalar, vector


def ConcatV2(values: list[Array], *, axis: Any) -> Array:
    return jnp.concatenate(values, scalar(axis))


def Concat(values: list[Array], *, concat_dim: Any) -> Array:
    return ConcatV2(values, axis=concat_dim)


def Split(value: Array, *, axis: Any, num_split: int) -> list[Array]:
    return jnp.split(value, num_split, scalar(axis))


def SplitV(value: Array, *, size_splits: Any, axis: Any) -> list[Array]:
    left = value.shape[scalar(axis)] - sum(size for size in vector(size_splits) if size != -1)
    return list(lax.split(value, [left if size == -1 else size for size in vector(size_splits)], scalar(axis)))


def Pack(values: list[Array], *, axis: int) -> Array:
    return jnp.stack(values, axis)


def Unpack(value: Array, *, axis: int) -> list[Array]:
    return list(jnp.unstack(value, axis=axis))


def XlaConcatND(inputs: list[Array], *, num_concats: tuple[int, ...], paddings: tuple[int, ...]) -> Array:
    for axis, ways in reversed(list(enumerate(num_concats))):
        inputs = [jnp.concatenate(inputs[k : k + ways], axis) for k in range(0, len(inputs), ways)]
    return inputs[0][tuple(slice(size - padding) for size, padding in zip(inputs[0].shape, paddings))]


def XlaSplitND(input: Array, *, num_splits: tuple[int, ...], paddings: tuple[int, ...]) -> list[Array]:
    pieces = [jnp.pad(input, [(0, padding) for padding in paddings]) if paddings else input]
    for axis, ways in enumerate(num_splits):
        pieces = [part for piece in pieces for part in jnp.split(piece, ways, axis)]
    return pieces
