"""Ops that compute with shapes and data formats."""

import numpy as np


def Size(input, out_type):
    return np.array(np.size(input), out_type)


def Rank(input):
    return np.array(np.ndim(input), np.int32)


def _aligned(s0, s1):
    rank = max(s0.size, s1.size)
    return [np.concatenate([np.ones(rank - s.size, s.dtype), s.ravel()]) for s in (s0, s1)]


def BroadcastArgs(s0, s1):
    s0, s1 = _aligned(s0, s1)
    return np.where(s0 == 1, s1, s0)


def BroadcastGradientArgs(s0, s1):
    return [np.flatnonzero(s == 1).astype(s.dtype) for s in _aligned(s0, s1)]


def Shape(input, out_type):
    return np.array(input.shape, out_type)


def ShapeN(input, out_type):
    return [Shape(tensor, out_type) for tensor in input]


def ConcatOffset(concat_dim, shape):
    sizes = np.stack([sizes.ravel() for sizes in shape])
    offsets = np.zeros_like(sizes)
    offsets[1:, concat_dim.item()] = np.cumsum(sizes[:-1, concat_dim.item()])
    return list(offsets)


def DataFormatDimMap(x, src_format, dst_format):
    return np.array([dst_format.index(letter) for letter in src_format], x.dtype)[x]


def DataFormatVecPermute(x, src_format, dst_format):
    rows = dict(zip([c for c in src_format if len(x) == len(src_format) or c not in "NC"], x))
    return np.stack([rows[c] for c in dst_format if c in rows])
