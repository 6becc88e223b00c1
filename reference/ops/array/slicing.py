"""Ops that read or write the cells that a subscript selects."""

from opconform.reference.acceptable import Element
from opconform.reference.engine.forms import ByIndex
from opconform.reference.ops.array.copying import BroadcastTo
from opconform.spec import DType, Index, Tensor
from opconform.spec.functions.indexing import Plan
from opconform.spec.tensor import index_at, position_of


def Slice(input: Tensor, begin: tuple[int, ...]) -> ByIndex:
    return lambda index: input[tuple([start + k for start, k in zip(begin, index)])]


def StridedSlice(input: Tensor, plan: Plan) -> ByIndex:
    lengths = tuple(map(len, plan.ranges))

    def output(index: Index) -> Element:
        # Dimensions of size 1 come and go without changing an element's row-major position.
        steps = index_at(position_of(index, plan.shape), lengths)
        return input[tuple([cells[step] for cells, step in zip(plan.ranges, steps)])]

    return output


def StridedSliceGrad(dy: Tensor, plan: Plan, T: DType) -> ByIndex:
    zero = T.zero
    return _overlaid(plan, lambda index: dy[index], lambda _: zero)


def TensorStridedSliceUpdate(input: Tensor, value: Tensor, plan: Plan) -> ByIndex:
    return _overlaid(plan, BroadcastTo(value), lambda index: input[index])


def _overlaid(plan: Plan, selected: ByIndex, other: ByIndex) -> ByIndex:
    """A cell that the plan selects takes `selected` at its index in the slice; any other takes `other` at its own."""
    lengths = tuple(map(len, plan.ranges))

    def output(index: Index) -> Element:
        steps = []
        for k, cells in zip(index, plan.ranges):
            if k not in cells:
                return other(index)
            steps.append(cells.index(k))
        return selected(index_at(position_of(tuple(steps), lengths), plan.shape))

    return output
