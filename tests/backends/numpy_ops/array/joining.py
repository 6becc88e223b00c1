"""Ops that join several tensors into one, or cut one into several."""

import numpy as np


def Concat(concat_dim, values):
    return np.concatenate(values, concat_dim.item())


def Split(axis, value, num_split):
    return np.split(value, num_split, axis.item())


def SplitV(value, size_splits, axis, num_split):
    sizes = size_splits.ravel().astype(np.int64)
    sizes[sizes < 0] = value.shape[axis.item()] - sizes[sizes >= 0].sum()
    return np.split(value, np.cumsum(sizes)[:-1], axis.item())


def Pack(values, axis):
    return np.stack(values, axis)


def Unpack(value, num, axis):
    return list(np.moveaxis(value, axis, 0))


def ConcatV2(values, axis):
    return np.concatenate(values, axis.item())


def XlaConcatND(inputs, num_concats, paddings):
    piece, rank = inputs[0].shape, len(num_concats)
    grid = np.stack(inputs).reshape(*num_concats, *piece) if rank else inputs[0]
    merged = grid.transpose([d + rank * half for d in range(rank) for half in (0, 1)])
    merged = merged.reshape([ways * size for ways, size in zip(num_concats, piece)])
    return np.asarray(merged[tuple(slice(size - p) for size, p in zip(merged.shape, paddings))])


def XlaSplitND(input, N, num_splits, paddings):
    pieces = [np.pad(input, [(0, p) for p in paddings]) if paddings else input]
    for axis, ways in enumerate(num_splits):
        pieces = [part for piece in pieces for part in np.split(piece, ways, axis)]
    return pieces
