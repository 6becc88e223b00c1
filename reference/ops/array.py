"""Ops that describe or rearrange tensors."""

from opconform.reference.acceptable import Element
from opconform.reference.forms import ByIndex, vector
from opconform.spec import DType, Index, Tensor
from opconform.spec.slicing import Plan
from opconform.spec.tensor import index_at, indices, position_of
from opconform.spec.words.basics import replaced


def Shape(input: Tensor) -> ByIndex:
    return vector(input.shape)


def ShapeN(input: list[Tensor]) -> list[ByIndex]:
    return [Shape(tensor) for tensor in input]


def ConcatOffset(concat_dim: int, shape: list[tuple[int, ...]]) -> list[ByIndex]:
    offsets, start = [], 0
    for sizes in shape:
        offsets.append(vector(replaced([0] * len(sizes), concat_dim, start)))
        start += sizes[concat_dim]
    return offsets


def ConcatV2(values: list[Tensor], axis: int) -> ByIndex:
    def output(index: Index) -> Element:
        place, parts = list(index), iter(values)
        part = next(parts)
        while place[axis] >= part.shape[axis]:
            place[axis] -= part.shape[axis]
            part = next(parts)
        return part[tuple(place)]

    return output


def XlaConcatND(inputs: list[Tensor], num_concats: list[int]) -> ByIndex:
    def output(index: Index) -> Element:
        which, within = 0, []
        for k, size, ways in zip(index, inputs[0].shape, num_concats):
            which = which * ways + k // size
            within.append(k % size)
        return inputs[which][tuple(within)]

    return output


def XlaSplitND(input: Tensor, num_splits: list[int], piece: tuple[int, ...], T: DType) -> list[ByIndex]:
    zero = T.numpy.type(0).item()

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


def StridedSlice(input: Tensor, plan: Plan) -> ByIndex:
    lengths = tuple(map(len, plan.ranges))

    def output(index: Index) -> Element:
        # Dimensions of size 1 come and go without changing an element's row-major position.
        steps = index_at(position_of(index, plan.shape), lengths)
        return input[tuple([cells[step] for cells, step in zip(plan.ranges, steps)])]

    return output


def DataFormatDimMap(x: Tensor, src_format: str, dst_format: str) -> ByIndex:
    return lambda index: dst_format.index(src_format[x[index]])


def DataFormatVecPermute(x: Tensor, src_format: str, dst_format: str) -> ByIndex:
    omitted = "" if x.shape[0] == len(src_format) else "NC"
    source, target = ([letter for letter in letters if letter not in omitted] for letters in (src_format, dst_format))
    return lambda index: x[source.index(target[index[0]]), *index[1:]]
