"""Ops that extend each dimension at both ends."""

import numpy as np

from numpy_ops import narrow, wide


def Pad(input, paddings):
    return PadV2(input, paddings, np.zeros((), input.dtype))


def PadV2(input, paddings, constant_values):
    pairs = paddings.tolist()
    output = np.full([n + sum(pair) for n, pair in zip(input.shape, pairs)], constant_values.reshape(()), input.dtype)
    output[tuple(slice(before, before + n) for n, (before, _) in zip(input.shape, pairs))] = input
    return output


def MirrorPad(input, paddings, mode):
    return np.pad(input, paddings, mode.lower()) if input.ndim else input


def MirrorPadGrad(input, paddings, mode):
    shape = tuple(np.subtract(input.shape, paddings.sum(1)).astype(int))
    sources = MirrorPad(np.arange(np.prod(shape, dtype=int)).reshape(shape), paddings, mode)
    terms = wide(input)
    sums = np.zeros(shape, terms.dtype)
    np.add.at(sums.reshape(-1), sources.ravel(), terms.ravel())
    return narrow(sums, input.dtype)
