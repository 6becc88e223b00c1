"""Ops that put a tensor's elements in another order."""

from opconform.reference.acceptable import Element
from opconform.reference.engine.forms import ByIndex
from opconform.reference.rounding import flushing
from opconform.spec import DType, Index, Tensor
from opconform.spec.functions.shapes import replaced


def Transpose(x: Tensor, perm: tuple[int, ...]) -> ByIndex:
    def y(index: Index) -> Element:
        source = [0] * x.ndim
        for k, d in zip(index, perm):
            source[d] = k
        return x[tuple(source)]

    return y


def ConjugateTranspose(x: Tensor, perm: tuple[int, ...], T: DType) -> ByIndex:
    moved = Transpose(x, perm)
    if not T.is_complex:
        return moved
    return lambda index: flushing(lambda z: complex(z.real, -z.imag), [moved(index)], [T])


def ReverseV2(tensor: Tensor, axes: list[int]) -> ByIndex:
    def output(index: Index) -> Element:
        return tensor[tuple([tensor.shape[d] - 1 - k if d in axes else k for d, k in enumerate(index)])]

    return output


Reverse = ReverseV2


def ReverseSequence(input: Tensor, seq_lengths: Tensor, seq_dim: int, batch_dim: int) -> ByIndex:
    def output(index: Index) -> Element:
        k, length = index[seq_dim], seq_lengths[index[batch_dim]]
        return input[replaced(index, seq_dim, length - 1 - k if k < length else k)]

    return output


def Roll(input: Tensor, shift: Tensor, axis: Tensor) -> ByIndex:
    totals = [0] * input.ndim
    for places, d in zip(shift, axis):
        totals[d] += places
    return lambda index: input[tuple([(k - total) % size for k, total, size in zip(index, totals, input.shape)])]
