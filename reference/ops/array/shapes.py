"""Ops that describe tensors, or work on shapes and data formats."""

from opconform.reference.acceptable import Property
from opconform.reference.engine.forms import ByIndex, vector
from opconform.spec import Tensor
from opconform.spec.functions.shapes import broadcast, replaced


def Shape(input: Tensor) -> ByIndex:
    return vector(input.shape)


def ShapeN(input: list[Tensor]) -> list[ByIndex]:
    return [Shape(tensor) for tensor in input]


def Size(input: Tensor) -> ByIndex:
    return lambda _: input.size


def Rank(input: Tensor) -> ByIndex:
    return lambda _: input.ndim


def BroadcastArgs(s0: tuple[int, ...], s1: tuple[int, ...]) -> ByIndex:
    return vector(broadcast(s0, s1))


def BroadcastGradientArgs(s0: tuple[int, ...], s1: tuple[int, ...]) -> Property:
    common = broadcast(s0, s1)
    padded = [(1,) * (len(common) - len(shape)) + shape for shape in (s0, s1)]
    allowed = [[d for d, size in enumerate(shape) if size == 1] for shape in padded]
    needed = [[d for d in axes if common[d] != 1] for axes in allowed]

    def violation(*outputs: Tensor) -> str | None:
        for k, axes in enumerate(map(list, outputs)):
            if not set(needed[k]) <= set(axes) <= set(allowed[k]) or len(set(axes)) < len(axes):
                return f"r{k} is {axes}; it must list {needed[k]}, once each, and nothing outside {allowed[k]}"
        return None

    return Property(violation, lambda: needed)


def ConcatOffset(concat_dim: int, shape: list[tuple[int, ...]]) -> list[ByIndex]:
    offsets, start = [], 0
    for sizes in shape:
        offsets.append(vector(replaced([0] * len(sizes), concat_dim, start)))
        start += sizes[concat_dim]
    return offsets


def DataFormatDimMap(x: Tensor, src_format: str, dst_format: str) -> ByIndex:
    return lambda index: dst_format.index(src_format[x[index]])


def DataFormatVecPermute(x: Tensor, src_format: str, dst_format: str) -> ByIndex:
    omitted = "" if x.shape[0] == len(src_format) else "NC"
    source, target = ([letter for letter in letters if letter not in omitted] for letters in (src_format, dst_format))
    return lambda index: x[source.index(target[index[0]]), *index[1:]]
