"""The cross-entropy losses. Each op returns the loss of every example, and its gradient for the logits."""

import math
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from opconform.reference.acceptable import Element, OneOf, either
from opconform.reference.bounds.accumulation import accumulator
from opconform.reference.engine.forms import ByIndex
from opconform.reference.estimates import any_of, given, summed
from opconform.reference.ops.activation.softmax import Row, rows
from opconform.reference.ops.array.copying import BroadcastTo
from opconform.spec import DType, Index, Shape, Tensor

Labels = Mapping[int, float]
"""The labels of one example, by class. Classes with a label of zero are left out."""


def SoftmaxCrossEntropyWithLogits(
    features: Tensor, labels: Tensor, matrix: Shape, T: DType, accumulate: str | None
) -> list[ByIndex]:
    def line(operand: Tensor, batch: Index) -> list[float]:
        if operand.shape == matrix:
            return operand.line(batch, 1)
        element: Callable[[Index], Any] = BroadcastTo(operand)
        return [element((*batch, k)) for k in range(matrix[1])]

    row_at = cache(lambda batch: Row(line(features, batch), T, accumulator(T, accumulate)))
    return _cross_entropy(row_at, lambda batch: {k: p for k, p in enumerate(line(labels, batch)) if p})


def SparseSoftmaxCrossEntropyWithLogits(
    features: Tensor, labels: Tensor, T: DType, accumulate: str | None
) -> list[ByIndex]:
    return _cross_entropy(rows(features, T, accumulate), lambda batch: {labels[batch[0]]: 1.0})


def _cross_entropy(row_at: Callable[[Index], Row], labels: Callable[[Index], Labels]) -> list[ByIndex]:
    labels_at = cache(labels)
    return [
        lambda index: _loss(row_at(index), labels_at(index)),
        lambda index: _backprop(row_at(index[:1]), index[1], labels_at(index[:1]).get(index[1], 0.0)),
    ]


def _loss(row: Row, labels: Labels) -> Element:
    """-Σ label·log(probability), over the classes."""
    T, A, logits = row.T, row.A, row.logits
    if not row.is_finite:
        return OneOf((math.inf, math.nan)) if all(logits[k] < row.top == math.inf for k in labels) else math.nan
    # A log-probability that is or rounds to -inf may give NaN where it meets a zero label (ruling 5).
    weighty = {k for k, p in labels.items() if p >= T.smallest_normal}
    others = [x for k, x in enumerate(logits) if k not in weighty]
    nans = [math.nan] if others and row.log_probability(logits.index(min(others))).low == -math.inf else []
    if any(logits[k] == -math.inf for k in weighty):
        return either([math.inf, *nans])
    weights = {k: row.operand(p) for k, p in labels.items()}
    # The last two formulas assume that the labels add up to 1.
    loss = any_of(
        -summed([row.log_probability(k) * p for k, p in weights.items()], A),
        row.log_denominator - summed([row.shifted(k) * p for k, p in weights.items()], A),
        row.log_sum_exp - summed([row.operand(logits[k]) * p for k, p in weights.items()], A),
    )
    return either([loss.result(T), *nans])


def _backprop(row: Row, k: int, label: float) -> Element:
    """probability - label, for class k. The probability may be computed from its logarithm."""
    if not row.is_finite:
        return row.non_finite_result(k, given(-label, row.T).acceptable())
    probability = any_of(row.probability(k), (row.shifted(k) - row.log_denominator).exp())
    return (probability - row.operand(label) if label else probability).result(row.T)
