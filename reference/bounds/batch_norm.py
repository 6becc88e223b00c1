"""The error analysis of batch normalisation and its gradient, whose formulas are in `ops/layers/batch_norm.py`.

Kernels group those formulas in many ways, such as x·a + (offset - mean·a) for (x - mean)·a + offset. Each grouping
gives the exact result for operands that are off by a few more roundings, so the operands are widened by those roundings
here. `_range_error` allows for what another grouping can flush or overflow.
"""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from opconform.reference.acceptable import ANY, Element
from opconform.reference.estimates import Estimate, any_of, constant, given, relative_budget, summed_numbers
from opconform.reference.sums import growth
from opconform.spec import DType

_REGROUPING = 4
"""The most roundings that another grouping adds to one operand, casts to T included."""


class ForwardOperands:
    """The `mean`, `gain` and `offset` of one channel. They are set only if `are_finite` is true."""

    def __init__(
        self,
        xs: Sequence[float],
        scale: float,
        offset: float,
        mean: Estimate,
        variance: Estimate,
        epsilon: float,
        T: DType,
        U: DType,
    ) -> None:
        self._scale, shift = operand(scale, U), operand(offset, U)
        self._given = [mean, variance, self._scale, shift]
        self.are_finite = are_finite(*self._given)
        if self.are_finite:
            r, roundings = _inverse_deviation(variance, epsilon), _regrouping_roundings(T, U)
            self.gain, self.mean = (self._scale * r).rounded(roundings), mean.rounded(roundings)
            width = _largest(filter(math.isfinite, xs)) + _size(self.mean)
            self.offset = shift.rounded(roundings) + _range_error([width, _size(self._scale), _size(r)], 4, U)

    def non_finite_result(self, x: float) -> Element:
        """Returns what is acceptable for y where x, or an operand of its channel, is infinite or NaN."""
        if not self.are_finite:
            return non_finite_result(self._given, self._scale)
        return ANY if self.gain.low <= 0 <= self.gain.high or self.offset.may_be_nan else x * self.gain.exact


class Reading(NamedTuple):
    """The operands that depend on whether reserve_space_2 is read as a variance or as an inverse deviation."""

    r: Estimate
    gain: Estimate
    slope: Estimate
    x_range_error: Estimate
    scale_range_error: Estimate


class GradientOperands:
    """The operands of the gradient's formulas for one channel. Each is set only if all that goes into it is finite."""

    def __init__(
        self,
        dys: list[float],
        xs: list[float],
        scale: float,
        saved_mean: float,
        saved_variance: float,
        epsilon: float,
        is_training: bool,
        T: DType,
        U: DType,
    ) -> None:
        self._U, self._is_training, self._roundings = U, is_training, _regrouping_roundings(T, U)
        self.scale, mean, self._variance = operand(scale, U), operand(saved_mean, U), operand(saved_variance, U)
        self.used_for_scale = [mean, self._variance, operand(sum(map(abs, dys + xs)), U)]
        """These are all finite if and only if everything that goes into scale_backprop is."""
        if are_finite(self._variance):
            self._r = _inverse_deviation(self._variance, epsilon)
            self.gain = self.regrouped(self.scale * self._r)
        if not are_finite(*self.used_for_scale):
            return
        inverses = [self._r]
        if is_training:  # A backend may also compute the statistics from x again.
            fresh_mean, fresh_variance = moments(xs, U)
            mean, variance = any_of(mean, fresh_mean), any_of(self._variance, fresh_variance)
            inverses = [_inverse_deviation(variance, epsilon), _as_inverse(self._variance, epsilon)]
        self.mean, self.mean_dy = self.regrouped(mean), self.regrouped(_mean(dys, U))
        self.centred_sum = _centred_sum(dys, xs, mean)
        n, largest, width = len(xs), _largest(dys), _largest(xs) + _size(mean)
        self.readings = [
            Reading(
                r,
                self.regrouped(self.scale * r),
                self.regrouped(self.centred_sum / constant(n, U) * r.square()),
                _range_error([2 * largest, width, width, _size(self.scale), n, *[_size(r)] * 3], 8, U),
                _range_error([largest, width, _size(r), n], 4, U),
            )
            for r in inverses
        ]

    def regrouped(self, value: Estimate) -> Estimate:
        """Returns an operand, widened by the roundings that another grouping of the formula can add to it."""
        return value.rounded(self._roundings)

    def used_for_x(self, dy: float) -> list[Estimate]:
        """Returns values that are all finite if and only if everything that goes into one x_backprop is."""
        return [self.scale, *(self.used_for_scale if self._is_training else [self._variance, operand(dy, self._U)])]

    def range_error(self, dy: float) -> Estimate:
        """Returns what flushing or overflow can add to scale·r·dy, which is x_backprop outside training."""
        return _range_error([abs(dy), _size(self.scale), _size(self._r)], 4, self._U)


def operand(value: float, U: DType) -> Estimate:
    """Returns an input as an Estimate. If the input is not finite, only `exact` has a meaning."""
    return given(value, U) if math.isfinite(value) else Estimate(value, -math.inf, math.inf, U, True)


def are_finite(*operands: Estimate) -> bool:
    return all(math.isfinite(each.exact) for each in operands)


def non_finite_result(operands: Iterable[Estimate], weight: Estimate | None = None) -> Element:
    """NaN propagates, unless a zero weight skips it (ruling 5). What an infinity gives depends on the grouping."""
    is_skipped = weight is not None and math.isfinite(weight.exact) and weight.low <= 0 <= weight.high
    return math.nan if any(math.isnan(each.exact) for each in operands) and not is_skipped else ANY


def moments(values: Sequence[float], U: DType) -> tuple[Estimate, Estimate]:
    """Returns the mean and the variance. The one-pass formula's bound covers two passes and Welford's updates too."""
    if not math.isfinite(whole := sum(values)):
        return operand(whole, U), operand(math.nan, U)
    mean, n = _mean(values, U), len(values)
    squares = [value * value for value in values]
    return mean, (_mean(squares, U).rounded(_REGROUPING) - mean.square() + _range_error([], n, U)).at_least(0.0)


def bessel_correction(n: int, U: DType) -> Estimate:
    """Returns n / (n - 1), which turns a sample's variance into an estimate of the population's."""
    return constant(n / max(n - 1, 1), U).rounded(2 * _REGROUPING)


def _mean(values: Sequence[float], U: DType) -> Estimate:
    """Each term may be divided before it is added, which can flush it."""
    slack = relative_budget("quotient", U) * sum(map(abs, values))
    return summed_numbers(values, U, slack) / constant(len(values), U) + _range_error([], len(values), U)


def _centred_sum(dys: Sequence[float], xs: Sequence[float], mean: Estimate) -> Estimate:
    """Returns Σ dy·(x - mean). Computing it as Σ dy·x - mean·Σ dy is as if the mean took the roundings of two sums."""
    U, n = mean.T, len(xs)
    doubt = mean.rounded(2 * n + 2)
    terms = [dy * (x - mean.exact) for dy, x in zip(dys, xs)]
    slack = (doubt.high - doubt.low) * sum(map(abs, dys))
    slack += growth(_REGROUPING, U) * (sum(map(abs, terms)) + slack)
    return summed_numbers(terms, U) + _within(slack * (1 + growth(n, U)), U)


def _inverse_deviation(variance: Estimate, epsilon: float) -> Estimate:
    return (variance + constant(epsilon, variance.T)).sqrt().reciprocal()


def _as_inverse(saved: Estimate, epsilon: float) -> Estimate:
    """Reads a saved value as the inverse deviation, which a backend may turn into a variance and back."""
    if not saved.exact:
        return saved
    return any_of(saved, _inverse_deviation(saved.square().reciprocal() - constant(epsilon, saved.T), epsilon))


def _regrouping_roundings(T: DType, U: DType) -> int:
    """Returns how many roundings in U amount to those of regrouping, when these happen in the coarser of T and U."""
    return _REGROUPING * max(1, round(T.eps / U.eps))


def _range_error(sizes: Iterable[float], flushes: int, U: DType) -> Estimate:
    """Returns what flushing can take from a product of factors of these sizes, however they are grouped.

    If some grouping can overflow, the error is unbounded.
    """
    reach = math.prod([max(size, 1.0) for size in sizes])
    return _within(flushes * reach * U.smallest_normal if 2 * reach <= U.max else math.inf, U)


def _within(radius: float, U: DType) -> Estimate:
    return Estimate(0.0, -radius, radius, U, not radius < math.inf)


def _size(estimate: Estimate) -> float:
    return float(max(-estimate.low, estimate.high))


def _largest(values: Iterable[float]) -> float:
    return max(map(abs, values), default=0.0)
