"""Ops that count the values in each bin."""

import itertools
from bisect import bisect_left
from collections import defaultdict
from fractions import Fraction

from opconform.reference.acceptable import Element, Number, Property
from opconform.reference.engine.forms import ByIndex
from opconform.reference.sums import total
from opconform.spec import DType, Index, Tensor


def Bincount(arr: Tensor, weights: Tensor, T: DType) -> ByIndex:
    bins = _binned(arr, weights, arr.size, T)
    return lambda index: total(bins[0, index[0]], T)


def DenseBincount(input: Tensor, weights: Tensor, binary_output: bool, T: DType) -> ByIndex:
    bins = _binned(input, weights, input.shape[1] if input.ndim == 2 else input.size, T)

    def output(index: Index) -> Element:
        terms = bins[index[0] if input.ndim == 2 else 0, index[-1]]
        return total(terms[:1] if binary_output else terms, T)

    return output


def _binned(values: Tensor, weights: Tensor, row_length: int, T: DType) -> dict[tuple[int, int], list[Number]]:
    """Returns the weights that fall in each bin, by row and value. If there are no weights, each is 1."""
    bins = defaultdict(list)
    ones = itertools.repeat(1.0 if T.is_float else 1)
    for position, (value, weight) in enumerate(zip(values, weights if weights.size else ones)):
        bins[position // row_length, value].append(weight)
    return bins


def HistogramFixedWidth(values: Tensor, value_range: Tensor, nbins: int, T: DType) -> Property:
    """The counts are right if, for each edge between bins, those before it add up to the number of values below it."""
    ordered = sorted(values)
    start, end = map(Fraction, value_range)
    step, scale = (end - start) / nbins, max(abs(start), abs(end))
    edges = [start + k * step for k in range(1, nbins)]
    # An edge takes a difference, a quotient of 3 ULP and a product, on up to 2·scale, and a sum: 17 u·scale in all.
    # Turning a value into a bin number takes the same steps backwards. For integers eps is 0.
    slack = 9 * Fraction(T.eps) * scale + 2 * Fraction(T.smallest_normal)
    edges_are_exact = start.denominator == step.denominator == 1 and scale * T.eps <= 1

    def violation(out: Tensor) -> str | None:
        if min(out) < 0 or sum(out) != values.size:
            return f"the counts are not a division of the {values.size} values"
        for k, (edge, counted) in enumerate(zip(edges, itertools.accumulate(out)), 1):
            fewest = bisect_left(ordered, edge - slack)
            most = bisect_left(ordered, edge if edges_are_exact else edge + slack)
            if not fewest <= counted <= most:
                return f"the bins before bin {k} hold {counted} values, but {bisect_left(ordered, edge)} are below it"
        return None

    def example() -> list[list[Number]]:
        below = [0, *(bisect_left(ordered, edge) for edge in edges), values.size]
        return [[after - before for before, after in itertools.pairwise(below)]]

    return Property(violation, example)
