"""The error analysis of batch normalisation and its gradient, whose formulas are in `ops/layers/batch_norm.py`.

Kernels group those formulas in many ways, such as x·a + (offset - mean·a) for (x - mean)·a + offset. Each grouping
gives the exact result for operands that are off by a few more roundings, so the operands are widened by those roundings
here. `_range_error` allows for what another grouping can flush or overflow.
"""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from opconform.reference.acceptable import ANY, Element
from opconform.reference.bounds.accumulation import accumulator, flushable
from opconform.reference.estimates import Estimate, any_of, constant, loaded, relative_budget, summed_numbers
from opconform.reference.sums import growth
from opconform.spec import DType

_REGROUPING = 4
"""The most roundings that another grouping adds to one operand."""


class Types(NamedTuple):
    T: DType
    """The type of x, y and their gradients."""
    U: DType
    """The type of the operands that have one element for each channel."""
    A: DType
    """The type that the formulas are computed in."""
    regrouping: int
    """How many roundings in A amount to those of regrouping."""

    @staticmethod
    def of(T: DType, U: DType, accumulate: str | None) -> "Types":
        """A backend that declares `accumulate: storage` may also take the last steps of a formula in T."""
        A = accumulator(U, accumulate)
        return Types(T, U, A, _REGROUPING * max(1, round(accumulator(T, accumulate).eps / A.eps)))

    def data(self, value: float) -> Estimate:
        return _operand(value, self.T, self.A)

    def parameter(self, value: float) -> Estimate:
        return _operand(value, self.U, self.A)

    def regrouped(self, value: Estimate) -> Estimate:
        """Returns an operand, widened by the roundings that another grouping of the formula can add to it."""
        return value.rounded(self.regrouping)


class ForwardOperands:
    """The `mean`, `gain` and `offset` of one channel. They are set only if `are_finite` is true."""

    def __init__(
        self, scale: float, offset: float, mean: Estimate, variance: Estimate, epsilon: float, types: Types
    ) -> None:
        self._scale, shift = types.parameter(scale), types.parameter(offset)
        self._given = [mean, variance, self._scale, shift]
        self.are_finite = are_finite(*self._given)
        if self.are_finite:
            r = _inverse_deviation(variance, epsilon)
            self.mean, self.gain, self.offset = map(types.regrouped, (mean, self._scale * r, shift))
            self._mean_size, self._factor_sizes = _size(self.mean), (_size(self._scale), _size(r))

    def range_error(self, x: float) -> Estimate:
        """Returns what flushing or overflow can add to (x - mean)·scale·r."""
        return _range_error([abs(x) + self._mean_size, *self._factor_sizes], 4, self.mean.T)

    def non_finite_result(self, x: float) -> Element:
        """Returns what is acceptable for y where x, or an operand of its channel, is infinite or NaN."""
        if not self.are_finite:
            return non_finite_result(self._given, self._scale)
        return ANY if self.gain.low <= 0 <= self.gain.high or self.range_error(0).may_be_nan else x * self.gain.exact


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
        types: Types,
    ) -> None:
        self._types, self._is_training, A = types, is_training, types.A
        self.scale, mean, self._variance = map(types.parameter, (scale, saved_mean, saved_variance))
        self.used_for_scale = [mean, self._variance, types.parameter(sum(map(abs, dys + xs)))]
        """These are all finite if and only if everything that goes into scale_backprop is."""
        if are_finite(self._variance):
            self._r = _inverse_deviation(self._variance, epsilon)
            self.gain = types.regrouped(self.scale * self._r)
        if not are_finite(*self.used_for_scale):
            return
        inverses = [self._r]
        if is_training:  # A backend may also compute the statistics from x again.
            fresh_mean, fresh_variance = moments(xs, types)
            mean, variance = any_of(mean, fresh_mean), any_of(self._variance, fresh_variance)
            inverses = [_inverse_deviation(variance, epsilon), _as_inverse(self._variance, epsilon)]
        self.mean, self.mean_dy = types.regrouped(mean), types.regrouped(_mean(dys, flushable(dys, types.T, A), A))
        self.centred_sum = _centred_sum(dys, xs, mean, types.T)
        n, largest, width = len(xs), _largest(dys), _largest(xs) + _size(mean)
        self.readings = [
            Reading(
                r,
                types.regrouped(self.scale * r),
                types.regrouped(self.centred_sum / constant(n, A) * r.square()),
                _range_error([2 * largest, width, width, _size(self.scale), n, *[_size(r)] * 3], 8, A),
                _range_error([largest, width, _size(r), n], 4, A),
            )
            for r in inverses
        ]

    def used_for_x(self, dy: float) -> list[Estimate]:
        """Returns values that are all finite if and only if everything that goes into one x_backprop is."""
        return [self.scale, *(self.used_for_scale if self._is_training else [self._variance, self._types.data(dy)])]

    def range_error(self, dy: float) -> Estimate:
        """Returns what flushing or overflow can add to scale·r·dy, which is x_backprop outside training."""
        return _range_error([abs(dy), _size(self.scale), _size(self._r)], 4, self._types.A)


def _operand(value: float, T: DType, A: DType) -> Estimate:
    """Returns an input of type T as an Estimate in A. If the input is not finite, only `exact` has a meaning."""
    return loaded(value, T, A) if math.isfinite(value) else Estimate(value, -math.inf, math.inf, A, True)


def are_finite(*operands: Estimate) -> bool:
    return all(math.isfinite(each.exact) for each in operands)


def non_finite_result(operands: Iterable[Estimate], weight: Estimate | None = None) -> Element:
    """NaN propagates, unless a zero weight skips it (ruling 5). What an infinity gives depends on the grouping."""
    is_skipped = weight is not None and math.isfinite(weight.exact) and weight.low <= 0 <= weight.high
    return math.nan if any(math.isnan(each.exact) for each in operands) and not is_skipped else ANY


def moments(values: Sequence[float], types: Types) -> tuple[Estimate, Estimate]:
    """Returns the mean and the variance. The one-pass formula's bound covers two passes and Welford's updates too."""
    if not math.isfinite(whole := sum(values)):
        return types.data(whole), types.data(math.nan)
    A, lost = types.A, flushable(values, types.T, types.A)
    mean = _mean(values, lost, A)
    mean_square = _mean([value * value for value in values], lost * types.T.smallest_normal, A).rounded(_REGROUPING)
    return mean, (mean_square - mean.square() + _range_error([], len(values), A)).at_least(0.0)


def bessel_correction(n: int, A: DType) -> Estimate:
    """Returns n / (n - 1), which turns a sample's variance into an estimate of the population's."""
    return constant(n / max(n - 1, 1), A).rounded(2 * _REGROUPING)


def _mean(values: Sequence[float], lost: float, A: DType) -> Estimate:
    """Up to `lost` may be missing from the sum. Each term may be divided before it is added, which can flush it."""
    slack = relative_budget("quotient", A) * sum(map(abs, values)) + lost
    return summed_numbers(values, A, slack) / constant(len(values), A) + _range_error([], len(values), A)


def _centred_sum(dys: Sequence[float], xs: Sequence[float], mean: Estimate, T: DType) -> Estimate:
    """Returns Σ dy·(x - mean). Computing it as Σ dy·x - mean·Σ dy is as if the mean took the roundings of two sums."""
    A, n = mean.T, len(xs)
    doubt = mean.rounded(2 * n + 2)
    terms = [dy * (x - mean.exact) for dy, x in zip(dys, xs)]
    slack = (doubt.high - doubt.low) * sum(map(abs, dys))
    slack += flushable(dys, T, A) * (_largest(xs) + _size(mean)) + flushable(xs, T, A) * _largest(dys)
    slack += growth(_REGROUPING, A) * (sum(map(abs, terms)) + slack)
    return summed_numbers(terms, A) + _within(slack * (1 + growth(n, A)), A)


def _inverse_deviation(variance: Estimate, epsilon: float) -> Estimate:
    return (variance + constant(epsilon, variance.T)).sqrt().reciprocal()


def _as_inverse(saved: Estimate, epsilon: float) -> Estimate:
    """Reads a saved value as the inverse deviation, which a backend may turn into a variance and back."""
    if not saved.exact:
        return saved
    return any_of(saved, _inverse_deviation(saved.square().reciprocal() - constant(epsilon, saved.T), epsilon))


def _range_error(sizes: Iterable[float], flushes: int, A: DType) -> Estimate:
    """Returns what flushing can take from a product of factors of these sizes, however they are grouped.

    If some grouping can overflow, the error is unbounded.
    """
    reach = math.prod([max(size, 1.0) for size in sizes])
    return _within(flushes * reach * A.smallest_normal if 2 * reach <= A.max else math.inf, A)


def _within(radius: float, A: DType) -> Estimate:
    return Estimate(0.0, -radius, radius, A, not radius < math.inf)


def _size(estimate: Estimate) -> float:
    return float(max(-estimate.low, estimate.high))


def _largest(values: Iterable[float]) -> float:
    return max(map(abs, values), default=0.0)
