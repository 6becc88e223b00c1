"""Ops on the diagonals of matrices, through NumPy's views of them."""

import numpy as np


def Diag(diagonal):
    return np.diagflat(diagonal).reshape(diagonal.shape * 2)


def DiagPart(input):
    half = list(range(input.ndim // 2))
    return np.einsum(input, half * 2, half).copy()


def MatrixBandPart(input, num_lower, num_upper):
    lower, upper = (min(count.item(), sum(input.shape)) for count in (num_lower, num_upper))
    band = input if lower < 0 else np.triu(input, -lower)
    return band if upper < 0 else np.tril(band, upper)


def _views(matrices, packed, k, align):
    """Pairs a writable view of each diagonal of the band with the part of `packed` that holds it."""
    offsets = range(k.flat[0].item(), k.flat[-1].item() + 1)[::-1]
    rows = np.moveaxis(packed, -2, 0) if len(offsets) > 1 else [packed]
    for offset, row in zip(offsets, rows):
        view = np.diagonal(matrices, offset, -2, -1)
        view.flags.writeable = True
        on_right = align.startswith("RIGHT") if offset > 0 else align.endswith("RIGHT")
        yield view, row[..., row.shape[-1] - view.shape[-1] :] if on_right else row[..., : view.shape[-1]]


def MatrixSetDiag(input, diagonal):
    return MatrixSetDiagV3(input, diagonal, np.array(0))


def MatrixSetDiagV3(input, diagonal, k, align="LEFT_LEFT"):
    output = input.copy()
    for view, row in _views(output, diagonal, k, align) if output.size else ():
        view[...] = row
    return output


def MatrixDiag(diagonal):
    return MatrixSetDiag(np.zeros((*diagonal.shape, diagonal.shape[-1]), diagonal.dtype), diagonal)


def MatrixDiagV3(diagonal, k, num_rows, num_cols, padding_value, align="LEFT_LEFT"):
    low, high, rows, cols = k.flat[0].item(), k.flat[-1].item(), num_rows.item(), num_cols.item()
    nearest, length = sorted([low, 0, high])[1], diagonal.shape[-1]
    if rows == cols == -1:
        rows = cols = length + abs(nearest)
    rows = length + max(-nearest, 0) if rows == -1 else rows
    cols = length + max(nearest, 0) if cols == -1 else cols
    shape = (*diagonal.shape[: -1 - (low < high)], rows, cols)
    return MatrixSetDiagV3(np.full(shape, padding_value.reshape(()), diagonal.dtype), diagonal, k, align)


def MatrixDiagPart(input):
    return np.diagonal(input, 0, -2, -1).copy()


def MatrixDiagPartV3(input, k, padding_value, align="LEFT_LEFT"):
    low, high = k.flat[0].item(), k.flat[-1].item()
    *batch, length = np.diagonal(input, sorted([low, 0, high])[1], -2, -1).shape
    output = np.full((*batch, *[high - low + 1] * (low < high), length), padding_value.reshape(()), input.dtype)
    for view, row in _views(input.copy(), output, k, align):
        row[...] = view
    return output


MatrixDiagV2, MatrixDiagPartV2, MatrixSetDiagV2 = MatrixDiagV3, MatrixDiagPartV3, MatrixSetDiagV3
