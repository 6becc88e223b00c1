"""Convolution and pooling."""

import itertools

from opconform.reference.acceptable import Element
from opconform.reference.forms import ByIndex
from opconform.reference.ordering import maximum
from opconform.reference.sums import dot
from opconform.spec import DType, Index, Tensor
from opconform.spec.windows import Window, arranged


def Conv2D(
    input: Tensor,
    filter: Tensor,
    window: tuple[Window, ...],
    channels: int,
    data_format: str,
    T: DType,
    precision: str | None,
) -> ByIndex:
    rows, columns = arranged(window, data_format, "HW")
    depth, features = filter.shape[2:]
    features_per_group = features // (channels // depth)
    channels_last = data_format == "NHWC"

    def output(index: Index) -> Element:
        n, i, j, feature = index if channels_last else arranged(index, data_format, "NHWC")
        first = feature // features_per_group * depth
        group = slice(first, first + depth)
        patch = []
        for h, w in itertools.product(rows.cells(i), columns.cells(j)):
            if 0 <= h < rows.length and 0 <= w < columns.length:
                patch += input.block((n, h, w, group) if channels_last else (n, group, h, w))
            else:
                patch += [0] * depth
        return dot(patch, filter.block((slice(None), slice(None), slice(None), feature)), T, precision)

    return output


def MaxPool(input: Tensor, window: tuple[Window, ...], T: DType) -> ByIndex:
    def output(index: Index) -> Element:
        spans = [w.cells(k) for w, k in zip(window, index)]
        return maximum(input.block(tuple([slice(max(span.start, 0), span.stop) for span in spans])), T)

    return output
