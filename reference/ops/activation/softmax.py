"""Softmax and its logarithm. The cross-entropy losses use `Row` too."""

import math
from collections.abc import Callable
from functools import cache, cached_property
from operator import mul

from opconform.reference.acceptable import ZERO, Element, OneOf
from opconform.reference.bounds.accumulation import accumulator
from opconform.reference.engine.forms import ByIndex
from opconform.reference.estimates import Estimate, any_of, loaded, relative_budget, summed_numbers
from opconform.reference.rounding import library, widener
from opconform.spec import DType, Index, Tensor

_NEGLIGIBLE_GAP = 800.0
"""A logit of -inf counts as this far below the largest, since exp(-800) is far below the smallest float64."""


def Softmax(logits: Tensor, T: DType, accumulate: str | None) -> ByIndex:
    """exp(x) / Σ exp(x), along the last dimension."""
    row_at = rows(logits, T, accumulate)

    def output(index: Index) -> Element:
        row, k = row_at(index[:-1]), index[-1]
        return row.probability(k).result(T) if row.is_finite else row.non_finite_result(k, ZERO)

    return output


def LogSoftmax(logits: Tensor, T: DType, accumulate: str | None) -> ByIndex:
    """x - log Σ exp(x), along the last dimension."""
    row_at = rows(logits, T, accumulate)

    def output(index: Index) -> Element:
        row, k = row_at(index[:-1]), index[-1]
        if not row.is_finite:
            return row.non_finite_result(k, -math.inf)
        return -math.inf if row.logits[k] == -math.inf else row.log_probability(k).result(T)

    return output


def rows(logits: Tensor, T: DType, accumulate: str | None) -> Callable[[Index], "Row"]:
    """Returns a function from an index without its last dimension to the Row there."""
    return cache(lambda batch: Row(logits.line(batch, len(batch)), T, accumulator(T, accumulate)))


class Row:
    """The logits of one example, which have type T, and the Estimates of what is computed from them in type A.

    The logits are shifted by the largest, so that no power overflows (ruling 9).
    """

    def __init__(self, logits: list[float], T: DType, A: DType) -> None:
        self.logits, self.T, self.A = logits, T, A
        self.top = math.nan if any(map(math.isnan, logits)) else max(logits)
        self.is_finite = math.isfinite(self.top)

    def non_finite_result(self, k: int, beside_infinity: Element) -> Element:
        """Returns what is acceptable for class k if the largest logit is infinite or NaN.

        A logit of +inf gives inf / inf, which is NaN. The other classes of its row have the limit `beside_infinity`,
        but shifting by +inf makes them NaN too.
        """
        return OneOf((beside_infinity, math.nan)) if self.logits[k] < self.top == math.inf else math.nan

    def operand(self, x: float) -> Estimate:
        return loaded(x, self.T, self.A)

    def shifted(self, k: int) -> Estimate:
        return self.operand(self.logits[k]) + self._shift

    def probability(self, k: int) -> Estimate:
        return self.shifted(k).exp() / self.denominator

    def log_probability(self, k: int) -> Estimate:
        return any_of(self.shifted(k) - self.log_denominator, self.operand(self.logits[k]) - self.log_sum_exp)

    @cached_property
    def _shift(self) -> Estimate:
        return self.operand(-self.top)

    @cached_property
    def denominator(self) -> Estimate:
        """Σ exp(x - top). The errors of its terms are bounded together, since a row may be very long."""
        A, exp, top = self.A, library(self.A).exp, widener(self.A)(self.top)
        u, tiny, budget = A.eps / 2, self.T.smallest_normal, relative_budget("function", A)
        gaps = [top - x if x > -math.inf else _NEGLIGIBLE_GAP for x in self.logits]
        powers = [exp(-gap) for gap in gaps]
        # Rounding a gap d, or flushing its operands, changes exp(-d) by a factor of up to exp(t), where
        # t = u·d + 2·tiny, and exp(t) - 1 <= t·exp(t). Past `reach` a power is subnormal, and may be flushed anyway.
        reach = (1 - math.log(A.smallest_normal)) / (1 - u)
        whole = sum(powers)
        drift = (u * sum(map(mul, gaps, powers)) + 2 * tiny * whole) * math.exp(u * reach + 2 * tiny)
        slack = drift + budget * (whole + drift)
        return summed_numbers(powers, A, slack).at_least((self._shift - self._shift).exp().low)

    @cached_property
    def log_denominator(self) -> Estimate:
        return self.denominator.log()

    @cached_property
    def log_sum_exp(self) -> Estimate:
        return self.log_denominator - self._shift
