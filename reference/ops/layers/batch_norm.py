"""Batch normalisation and its gradient.

Kernels group these formulas in many ways, such as x·a + (offset - mean·a) for (x - mean)·a + offset. Each grouping
gives the exact result for operands that are off by a few more roundings, so the operands get those, and the formula
stands once. `_range_loss` allows for what another grouping can flush or overflow.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cache

from opconform.reference.acceptable import ANY, Element, either
from opconform.reference.engine.forms import ByIndex
from opconform.reference.estimates import Estimate, any_of, constant, given, relative_budget, summed_numbers
from opconform.reference.ops.layers.bias import channel
from opconform.reference.sums import growth, total
from opconform.spec import DType, Index, Tensor

_REGROUPING = 4
"""The most roundings that another grouping adds to one operand, casts to T included."""


def FusedBatchNormV3(
    x: Tensor,
    scale: Tensor,
    offset: Tensor,
    mean: Tensor,
    variance: Tensor,
    epsilon: float,
    exponential_avg_factor: float,
    is_training: bool,
    axis: int,
    count: int,
    T: DType,
    U: DType,
) -> list[ByIndex]:
    factor, coarse = constant(exponential_avg_factor, U), _coarse_roundings(T, U)

    @cache
    def statistics(c: int) -> tuple[Estimate, Estimate]:
        return _moments(channel(x, axis, c), U) if is_training else (_input(mean[c], U), _input(variance[c], U))

    @cache
    def normaliser(c: int) -> Callable[[float], Element]:
        (centre, spread), weight, shift = statistics(c), _input(scale[c], U), _input(offset[c], U)
        if not _are_finite(centre, spread, weight, shift):
            return lambda _: _spoilt([centre, spread, weight, shift], weight)
        inverse = _inverse_deviation(spread, epsilon)
        gain, centre = (weight * inverse).rounded(coarse), centre.rounded(coarse)
        largest = _largest(filter(math.isfinite, channel(x, axis, c))) + _size(centre)
        shift = shift.rounded(coarse) + _range_loss([largest, _size(weight), _size(inverse)], 4, U)

        def normalised(value: float) -> Element:
            if math.isfinite(value):
                return ((given(value, U) - centre) * gain + shift).stored_as(T).acceptable()
            return ANY if gain.low <= 0 <= gain.high or shift.may_be_nan else value * gain.exact

        return normalised

    def running(old: Tensor, new: Estimate, c: int) -> Element:
        if exponential_avg_factor == 1:
            return new.acceptable() if _are_finite(new) else _spoilt([new], factor)
        past = _input(old[c], U)
        if not _are_finite(past, new):
            return _spoilt([past, new], factor)
        return any_of((1 - factor) * past + factor * new, past + factor * (new - past)).acceptable()

    def batch_mean(index: Index) -> Element:
        return running(mean, statistics(index[0])[0], index[0]) if is_training and count else ANY

    def batch_variance(index: Index) -> Element:
        if not (is_training and count):
            return ANY
        spread = statistics(index[0])[1]
        unbiased = spread * constant(count / max(count - 1, 1), U).rounded(2 * _REGROUPING)
        element = running(variance, unbiased if _are_finite(spread) else spread, index[0])
        return element if count > 1 else either([element, math.nan])

    return [lambda index: normaliser(index[axis])(x[index]), batch_mean, batch_variance]


def FusedBatchNormGradV3(
    y_backprop: Tensor,
    x: Tensor,
    scale: Tensor,
    reserve_space_1: Tensor,
    reserve_space_2: Tensor,
    epsilon: float,
    is_training: bool,
    axis: int,
    T: DType,
    U: DType,
) -> list[ByIndex]:
    @cache
    def gradients(c: int) -> _Gradients:
        saved = _input(reserve_space_1[c], U), _input(reserve_space_2[c], U)
        values = channel(y_backprop, axis, c), channel(x, axis, c)
        return _Gradients(*values, _input(scale[c], U), *saved, epsilon, is_training, T)

    return [
        lambda index: gradients(index[axis]).for_x(y_backprop[index], x[index]),
        lambda index: gradients(index[0]).for_scale() if x.size else ANY,
        lambda index: total(channel(y_backprop, axis, index[0]), U),
    ]


class _Gradients:
    """For one channel, with dy for y_backprop and r = 1 / sqrt(variance + epsilon):

    scale_backprop = r·Σ dy·(x - mean)
    x_backprop = scale·r·dy, or in training scale·r·(dy - Σ dy / n - (x - mean)·r²·Σ dy·(x - mean) / n)
    """

    def __init__(
        self,
        dys: list[float],
        xs: list[float],
        weight: Estimate,
        centre: Estimate,
        spread: Estimate,
        epsilon: float,
        is_training: bool,
        T: DType,
    ) -> None:
        U, n = weight.T, len(xs)
        self.T, self.is_training, self.weight, self.spread = T, is_training, weight, spread
        self.inverses = [_inverse_deviation(spread, epsilon)] if _are_finite(spread) else []
        self.summands = [centre, spread, _input(sum(map(abs, dys + xs)), U)]
        """Stand-ins for all that goes into the sum, to tell whether it is finite."""
        if is_training and _are_finite(*self.summands):
            afresh = _moments(xs, U)
            centre = any_of(centre, afresh[0])
            self.inverses = [_inverse_deviation(any_of(spread, afresh[1]), epsilon), _as_inverse(spread, epsilon)]
        self.coarse = _coarse_roundings(T, U)
        self.gains = [(weight * r).rounded(self.coarse) for r in self.inverses]
        self.largest = _largest(filter(math.isfinite, dys))
        if not _are_finite(*self.summands):
            return
        # Σ dy·x - mean·Σ dy may stand for the sum, which is as if the mean took the roundings of two sums.
        doubt = centre.rounded(2 * n + 2)
        terms = [dy * (value - centre.exact) for dy, value in zip(dys, xs)]
        slack = (doubt.high - doubt.low) * sum(map(abs, dys))
        slack += growth(_REGROUPING, U) * (sum(map(abs, terms)) + slack)
        width = _largest(xs) + _size(centre)
        covariance = summed_numbers(terms, U) + _within(slack * (1 + growth(n, U)), U)
        self.for_scales = [
            covariance * r + _range_loss([self.largest, width, _size(r), n], 4, U) for r in self.inverses
        ]
        self.centre, self.level = centre.rounded(self.coarse), _mean(dys, U).rounded(self.coarse)
        self.slopes = [(covariance / constant(n, U) * r.square()).rounded(self.coarse) for r in self.inverses]
        sizes = [2 * self.largest, width, width, _size(weight), n]
        self.losses = [_range_loss([*sizes, *[_size(r)] * 3], 8, U) for r in self.inverses]

    def for_scale(self) -> Element:
        if not _are_finite(*self.summands):
            return _spoilt(self.summands)
        return either([estimate.acceptable() for estimate in self.for_scales])

    def for_x(self, dy: float, x: float) -> Element:
        U = self.weight.T
        operands = [self.weight, *self.summands] if self.is_training else [self.weight, self.spread, _input(dy, U)]
        if not _are_finite(*operands):
            return _spoilt(operands, self.weight)
        if not self.is_training:
            loss = _range_loss([abs(dy), _size(self.weight), _size(self.inverses[0])], 4, U)
            return (self.gains[0] * dy + loss).stored_as(self.T).acceptable()
        centred, deviation = given(dy, U).rounded(self.coarse) - self.level, given(x, U) - self.centre
        return either(
            ((centred - deviation * slope) * gain + loss).stored_as(self.T).acceptable()
            for slope, gain, loss in zip(self.slopes, self.gains, self.losses)
        )


def _moments(values: Sequence[float], U: DType) -> tuple[Estimate, Estimate]:
    """The mean and the variance. The bound of the one-pass formula covers two passes and Welford's updates too."""
    if not math.isfinite(whole := sum(values)):
        return _input(whole, U), _input(math.nan, U)
    centre, n = _mean(values, U), len(values)
    squares = [value * value for value in values]
    return centre, (_mean(squares, U).rounded(_REGROUPING) - centre.square() + _range_loss([], n, U)).at_least(0.0)


def _mean(values: Sequence[float], U: DType) -> Estimate:
    """Each term may be divided before it is added, which can flush it."""
    slack = relative_budget("quotient", U) * sum(map(abs, values))
    return summed_numbers(values, U, slack) / constant(len(values), U) + _range_loss([], len(values), U)


def _inverse_deviation(variance: Estimate, epsilon: float) -> Estimate:
    return (variance + constant(epsilon, variance.T)).sqrt().reciprocal()


def _as_inverse(saved: Estimate, epsilon: float) -> Estimate:
    """A saved value read as the inverse deviation. A backend may turn it into a variance and back."""
    if not saved.exact:
        return saved
    return any_of(saved, _inverse_deviation(saved.square().reciprocal() - constant(epsilon, saved.T), epsilon))


def _coarse_roundings(T: DType, U: DType) -> int:
    """As many roundings in U as make up those of regrouping, in the coarser of the two types."""
    return _REGROUPING * max(1, round(T.eps / U.eps))


def _range_loss(sizes: Iterable[float], flushes: int, U: DType) -> Estimate:
    """What flushes can take from a product of factors of these sizes, however grouped. Overflow allows anything."""
    reach = math.prod([max(size, 1.0) for size in sizes])
    return _within(flushes * reach * U.smallest_normal if 2 * reach <= U.max else math.inf, U)


def _within(radius: float, U: DType) -> Estimate:
    return Estimate(0.0, -radius, radius, U, not radius < math.inf)


def _size(estimate: Estimate) -> float:
    return float(max(-estimate.low, estimate.high))


def _largest(values: Iterable[float]) -> float:
    return max(map(abs, values), default=0.0)


def _input(value: float, U: DType) -> Estimate:
    """One that is not finite is only asked for its exact value."""
    return given(value, U) if math.isfinite(value) else Estimate(value, -math.inf, math.inf, U, True)


def _are_finite(*operands: Estimate) -> bool:
    return all(math.isfinite(operand.exact) for operand in operands)


def _spoilt(operands: Iterable[Estimate], weight: Estimate | None = None) -> Element:
    """NaN propagates, unless a zero weight skips it (ruling 5). What an infinity gives depends on the grouping."""
    is_skipped = weight is not None and math.isfinite(weight.exact) and weight.low <= 0 <= weight.high
    return math.nan if any(math.isnan(operand.exact) for operand in operands) and not is_skipped else ANY
