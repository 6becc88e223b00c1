"""Activations whose bounds combine those of several operations."""

import math
from collections.abc import Iterable

from opconform.reference.acceptable import ZERO, Element, Number, OneOf
from opconform.reference.forms import Lines
from opconform.reference.rounding import between, library, widener
from opconform.spec import DType, Index, Tensor
from opconform.spec.accuracy import ACCURACY


def Softmax(logits: Tensor, T: DType) -> Lines:
    axis = logits.ndim - 1

    def line(rest: Index, positions: list[int]) -> Iterable[Element]:
        row = logits.line(rest, axis)
        top = max(row)
        if any(x != x for x in row) or top == -math.inf:
            return [math.nan] * len(positions)
        if top == math.inf:  # Its own share is inf / inf; shifting by it makes the others NaN too.
            return [math.nan if row[k] == top else OneOf((ZERO, math.nan)) for k in positions]
        return _shares(row, top, positions, T)

    return Lines(axis, line)


def _shares(row: list[Number], top: float, positions: list[int], T: DType) -> Iterable[Element]:
    """exp(x - top) / Σ exp(x - top), with the least and the most that each step allows."""
    exp, widen = library(T).exp, widener(T)
    u, tiny = widen(T.eps / 2), T.smallest_normal
    exp_error = ACCURACY["function"].budget(T) * 2 * u
    divide_error = ACCURACY["quotient"].budget(T) * 2 * u + u  # A reciprocal and a product may stand for it.
    powers, lows, highs = [], [], []
    for x in row:
        shifted = widen(x) - top
        powers.append(exp(shifted))
        lows.append(max(exp(shifted * (1 + u) - 2 * tiny) * (1 - exp_error) - tiny, 0.0))
        highs.append(exp(shifted * (1 - u) + 2 * tiny) * (1 + exp_error) + tiny)
    # However it is rounded, a sum of terms that are not negative is at least the largest of them.
    n = len(row)
    whole, least = sum(powers), max(sum(lows) * exp(n * library(T).log1p(-u)), max(lows))
    most = sum(highs) * exp(min(n * u, 700))
    shares = []
    for k in positions:
        low = lows[k] / most * (1 - divide_error) - tiny if most <= T.max else 0.0
        shares.append(between(powers[k] / whole, max(low, 0.0), highs[k] / least * (1 + divide_error) + tiny, T))
    return shares
