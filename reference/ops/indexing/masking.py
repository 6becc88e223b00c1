"""Ops that choose elements by a condition or a label."""

from opconform.reference.acceptable import Element, Number, Property
from opconform.reference.engine.forms import ByIndex, Sized
from opconform.spec import DType, Tensor
from opconform.spec.functions.indexing import all_inside, index_rows
from opconform.spec.tensor import index_at, position_of


def Select(condition: Tensor, x: Tensor, y: Tensor) -> ByIndex:
    return lambda index: (x if condition[0 if condition.size == 1 else index[: condition.ndim]] else y)[index]


def SelectV2(condition: bool, t: Number, e: Number) -> Element:
    return t if condition else e


def DynamicPartition(data: Tensor, partitions: Tensor, num_partitions: int) -> list[Sized]:
    members: list[list[int]] = [[] for _ in range(num_partitions)]
    for position, label in enumerate(partitions):
        members[label].append(position)

    def output(positions: list[int]) -> Sized:
        shape = (len(positions), *data.shape[partitions.ndim :])
        return Sized(shape, lambda index: data[index_at(positions[index[0]], partitions.shape) + index[1:]])

    return list(map(output, members))


def Where(condition: Tensor, T: DType) -> Sized | Property:
    shape, tiny = condition.shape, T.smallest_normal
    found = [position for position, x in enumerate(condition) if x != 0]
    flushable = {position for position, x in enumerate(condition) if x and abs(x.real) < tiny and abs(x.imag) < tiny}
    if not flushable:
        return Sized((len(found), len(shape)), lambda index: index_at(found[index[0]], shape)[index[1]])

    def violation(index: Tensor) -> str | None:
        rows = index_rows(index)
        listed = [position_of(row, shape) for row in rows]
        skipped = flushable.difference(listed)
        is_right = all_inside(rows, shape) and listed == [position for position in found if position not in skipped]
        return None if is_right else "the rows are not the indices of the non-zero elements, with or without subnormals"

    return Property(violation, lambda: [[k for position in found for k in index_at(position, shape)]])
