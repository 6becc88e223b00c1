"""Softmax, its logarithm, and the cross-entropy losses."""

import math
from collections.abc import Callable, Mapping
from functools import cache, cached_property
from operator import mul

from opconform.reference.acceptable import ZERO, Element, OneOf, either
from opconform.reference.engine.forms import ByIndex
from opconform.reference.estimates import Estimate, any_of, given, relative_budget, summed, summed_numbers
from opconform.reference.rounding import library, widener
from opconform.spec import DType, Index, Tensor

Labels = Mapping[int, float]
"""The probability of each class that has any."""

_NEGLIGIBLE_GAP = 800.0
"""Stands for that of a logit of -inf: exp(-800) is far below the smallest float64."""


def Softmax(logits: Tensor, T: DType) -> ByIndex:
    row = _rows(logits, T)
    return lambda index: row(index[:-1]).softmax(index[-1])


def LogSoftmax(logits: Tensor, T: DType) -> ByIndex:
    row = _rows(logits, T)
    return lambda index: row(index[:-1]).log_softmax(index[-1])


def SoftmaxCrossEntropyWithLogits(features: Tensor, labels: Tensor, T: DType) -> list[ByIndex]:
    return _cross_entropy(features, lambda batch: {k: p for k, p in enumerate(labels.line(batch, 1)) if p}, T)


def SparseSoftmaxCrossEntropyWithLogits(features: Tensor, labels: Tensor, T: DType) -> list[ByIndex]:
    return _cross_entropy(features, lambda batch: {labels[batch[0]]: 1.0}, T)


def _rows(logits: Tensor, T: DType) -> Callable[[Index], "_Row"]:
    return cache(lambda batch: _Row(logits.line(batch, len(batch)), T))


def _cross_entropy(features: Tensor, labels: Callable[[Index], Labels], T: DType) -> list[ByIndex]:
    row, labels_of = _rows(features, T), cache(labels)
    return [
        lambda index: row(index).loss(labels_of(index)),
        lambda index: row(index[:1]).backprop(index[1], labels_of(index[:1]).get(index[1], 0.0)),
    ]


class _Row:
    """The logits of one example. They are shifted by the largest, so that no power overflows (ruling 9)."""

    def __init__(self, logits: list[float], T: DType) -> None:
        self.logits, self.T = logits, T
        self.top = math.nan if any(map(math.isnan, logits)) else max(logits)
        self.is_finite = math.isfinite(self.top)

    def softmax(self, k: int) -> Element:
        return self._share(k).acceptable() if self.is_finite else self._limit(k, ZERO)

    def log_softmax(self, k: int) -> Element:
        if not self.is_finite:
            return self._limit(k, -math.inf)
        return -math.inf if self.logits[k] == -math.inf else self._log_share(k).acceptable()

    def backprop(self, k: int, label: float) -> Element:
        if not self.is_finite:
            return self._limit(k, given(-label, self.T).acceptable())
        share = any_of(self._share(k), (self._shifted(k) - self._log_whole).exp())
        return (share - label if label else share).acceptable()

    def loss(self, labels: Labels) -> Element:
        T, logits = self.T, self.logits
        if not self.is_finite:
            return OneOf((math.inf, math.nan)) if all(logits[k] < self.top == math.inf for k in labels) else math.nan
        # A log-probability that is or rounds to -inf may give NaN where it meets a zero label (ruling 5).
        weighty = {k for k, p in labels.items() if p >= T.smallest_normal}
        lowest = min(set(range(len(logits))) - weighty, key=logits.__getitem__, default=None)
        nans = [math.nan] if lowest is not None and self._log_share(lowest).low == -math.inf else []
        if any(logits[k] == -math.inf for k in weighty):
            return either([math.inf, *nans])
        # The last two ways take for granted that the labels add up to 1.
        loss = any_of(
            -summed([self._log_share(k) * p for k, p in labels.items()], T),
            self._log_whole - summed([self._shifted(k) * p for k, p in labels.items()], T),
            self._log_sum_exp - summed([given(logits[k], T) * p for k, p in labels.items()], T),
        )
        return either([loss.acceptable(), *nans])

    def _limit(self, k: int, beside_infinity: Element) -> Element:
        """The share of +inf is inf / inf. The others have a limit, but shifting by +inf makes them NaN too."""
        return OneOf((beside_infinity, math.nan)) if self.logits[k] < self.top == math.inf else math.nan

    def _shifted(self, k: int) -> Estimate:
        return given(self.logits[k], self.T) + self._shift

    def _share(self, k: int) -> Estimate:
        return self._shifted(k).exp() / self._whole

    def _log_share(self, k: int) -> Estimate:
        return any_of(self._shifted(k) - self._log_whole, given(self.logits[k], self.T) - self._log_sum_exp)

    @cached_property
    def _shift(self) -> Estimate:
        return given(-self.top, self.T)

    @cached_property
    def _whole(self) -> Estimate:
        """Σ exp(x - top), with the errors of its terms taken together, since a row may be very long."""
        T, exp, top = self.T, library(self.T).exp, widener(self.T)(self.top)
        u, tiny, budget = T.eps / 2, T.smallest_normal, relative_budget("function", T)
        gaps = [top - x if x > -math.inf else _NEGLIGIBLE_GAP for x in self.logits]
        powers = [exp(-gap) for gap in gaps]
        # Rounding a gap d, or flushing its operands, changes exp(-d) by a factor of up to exp(t), where
        # t = u·d + 2·tiny, and exp(t) - 1 <= t·exp(t). Past `reach` a power is subnormal, and may be flushed anyway.
        reach = (1 - math.log(tiny)) / (1 - u)
        whole = sum(powers)
        drift = (u * sum(map(mul, gaps, powers)) + 2 * tiny * whole) * math.exp(u * reach + 2 * tiny)
        slack = drift + budget * (whole + drift)
        return summed_numbers(powers, T, slack).at_least((self._shift + self.top).exp().low)

    @cached_property
    def _log_whole(self) -> Estimate:
        return self._whole.log()

    @cached_property
    def _log_sum_exp(self) -> Estimate:
        return self._log_whole + self.top
