"""The forward result that the gradient of max pooling takes as an input."""

from collections.abc import Sequence

import numpy as np

from opconform.spec.dtypes import Array, dtype_of
from opconform.spec.tensor import Tensor
from opconform.spec.windows import Window


def window_maxima(array: Array, window: Sequence[Window]) -> Array:
    """The first maximum or NaN of each window, so that every machine picks the same zero. Floats become float64."""
    with np.errstate(invalid="ignore"):  # Signalling NaNs.
        array = array.astype(np.float64) if dtype_of(array).is_float else array
    for axis, w in enumerate(window):
        if w.taps > 1 or w.stride > 1:
            cells = np.add.outer(np.arange(w.outputs) * w.stride - w.before, np.arange(w.taps))
            rivals = array.take(cells, axis, mode="clip")  # The edge stands in for the padding.
            array = np.take_along_axis(rivals, rivals.argmax(axis + 1, keepdims=True), axis + 1).squeeze(axis + 1)
    return array


def maxima_of(source: Tensor, window: Sequence[Window]) -> Array:
    return window_maxima(np.array(list(source), source.dtype.numpy).reshape(source.shape), window)


def holds_maxima(pooled: Tensor, source: Tensor, window: Sequence[Window]) -> bool:
    maxima = maxima_of(source, window).ravel().tolist() if pooled.size else []
    return all(a == b or (a != a and b != b) for a, b in zip(pooled, maxima))
