"""Ops that combine the elements along some dimensions."""

from collections.abc import Iterable

from opconform.reference.acceptable import Element
from opconform.reference.forms import ByIndex, Lines
from opconform.reference.sums import running_totals, total
from opconform.spec import DType, Index, Tensor


def Sum(input: Tensor, axes: list[int], keep_dims: bool, T: DType) -> ByIndex:
    return lambda index: total(_reduced_into(index, input, axes, keep_dims), T)


def _reduced_into(index: Index, input: Tensor, axes: list[int], keep_dims: bool) -> list[Element]:
    """The input elements that agree with an output index on every dimension that is not reduced."""
    block: list[int | slice] = list(index)
    for d in axes:
        block[d : d + keep_dims] = [slice(None)]
    return input.block(tuple(block))


def Cumsum(x: Tensor, axis: int, exclusive: bool, reverse: bool, T: DType) -> Lines:
    axis %= x.ndim

    def line(rest: Index, positions: list[int]) -> Iterable[Element]:
        terms = x.line(rest, axis)
        if reverse:
            lengths = [len(terms) - k - exclusive for k in reversed(positions)]
            return list(running_totals(terms[::-1], lengths, T))[::-1]
        return running_totals(terms, [k + 1 - exclusive for k in positions], T)

    return Lines(axis, line)
