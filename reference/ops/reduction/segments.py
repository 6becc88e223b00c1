"""Ops that combine the slices of a tensor that share an id."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from opconform.reference.acceptable import Element, Number
from opconform.reference.bounds.means_and_norms import mean
from opconform.reference.bounds.ordering import maximum, minimum
from opconform.reference.bounds.products import product
from opconform.reference.engine.forms import ByIndex, Sized
from opconform.reference.sums import total
from opconform.spec import DType, Index, Tensor
from opconform.spec.tensor import position_of

_Combine = Callable[[Sequence[Number], DType], Element]


def SegmentSum(data: Tensor, segment_ids: Tensor, T: DType) -> Sized:
    return _sorted(total, 0, data, segment_ids, T)


def SegmentProd(data: Tensor, segment_ids: Tensor, T: DType) -> Sized:
    return _sorted(product, 1, data, segment_ids, T)


def SegmentMean(data: Tensor, segment_ids: Tensor, T: DType) -> Sized:
    return _sorted(mean, 0, data, segment_ids, T)


def SegmentMax(data: Tensor, segment_ids: Tensor, T: DType) -> Sized:
    return _sorted(maximum, 0, data, segment_ids, T)


def SegmentMin(data: Tensor, segment_ids: Tensor, T: DType) -> Sized:
    return _sorted(minimum, 0, data, segment_ids, T)


def UnsortedSegmentSum(data: Tensor, segment_ids: Tensor, T: DType) -> ByIndex:
    return _by_segment(total, 0, data, segment_ids, segment_ids.ndim, T)


def UnsortedSegmentProd(data: Tensor, segment_ids: Tensor, T: DType) -> ByIndex:
    return _by_segment(product, 1, data, segment_ids, segment_ids.ndim, T)


def UnsortedSegmentMax(data: Tensor, segment_ids: Tensor, T: DType) -> ByIndex:
    return _by_segment(maximum, T.min, data, segment_ids, segment_ids.ndim, T)


def UnsortedSegmentMin(data: Tensor, segment_ids: Tensor, T: DType) -> ByIndex:
    return _by_segment(minimum, T.max, data, segment_ids, segment_ids.ndim, T)


def _sorted(combine: _Combine, empty: Number, data: Tensor, ids: Tensor, T: DType) -> Sized:
    return Sized((max(ids, default=-1) + 1, *data.shape[1:]), _by_segment(combine, empty, data, ids, 1, T))


def _by_segment(combine: _Combine, empty: Number, data: Tensor, ids: Tensor, rank: int, T: DType) -> ByIndex:
    """There is one id for each index into the first `rank` dimensions of data. No output index has a negative one."""
    inner = data.shape[rank:]
    starts: defaultdict[int, list[int]] = defaultdict(list)
    for k, segment in enumerate(ids):
        starts[segment].append(k * data.size // ids.size)

    def output(index: Index) -> Element:
        offset = position_of(index[1:], inner)
        terms = [data[start + offset] for start in starts[index[0]]]
        return combine(terms, T) if terms else empty

    return output
