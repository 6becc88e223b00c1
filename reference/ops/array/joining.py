"""Ops that join several tensors into one, or cut one into several."""

import itertools

from opconform.reference.acceptable import Element
from opconform.reference.engine.forms import ByIndex
from opconform.spec import DType, Index, Tensor
from opconform.spec.functions.shapes import replaced, with_new_axis, without
from opconform.spec.tensor import indices


def ConcatV2(values: list[Tensor], axis: int) -> ByIndex:
    def output(index: Index) -> Element:
        place, parts = list(index), iter(values)
        part = next(parts)
        while place[axis] >= part.shape[axis]:
            place[axis] -= part.shape[axis]
            part = next(parts)
        return part[tuple(place)]

    return output


Concat = ConcatV2


def Split(value: Tensor, axis: int, lengths: list[int]) -> list[ByIndex]:
    def part_from(start: int) -> ByIndex:
        return lambda index: value[replaced(index, axis, start + index[axis])]

    return [part_from(start) for start in itertools.accumulate(lengths[:-1], initial=0)]


SplitV = Split


def Pack(values: list[Tensor], axis: int) -> ByIndex:
    return lambda index: values[index[axis]][without(index, axis)]


def Unpack(value: Tensor, axis: int, num: int) -> list[ByIndex]:
    def slice_at(k: int) -> ByIndex:
        return lambda index: value[with_new_axis(index, axis, k)]

    return [slice_at(k) for k in range(num)]


def XlaConcatND(inputs: list[Tensor], num_concats: list[int]) -> ByIndex:
    def output(index: Index) -> Element:
        which, within = 0, []
        for k, size, ways in zip(index, inputs[0].shape, num_concats):
            which = which * ways + k // size
            within.append(k % size)
        return inputs[which][tuple(within)]

    return output


def XlaSplitND(input: Tensor, num_splits: list[int], piece: tuple[int, ...], T: DType) -> list[ByIndex]:
    zero = T.zero

    def slice_at(place: Index) -> ByIndex:
        def output(index: Index) -> Element:
            source = []
            for which, size, k, length in zip(place, piece, index, input.shape):
                if which * size + k >= length:
                    return zero
                source.append(which * size + k)
            return input[tuple(source)]

        return output

    return [slice_at(place) for place in indices(tuple(num_splits))]
