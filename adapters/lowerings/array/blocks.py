"""Ops that move blocks of spatial cells into the channels or the batch, and back."""

import math
from typing import Any

import jax.numpy as jnp
from jax import Array

from opconform.adapters.lowerings.static import vector


def SpaceToDepth(input: Array, *, block_size: int, data_format: str) -> Array:
    n, h, w, c = (input.shape[data_format.index(letter)] for letter in "NHWC")
    b, h, w = block_size, h // block_size, w // block_size
    if data_format == "NHWC":
        return input.reshape(n, h, b, w, b, c).transpose(0, 1, 3, 2, 4, 5).reshape(n, h, w, b * b * c)
    return input.reshape(n, c, h, b, w, b).transpose(0, 3, 5, 1, 2, 4).reshape(n, b * b * c, h, w)


def DepthToSpace(input: Array, *, block_size: int, data_format: str) -> Array:
    n, h, w, c = (input.shape[data_format.index(letter)] for letter in "NHWC")
    b, c = block_size, c // block_size**2
    if data_format == "NHWC":
        return input.reshape(n, h, w, b, b, c).transpose(0, 1, 3, 2, 4, 5).reshape(n, h * b, w * b, c)
    return input.reshape(n, b, b, c, h, w).transpose(0, 3, 4, 1, 5, 2).reshape(n, c, h * b, w * b)


def SpaceToBatchND(input: Array, *, block_shape: Any, paddings: Any) -> Array:
    block = vector(block_shape)
    m = len(block)
    batch, rest = input.shape[0], input.shape[1 + m :]
    padded = jnp.pad(input, [(0, 0), *paddings, *[(0, 0)] * len(rest)])
    grid = [size // b for size, b in zip(padded.shape[1:], block)]
    split = padded.reshape(batch, *(size for pair in zip(grid, block) for size in pair), *rest)
    return jnp.moveaxis(split, range(2, 2 * m + 1, 2), range(m)).reshape(batch * math.prod(block), *grid, *rest)


def BatchToSpaceND(input: Array, *, block_shape: Any, crops: Any) -> Array:
    block = vector(block_shape)
    m = len(block)
    batch, sizes = input.shape[0] // math.prod(block), [size * b for size, b in zip(input.shape[1:], block)]
    split = jnp.moveaxis(input.reshape(*block, batch, *input.shape[1:]), range(m), range(2, 2 * m + 1, 2))
    kept = [slice(start, size - end) for size, (start, end) in zip(sizes, crops)]
    return split.reshape(batch, *sizes, *input.shape[1 + m :])[(slice(None), *kept)]


def SpaceToBatch(input: Array, *, paddings: Any, block_size: int) -> Array:
    return SpaceToBatchND(input, block_shape=(block_size, block_size), paddings=paddings)


def BatchToSpace(input: Array, *, crops: Any, block_size: int) -> Array:
    return BatchToSpaceND(input, block_shape=(block_size, block_size), crops=crops)
