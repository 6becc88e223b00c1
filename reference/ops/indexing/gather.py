"""Ops that read or write the places that an index tensor names."""

from collections.abc import Callable
from functools import partial

from opconform.reference.acceptable import Element, Number
from opconform.reference.engine.forms import ByIndex
from opconform.reference.ops.arithmetic.basic import AddV2, subtract
from opconform.reference.rounding import flushing
from opconform.spec import DType, Index, Tensor
from opconform.spec.functions.indexing import is_inside


def GatherV2(params: Tensor, indices: Tensor, dim: int, batch: int) -> ByIndex:
    end = dim + indices.ndim - batch

    def output(index: Index) -> Element:
        taken = indices[index[:batch] + index[dim:end]]
        return params[*index[:dim], taken, *index[end:]]

    return output


def Gather(params: Tensor, indices: Tensor) -> ByIndex:
    return GatherV2(params, indices, dim=0, batch=0)


def GatherNd(params: Tensor, indices: Tensor, Tparams: DType) -> ByIndex:
    batch = indices.ndim - 1

    def output(index: Index) -> Element:
        taken = indices.line(index[:batch], batch)
        return params[*taken, *index[batch:]] if is_inside(taken, params.shape) else Tparams.zero

    return output


def InplaceUpdate(x: Tensor, i: Tensor, v: Tensor) -> ByIndex:
    return _update_rows(x, i, v, lambda old, new: new)


def InplaceAdd(x: Tensor, i: Tensor, v: Tensor, T: DType) -> ByIndex:
    return _update_rows(x, i, v, lambda *pair: flushing(partial(AddV2, T=T), pair, (T, T)))


def InplaceSub(x: Tensor, i: Tensor, v: Tensor, T: DType) -> ByIndex:
    return _update_rows(x, i, v, lambda *pair: flushing(partial(subtract, T=T), pair, (T, T)))


def _update_rows(x: Tensor, i: Tensor, v: Tensor, combine: Callable[[Number, Number], Element]) -> ByIndex:
    source = {row: k for k, row in enumerate(i)}

    def output(index: Index) -> Element:
        if index[0] not in source:
            return x[index]
        return combine(x[index], v[source[index[0]], *index[1:]])

    return output
