"""Ops that turn positions into one-hot vectors, an inverse permutation or coordinates."""

from opconform.reference.engine.forms import ByIndex, vector
from opconform.spec import Shape, Tensor
from opconform.spec.tensor import index_at


def OneHot(indices: Tensor, on_value: Tensor, off_value: Tensor, dim: int) -> ByIndex:
    return lambda index: on_value[0] if indices[index[:dim] + index[dim + 1 :]] == index[dim] else off_value[0]


def InvertPermutation(x: Tensor) -> ByIndex:
    y = [0] * x.size
    for i, target in enumerate(x):
        y[target] = i
    return vector(y)


def UnravelIndex(indices: Tensor, dims: Shape) -> ByIndex:
    return lambda index: index_at(indices[index[1:]], dims)[index[0]]
