"""Ops that read or write the diagonals of matrices."""

import math
from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import Array

from opconform.adapters.lowerings.static import scalar, vector


def Diag(diagonal: Array) -> Array:
    return jnp.diag(diagonal.ravel()).reshape(diagonal.shape * 2)


def DiagPart(input: Array) -> Array:
    half = input.shape[: input.ndim // 2]
    return jnp.diagonal(input.reshape(math.prod(half), math.prod(half))).reshape(half)  # type: ignore[no-any-return]


def MatrixBandPart(input: Array, num_lower: Array, num_upper: Array) -> Array:
    d = jnp.arange(input.shape[-1]) - jnp.arange(input.shape[-2])[:, None]
    inside = ((num_lower < 0) | (-d <= num_lower)) & ((num_upper < 0) | (d <= num_upper))
    return jnp.where(inside, input, jnp.zeros_like(input))


def band_cells(rows: int, columns: int, k: Any, align: str) -> tuple[tuple[int, ...], Any, Any]:
    """Returns the shape of one packed band, and the indices of its cells in that band and in the matrix."""
    d = np.arange(vector(k)[-1], vector(k)[0] - 1, -1)
    top, left = np.maximum(-d, 0), np.maximum(d, 0)
    lengths = np.minimum(rows - top, columns - left)
    longest = int(lengths.max())
    starts = (longest - lengths) * np.where(d < 0, align.endswith("RIGHT"), align.startswith("RIGHT"))
    which, step = np.nonzero(np.arange(longest) < lengths[:, None])
    cells = (..., top[which] + step, left[which] + step)
    if len(d) == 1:
        return (longest,), (..., step), cells
    return (len(d), longest), (..., which, starts[which] + step), cells


def MatrixDiag(diagonal: Array) -> Array:
    return jnp.vectorize(jnp.diag, signature="(n)->(n,n)")(diagonal)  # type: ignore[no-any-return]


def MatrixDiagV2(diagonal: Array, padding_value: Array, *, k: Any, num_rows: Any, num_cols: Any) -> Array:
    return MatrixDiagV3(diagonal, padding_value, k=k, num_rows=num_rows, num_cols=num_cols, align="LEFT_LEFT")


def MatrixDiagV3(diagonal: Array, padding_value: Array, *, k: Any, num_rows: Any, num_cols: Any, align: str) -> Array:
    low, high, given = vector(k)[0], vector(k)[-1], (scalar(num_rows), scalar(num_cols))
    least = (diagonal.shape[-1] - min(high, 0), diagonal.shape[-1] + max(low, 0))
    matrix = [max(least)] * 2 if given == (-1, -1) else [n if size == -1 else size for n, size in zip(least, given)]
    background = jnp.full((*diagonal.shape[: -1 if low == high else -2], *matrix), padding_value.reshape(()))
    return MatrixSetDiagV3(background, diagonal, k=k, align=align)


def MatrixSetDiag(input: Array, diagonal: Array) -> Array:
    return MatrixSetDiagV2(input, diagonal, k=0)


def MatrixSetDiagV2(input: Array, diagonal: Array, *, k: Any) -> Array:
    return MatrixSetDiagV3(input, diagonal, k=k, align="LEFT_LEFT")


def MatrixSetDiagV3(input: Array, diagonal: Array, *, k: Any, align: str) -> Array:
    _, slots, cells = band_cells(input.shape[-2], input.shape[-1], k, align)
    return input.at[cells].set(diagonal[slots])


def MatrixDiagPart(input: Array) -> Array:
    return jnp.diagonal(input, axis1=-2, axis2=-1)  # type: ignore[no-any-return]


def MatrixDiagPartV2(input: Array, padding_value: Array, *, k: Any) -> Array:
    return MatrixDiagPartV3(input, padding_value, k=k, align="LEFT_LEFT")


def MatrixDiagPartV3(input: Array, padding_value: Array, *, k: Any, align: str) -> Array:
    packed, slots, cells = band_cells(input.shape[-2], input.shape[-1], k, align)
    return jnp.full((*input.shape[:-2], *packed), padding_value.reshape(())).at[slots].set(input[cells])
