"""Ops that send elements or slices to the places that indices name."""

from collections.abc import Callable

from opconform.reference.acceptable import ANY, Element, Number, OneOf, either
from opconform.reference.bounds.ordering import maximum, minimum
from opconform.reference.engine.forms import ByIndex
from opconform.reference.sums import total
from opconform.spec import DType, Index, Shape, Tensor
from opconform.spec.functions.indexing import index_rows
from opconform.spec.tensor import indices as every_index


def ScatterNd(indices: Tensor, updates: Tensor, T: DType) -> ByIndex:
    sent_to = _updates_by_index(indices, updates)

    def output(index: Index) -> Element:
        sent = sent_to(index)
        if T.is_bool:
            return OneOf((True, False)) if sum(sent) > 1 else any(sent)
        return total(sent, T) if sent else T.zero

    return output


def TensorScatterAdd(tensor: Tensor, indices: Tensor, updates: Tensor, T: DType) -> ByIndex:
    return _updated(tensor, indices, updates, lambda old, sent: total([old, *sent], T))


def TensorScatterSub(tensor: Tensor, indices: Tensor, updates: Tensor, T: DType) -> ByIndex:
    return _updated(tensor, indices, updates, lambda old, sent: total([old, *(-x for x in sent)], T))


def TensorScatterMax(tensor: Tensor, indices: Tensor, updates: Tensor, T: DType) -> ByIndex:
    return _updated(tensor, indices, updates, lambda old, sent: maximum([old, *sent], T))


def TensorScatterMin(tensor: Tensor, indices: Tensor, updates: Tensor, T: DType) -> ByIndex:
    return _updated(tensor, indices, updates, lambda old, sent: minimum([old, *sent], T))


def TensorScatterUpdate(tensor: Tensor, indices: Tensor, updates: Tensor) -> ByIndex:
    return _updated(tensor, indices, updates, lambda old, sent: either(reversed(sent)))


def _updated(
    tensor: Tensor, indices: Tensor, updates: Tensor, combine: Callable[[Number, list[Number]], Element]
) -> ByIndex:
    """Returns `tensor` with each element combined with its updates. An element that gets none is copied."""
    sent_to = _updates_by_index(indices, updates)
    return lambda index: combine(tensor[index], sent) if (sent := sent_to(index)) else tensor[index]


def _updates_by_index(indices: Tensor, updates: Tensor) -> Callable[[Index], list[Number]]:
    """Returns a function from an output index to its updates, in order. An index out of range updates nothing."""
    depth = indices.shape[-1]
    senders: dict[Index, list[Index]] = {}
    for place, row in zip(every_index(indices.shape[:-1]), index_rows(indices)):
        senders.setdefault(row, []).append(place)
    if not updates.ndim:  # One scalar may stand for every update.
        return lambda index: [updates[0]] * len(senders.get(index[:depth], ()))
    return lambda index: [updates[place + index[depth:]] for place in senders.get(index[:depth], ())]


def SparseToDense(sparse_indices: Tensor, sparse_values: Tensor, default_value: Tensor, table: Shape) -> ByIndex:
    is_shared = sparse_values.size == 1
    given = {row: sparse_values[0 if is_shared else k] for k, row in enumerate(index_rows(sparse_indices, table))}
    return lambda index: given.get(index, default_value[0])


def DynamicStitch(indices: list[Tensor], data: list[Tensor]) -> ByIndex:
    latest = {
        row: (part, place) for rows, part in zip(indices, data) for place, row in zip(every_index(rows.shape), rows)
    }

    def output(index: Index) -> Element:
        if index[0] not in latest:
            return ANY
        part, place = latest[index[0]]
        return part[place + index[1:]]

    return output
