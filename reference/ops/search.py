"""Ops that find elements by their order or equality."""

import builtins
from collections.abc import Sequence

from opconform.reference.acceptable import Element, Number, Property, accepts, either
from opconform.reference.forms import ByIndex
from opconform.reference.ordering import highest, lowest
from opconform.reference.rounding import is_subnormal, readings
from opconform.reference.sampling import sample
from opconform.spec import DType, Index, Tensor
from opconform.spec.tensor import index_at, indices


def ArgMax(input: Tensor, dimension: int, T: DType) -> ByIndex:
    def output(index: Index) -> Element:
        line = input.line(index, dimension % input.ndim)
        bar = max([lowest(x, T) for x in line])
        return either([k for k, x in enumerate(line) if highest(x, T) >= bar])

    return output


def TopKV2(input: Tensor, k: int, sorted: bool, T: DType) -> Property:
    batch, axis = input.shape[:-1], input.ndim - 1

    def violation(values: Tensor, places: Tensor) -> str | None:
        chosen = sample(batch, max(1, input.shape[-1]))
        for rest in indices(batch) if chosen is None else (index_at(row, batch) for row in chosen):
            row, taken = input.line(rest, axis), places.line(rest, axis)
            if fault := _top_row_fault(row, values.line(rest, axis), taken, sorted, T):
                return f"in row {list(rest)}, {fault}" if rest else fault
        return None

    def example() -> list[list[Number]]:
        rows = [input.line(rest, axis) for rest in indices(batch)]
        tops = [builtins.sorted(enumerate(row), key=lambda item: highest(item[1], T), reverse=True) for row in rows]
        return [[x for top in tops for _, x in top[:k]], [place for top in tops for place, _ in top[:k]]]

    return Property(violation, example)


def _top_row_fault(row: list[Number], values: list[Number], taken: list[int], in_order: bool, T: DType) -> str | None:
    if len(set(taken)) < len(taken) or not all(0 <= place < len(row) for place in taken):
        return "the indices are not distinct positions of the input"
    for value, place in zip(values, taken):
        if not any(accepts(reading, value) for reading in readings(row[place], T)):
            return f"the value {value} is not the {row[place]} at its index {place}"
    # An element beats another if it is larger, or equal and earlier. None may be beaten by one that it precedes.
    left_out = set(range(len(row))).difference(taken)
    rival = max([(lowest(row[place], T), -place) for place in left_out], default=((-2, 0), 0))
    for place in reversed(taken):
        if (highest(row[place], T), -place) < rival:
            return f"{row[-rival[1]]} at index {-rival[1]} must come before {row[place]} at index {place}"
        if in_order:
            rival = max(rival, (lowest(row[place], T), -place))
    return None


def Unique(x: Tensor, T: DType) -> Property:
    elements = list(x)

    def violation(y: Tensor, idx: Tensor) -> str | None:
        listed, seen = list(y), 0
        for k, (element, place) in enumerate(zip(elements, idx)):
            if not 0 <= place <= min(seen, len(listed) - 1):
                return f"idx[{k}] is {place}, which is not a place in y in order of first appearance"
            seen += place == seen
            if element != listed[place] and not _may_be_equal(element, listed[place], T):
                return f"x[{k}] is {element}, but y[idx[{k}]] is {listed[place]}"
        if seen < len(listed):
            return f"y[{seen}] stands for no element of x"
        certain = [value for value in listed if value == value and not is_subnormal(value, T)]
        return "y has equal elements" if len(set(certain)) < len(certain) else None

    def example() -> Sequence[list[Number]]:
        places: dict[Number, int] = {}
        idx = [places.setdefault(element, len(places)) for element in elements]
        return list(places), idx

    return Property(violation, example)


def _may_be_equal(a: Number, b: Number, T: DType) -> bool:
    if a != a and b != b:
        return True
    return any(p == q for p in readings(a, T) for q in readings(b, T))
