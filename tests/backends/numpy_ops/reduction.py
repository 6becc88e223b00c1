"""Reductions, scans and segment ops."""

import math

import numpy as np

from numpy_ops import narrow, wide
from opconform.spec import dtype_of


def _reduce(ufunc, x, axis, keep_dims, **options):
    return np.asarray(ufunc.reduce(x, tuple(axis.ravel()), x.dtype, keepdims=keep_dims, **options))


def _divided(sums, counts):
    if sums.dtype.kind not in "iu":
        return sums / counts
    exact, counts = sums.astype(object), counts.astype(object)
    return np.asarray(np.frompyfunc(lambda a, n: -(-a // n) if a < 0 else a // n, 2, 1)(exact, counts), sums.dtype)


def Prod(input, axis, keep_dims):
    return narrow(_reduce(np.multiply, wide(input), axis, keep_dims), input.dtype)


def Mean(input, axis, keep_dims):
    count = math.prod(input.shape[d] for d in axis.ravel())
    return narrow(_divided(_reduce(np.add, wide(input), axis, keep_dims), np.array(count)), input.dtype)


def EuclideanNorm(input, axis, keep_dims):
    x = wide(input)
    squares = _reduce(np.add, np.asarray((x * x.conj()).real), axis, keep_dims)
    if dtype_of(input).is_integer:
        return np.array([math.isqrt(max(n, 0)) for n in squares.ravel().tolist()], input.dtype).reshape(squares.shape)
    return narrow(np.sqrt(squares), input.dtype)


def Max(input, axis, keep_dims):
    T = dtype_of(input)
    return narrow(_reduce(np.maximum, wide(input), axis, keep_dims, initial=-np.inf if T.is_float else T.min), T.numpy)


def Min(input, axis, keep_dims):
    T = dtype_of(input)
    return narrow(_reduce(np.minimum, wide(input), axis, keep_dims, initial=np.inf if T.is_float else T.max), T.numpy)


def All(input, axis, keep_dims):
    return _reduce(np.logical_and, input, axis, keep_dims)


def Any(input, axis, keep_dims):
    return _reduce(np.logical_or, input, axis, keep_dims)


def AddN(inputs):
    return np.asarray(sum(inputs[1:], inputs[0]))


def _scan(ufunc, x, axis, exclusive, reverse):
    """Scans in the storage precision, so that the bounds meet real rounding errors."""
    terms = np.moveaxis(x, axis.item(), 0)[:: -1 if reverse else 1]
    scan = ufunc.accumulate(terms, 0, terms.dtype)
    scan = np.concatenate([np.full_like(scan[:1], ufunc.identity), scan[:-1]]) if exclusive else scan
    return np.moveaxis(scan[:: -1 if reverse else 1], 0, axis.item())


def Cumprod(x, axis, exclusive, reverse):
    return _scan(np.multiply, x, axis, exclusive, reverse)


def CumulativeLogsumexp(x, axis, exclusive, reverse):
    return _scan(np.logaddexp, x, axis, exclusive, reverse)


def _segments(ufunc, empty, data, ids, count):
    """Returns each segment's result in the wide type, and the number of slices in each segment."""
    rows = wide(data).reshape(ids.size, *data.shape[ids.ndim :])
    order = np.argsort(ids.ravel(), kind="stable")[np.count_nonzero(ids < 0) :]
    present, starts, sizes = np.unique(ids.ravel()[order], return_index=True, return_counts=True)
    result, counts = np.full((count, *rows.shape[1:]), empty, rows.dtype), np.ones(count, int)
    result[present], counts[present] = ufunc.reduceat(rows[order], starts, 0, rows.dtype), sizes
    return result, counts.reshape(count, *[1] * (rows.ndim - 1))


def _sorted(ufunc, empty, data, ids):
    return _segments(ufunc, empty, data, ids.ravel(), ids.max(initial=-1) + 1)


def SegmentSum(data, segment_ids):
    return narrow(_sorted(np.add, 0, data, segment_ids)[0], data.dtype)


def SegmentProd(data, segment_ids):
    return narrow(_sorted(np.multiply, 1, data, segment_ids)[0], data.dtype)


def SegmentMax(data, segment_ids):
    return narrow(_sorted(np.maximum, 0, data, segment_ids)[0], data.dtype)


def SegmentMin(data, segment_ids):
    return narrow(_sorted(np.minimum, 0, data, segment_ids)[0], data.dtype)


def SegmentMean(data, segment_ids):
    return narrow(_divided(*_sorted(np.add, 0, data, segment_ids)), data.dtype)


def UnsortedSegmentSum(data, segment_ids, num_segments):
    return narrow(_segments(np.add, 0, data, segment_ids, num_segments.item())[0], data.dtype)


def UnsortedSegmentProd(data, segment_ids, num_segments):
    return narrow(_segments(np.multiply, 1, data, segment_ids, num_segments.item())[0], data.dtype)


def UnsortedSegmentMax(data, segment_ids, num_segments):
    return narrow(_segments(np.maximum, dtype_of(data).min, data, segment_ids, num_segments.item())[0], data.dtype)


def UnsortedSegmentMin(data, segment_ids, num_segments):
    return narrow(_segments(np.minimum, dtype_of(data).max, data, segment_ids, num_segments.item())[0], data.dtype)


def Sum(input, axis, keep_dims):
    x = wide(input)
    return narrow(np.asarray(x.sum(tuple(axis.ravel()), x.dtype, keepdims=keep_dims)), input.dtype)


def Cumsum(x, axis, exclusive, reverse):
    terms = np.moveaxis(wide(x), axis.item(), 0)[:: -1 if reverse else 1]
    sums = np.cumsum(terms, 0, terms.dtype)
    sums = np.concatenate([np.zeros_like(sums[:1]), sums[:-1]]) if exclusive else sums
    return narrow(np.moveaxis(sums[:: -1 if reverse else 1], 0, axis.item()), x.dtype)
