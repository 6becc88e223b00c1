"""Ops that make positions and evenly spaced values, or turn positions into another form."""

import numpy as np

from numpy_ops import narrow, wide


def Range(start, limit, delta):
    if start.dtype.kind in "iu":
        return np.array(range(start.item(), limit.item(), delta.item()), start.dtype)
    first, last, step = (wide(x).reshape(()) for x in (start, limit, delta))
    return narrow(first + np.arange(max(0, int(np.ceil((last - first) / step)))) * step, start.dtype)


def LinSpace(start, stop, num):
    return narrow(np.linspace(wide(start).reshape(()), wide(stop).reshape(()), num.item()), start.dtype)


def OneHot(indices, depth, on_value, off_value, axis):
    is_on = np.moveaxis(np.equal.outer(indices, np.arange(depth.item())), -1, axis)
    return np.where(is_on, on_value.reshape(()), off_value.reshape(()))


def InvertPermutation(x):
    return np.argsort(x.ravel()).astype(x.dtype)


def UnravelIndex(indices, dims):
    rows = np.unravel_index(indices, dims.ravel()) if dims.size else []
    return np.array(rows, indices.dtype).reshape(dims.size, *indices.shape)
