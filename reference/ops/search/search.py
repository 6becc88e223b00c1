"""Ops that find elements by their order."""

import builtins
import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence

from opconform.reference.acceptable import Element, Number, OneOf, Property, accepts, either
from opconform.reference.bounds.ordering import highest, lowest
from opconform.reference.engine.forms import ByIndex, Lines
from opconform.reference.engine.sampling import sample
from opconform.reference.rounding import readings
from opconform.spec import DTYPES, DType, Index, Tensor
from opconform.spec.tensor import index_at, indices


def ArgMax(input: Tensor, dimension: int, T: DType) -> ByIndex:
    def output(index: Index) -> Element:
        line = input.line(index, dimension % input.ndim)
        bar = max([lowest(x, T) for x in line])
        return either([k for k, x in enumerate(line) if highest(x, T) >= bar])

    return output


def ArgMin(input: Tensor, dimension: int, T: DType) -> ByIndex:
    def output(index: Index) -> Element:
        line = input.line(index, dimension % input.ndim)
        bar = min([highest(x, T) for x in line])
        return either([k for k, x in enumerate(line) if lowest(x, T) <= bar])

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
    """Returns what is wrong with the top `values` of one row and their indices `taken`, or None."""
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


def InTopKV2(predictions: Tensor, targets: Tensor, k: int) -> ByIndex:
    T = predictions.dtype

    def output(index: Index) -> Element:
        others = predictions.line(index, 1)
        own = others.pop(targets[index[0]])
        surely_higher = sum(lowest(x, T) > highest(own, T) for x in others)
        maybe_higher = sum(highest(x, T) > lowest(own, T) for x in others)
        return either(dict.fromkeys([surely_higher < k, maybe_higher < k and math.isfinite(own)]))

    return output


def NthElement(input: Tensor, n: int, reverse: bool, T: DType) -> ByIndex:
    def output(index: Index) -> Element:
        row = input.line(index, input.ndim - 1)
        # Raising an element's rank never lowers the n-th, so it lies between these two.
        least = sorted(row, key=lambda x: lowest(x, T), reverse=reverse)[n]
        most = sorted(row, key=lambda x: highest(x, T), reverse=reverse)[n]
        low, high = lowest(least, T), highest(most, T)
        fitting = [x for x in row if x == x and low <= highest(x, T) and lowest(x, T) <= high]
        return either([reading for x in (most, least, *fitting) for reading in readings(x, T)])

    return output


def LowerBound(sorted_inputs: Tensor, values: Tensor, T: DType) -> Lines:
    return _search_rows(bisect_left, sorted_inputs, values, T)


def UpperBound(sorted_inputs: Tensor, values: Tensor, T: DType) -> Lines:
    return _search_rows(bisect_right, sorted_inputs, values, T)


def Bucketize(input: Number, edges: list[float], T: DType) -> Element:
    return _place(bisect_right, edges, DTYPES["float32"], input, T)


def _search_rows(bisect: Callable[..., int], sorted_inputs: Tensor, values: Tensor, T: DType) -> Lines:
    def line(rest: Index, positions: list[int]) -> Iterable[Element]:
        row = sorted_inputs.line(rest, 1)
        return [_place(bisect, row, T, values[*rest, k], T) for k in positions]

    return Lines(1, line)


def _place(bisect: Callable[..., int], row: Sequence[Number], row_type: DType, x: Number, T: DType) -> Element:
    """Returns how many elements of an ascending row may come before x. A NaN may come first or last."""
    if x != x:
        return OneOf((len(row), 0))
    fewest = bisect(row, lowest(x, T), key=lambda other: highest(other, row_type))
    most = bisect(row, highest(x, T), key=lambda other: lowest(other, row_type))
    return either(range(fewest, most + 1))
