"""Ops that combine the elements along some dimensions, or those of several tensors."""

import math
from collections.abc import Callable, Iterable, Sequence

from opconform.reference.acceptable import Element, Number
from opconform.reference.bounds.means_and_norms import euclidean_norm, mean, running_log_sum_exps
from opconform.reference.bounds.ordering import maximum, minimum
from opconform.reference.bounds.products import product, running_products
from opconform.reference.engine.forms import ByIndex, Lines
from opconform.reference.sums import running_totals, total
from opconform.spec import DType, Index, Tensor


def Sum(input: Tensor, axes: list[int], keep_dims: bool, T: DType, accumulate: str | None) -> ByIndex:
    return lambda index: total(_reduced_into(index, input, axes, keep_dims), T, accumulate)


def Prod(input: Tensor, axes: list[int], keep_dims: bool, T: DType, accumulate: str | None) -> ByIndex:
    return lambda index: product(_reduced_into(index, input, axes, keep_dims), T, accumulate)


def Mean(input: Tensor, axes: list[int], keep_dims: bool, T: DType, accumulate: str | None) -> ByIndex:
    return lambda index: mean(_reduced_into(index, input, axes, keep_dims), T, accumulate)


def EuclideanNorm(input: Tensor, axes: list[int], keep_dims: bool, T: DType, accumulate: str | None) -> ByIndex:
    return lambda index: euclidean_norm(_reduced_into(index, input, axes, keep_dims), T, accumulate)


def Max(input: Tensor, axes: list[int], keep_dims: bool, T: DType) -> ByIndex:
    neutral = -math.inf if T.is_float else T.min
    return lambda index: maximum(_reduced_into(index, input, axes, keep_dims) or [neutral], T)


def Min(input: Tensor, axes: list[int], keep_dims: bool, T: DType) -> ByIndex:
    neutral = math.inf if T.is_float else T.max
    return lambda index: minimum(_reduced_into(index, input, axes, keep_dims) or [neutral], T)


def All(input: Tensor, axes: list[int], keep_dims: bool) -> ByIndex:
    return lambda index: all(_reduced_into(index, input, axes, keep_dims))


def Any(input: Tensor, axes: list[int], keep_dims: bool) -> ByIndex:
    return lambda index: any(_reduced_into(index, input, axes, keep_dims))


def _reduced_into(index: Index, input: Tensor, axes: list[int], keep_dims: bool) -> list[Element]:
    """Returns the input elements that agree with an output index on every dimension that is not reduced."""
    block: list[int | slice] = list(index)
    for d in axes:
        block[d : d + keep_dims] = [slice(None)]
    return input.block(tuple(block))


def AddN(inputs: list[Tensor], T: DType) -> ByIndex:
    return lambda index: total([tensor[index] for tensor in inputs], T)


def Cumsum(x: Tensor, axis: int, exclusive: bool, reverse: bool, T: DType) -> Lines:
    return _scan(running_totals, x, axis, exclusive, reverse, T)


def Cumprod(x: Tensor, axis: int, exclusive: bool, reverse: bool, T: DType) -> Lines:
    return _scan(running_products, x, axis, exclusive, reverse, T)


def CumulativeLogsumexp(x: Tensor, axis: int, exclusive: bool, reverse: bool, T: DType) -> Lines:
    return _scan(running_log_sum_exps, x, axis, exclusive, reverse, T)


_Running = Callable[[Sequence[Number], list[int], DType], Iterable[Element]]
"""Combines the first n of some terms, for each n of some ascending lengths."""


def _scan(running: _Running, x: Tensor, axis: int, exclusive: bool, reverse: bool, T: DType) -> Lines:
    axis %= x.ndim

    def line(rest: Index, positions: list[int]) -> Iterable[Element]:
        terms = x.line(rest, axis)
        if reverse:
            lengths = [len(terms) - k - exclusive for k in reversed(positions)]
            return list(running(terms[::-1], lengths, T))[::-1]
        return running(terms, [k + 1 - exclusive for k in positions], T)

    return Lines(axis, line)
