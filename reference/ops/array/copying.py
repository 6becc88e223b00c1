"""Ops that copy or repeat elements in their order."""

from opconform.reference.acceptable import Element, Number
from opconform.reference.engine.forms import ByIndex
from opconform.spec import DType, Index, Shape, Tensor
from opconform.spec.tensor import position_of


def Identity(input: Number) -> Element:
    return input


Snapshot = StopGradient = Identity


def EnsureShape(input: Tensor) -> ByIndex:
    return lambda index: input[index]


def IdentityN(input: list[Tensor]) -> list[ByIndex]:
    return [EnsureShape(tensor) for tensor in input]


def Reshape(tensor: Tensor, sizes: Shape) -> ByIndex:
    return lambda index: tensor[position_of(index, sizes)]


def ExpandDims(input: Tensor, sizes: Shape) -> ByIndex:
    return Reshape(input, sizes)


Squeeze = ExpandDims


def Tile(input: Tensor) -> ByIndex:
    return lambda index: input[tuple([k % size for k, size in zip(index, input.shape)])]


def BroadcastTo(input: Tensor) -> ByIndex:
    def output(index: Index) -> Element:
        # Shapes align at their last dimension, and a size of 1 serves every index.
        return input[tuple([0 if size == 1 else index[d - input.ndim] for d, size in enumerate(input.shape)])]

    return output


def Fill(value: Tensor) -> ByIndex:
    return lambda _: value[0]


def ZerosLike(x: Number, T: DType) -> Element:
    return T.zero


def OnesLike(x: Number, T: DType) -> Element:
    return T.numpy.type(1).item()
