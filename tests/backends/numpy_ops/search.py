"""Searches, set operations and histograms."""

import numpy as np

from numpy_ops import narrow, wide


def ArgMax(input, dimension, output_type):
    return np.argmax(wide(input), dimension.item()).astype(output_type)


def TopKV2(input, k, sorted, index_type):
    order = input.shape[-1] - 1 - np.argsort(wide(input)[..., ::-1], kind="stable")[..., ::-1][..., : k.item()]
    return [np.take_along_axis(input, order, -1), order.astype(index_type)]


def Unique(x, out_idx):
    _, first, inverse = np.unique(wide(x).ravel(), return_index=True, return_inverse=True, equal_nan=False)
    order = np.argsort(first)
    return [x.ravel()[first[order]], np.argsort(order)[inverse].astype(out_idx)]


def ArgMin(input, dimension, output_type):
    return np.argmin(wide(input), dimension.item()).astype(output_type)


def InTopKV2(predictions, targets, k):
    ranked = -np.sort(-predictions, 1)  # NaN comes last.
    own = predictions[np.arange(targets.size), targets.ravel()]
    if not 0 < k.item() <= ranked.shape[1]:
        return np.full(targets.size, k.item() > 0)
    bar = ranked[:, k.item() - 1]
    return (own >= bar) | np.isnan(bar)


def NthElement(input, n, reverse):
    place = input.shape[-1] - 1 - n.item() if reverse else n.item()
    return narrow(np.partition(wide(input), place)[..., place], input.dtype)


def _search(sorted_inputs, values, side, out_type):
    rows = [np.searchsorted(row, sought, side) for row, sought in zip(wide(sorted_inputs), wide(values))]
    return np.array(rows, out_type).reshape(values.shape)


def LowerBound(sorted_inputs, values, out_type):
    return _search(sorted_inputs, values, "left", out_type)


def UpperBound(sorted_inputs, values, out_type):
    return _search(sorted_inputs, values, "right", out_type)


def Bucketize(input, boundaries):
    exact = object if input.dtype == np.int64 else np.float64
    places = np.searchsorted(np.array(boundaries, np.float32).astype(exact), input.astype(exact), "right")
    return np.asarray(np.where(input != input, 0, places), np.int32)


def UniqueWithCounts(x, out_idx):
    y, idx = UniqueV2(x, np.array([]), out_idx)
    return [y, idx, np.bincount(idx).astype(out_idx)]


def UniqueV2(x, axis, out_idx):
    x, dim = np.atleast_1d(x), axis.item() if axis.size else 0
    slices = np.moveaxis(x, dim, 0) + np.zeros((), x.dtype)  # Adding zero makes -0 into +0.
    width = slices[:1].nbytes
    kind = f"u{width}" if width in (1, 2, 4, 8) else f"V{width}"
    keys = np.frombuffer(slices.tobytes(), kind) if width else np.zeros(len(slices))
    _, first, inverse = np.unique(keys, return_index=True, return_inverse=True)
    order = np.argsort(first)
    return [np.take(x, first[order], dim), np.argsort(order)[inverse].astype(out_idx)]


def ListDiff(x, y, out_idx):
    idx = np.flatnonzero(~np.isin(wide(x), wide(y)))
    return [x.ravel()[idx], idx.astype(out_idx)]


def Bincount(arr, size, weights):
    return DenseBincount(arr.ravel(), size, weights.ravel(), False)


def DenseBincount(input, size, weights, binary_output):
    values = np.atleast_2d(input)
    terms = weights.reshape(values.shape) if weights.size else np.ones(values.shape, weights.dtype)
    bins, counted = np.zeros((len(values), size.item()), weights.dtype), (values >= 0) & (values < size.item())
    (np.maximum if binary_output else np.add).at(bins, (np.nonzero(counted)[0], values[counted]), terms[counted])
    return bins if input.ndim == 2 else bins[0]


def HistogramFixedWidth(values, value_range, nbins, dtype):
    widen = wide if values.dtype.kind == "f" else lambda x: x.astype(object)
    (start, end), count = widen(value_range), nbins.item()
    bins = (np.clip(widen(values.ravel()), start, end) - start) * count // (end - start)
    return np.bincount(np.minimum(bins.astype(int), count - 1), minlength=count).astype(dtype)
