"""The logarithm of the gamma function, its derivatives, and Hurwitz's zeta function, of which those are multiples."""

import math
from collections.abc import Callable
from math import copysign, inf, isfinite, log, nan, pi

from flint import arb

from opconform.reference.acceptable import ANY, ZERO, Element, Number, OneOf
from opconform.reference.bounds.arb import Ball, arb_value, memoised, operand_error, within_special_budget
from opconform.reference.rounding import widener
from opconform.spec import DType
from opconform.spec.accuracy import ACCURACY, Accuracy

_NOT_FINITE = OneOf((nan, inf, -inf))
_OUT_OF_RANGE = 2000
"""A series is far outside the range of every dtype if the logarithm of its largest term is beyond ± this."""


def _is_pole(x: float) -> bool:
    return x <= 0 and x % 1 == 0


@memoised
def Lgamma(x: float, T: DType, accuracy: Accuracy) -> Element:
    if not isfinite(x) or _is_pole(x):
        return nan if x != x else inf
    exact = math.lgamma(x) if T.bits < 64 else arb_value(_log_gamma, T, x)
    # The shift needs x·ψ(x). This is within 0.03 of it,
    # from ψ(1 + x) ≈ log(x + ½) by the recurrence or the reflection formula.
    pole = 1 if x > 0 else pi * x / math.tan(pi * math.remainder(x, 1))
    return within_special_budget(
        exact, operand_error(accuracy, T) * abs(widener(T)(x) * log(abs(x) + 0.5) - pole), accuracy, T
    )


def _log_gamma(x: Ball) -> Ball:
    return x.lgamma() if x > 0 else abs(x.gamma()).log()


def Digamma(x: float, T: DType, accuracy: Accuracy) -> Element:
    if not isfinite(x):
        return inf if x > 0 else nan
    if _is_pole(x):
        return _NOT_FINITE if copysign(1, x) < 0 else OneOf((-inf, nan))
    return _digamma(x, T, accuracy)


@memoised
def _digamma(x: float, T: DType, accuracy: Accuracy) -> Element:
    # The slope is within 4% of ψ'(x), from ψ'(1 + x) ≈ 1 / (x + ½) by the recurrence or the reflection formula.
    wide, rest = widener(T), 1 / (abs(x) + 0.5)
    slope = wide(x) ** -2 + rest if x > 0 else (pi / wide(math.sin(pi * math.remainder(x, 1)))) ** 2 - rest
    return within_special_budget(arb_value(arb.digamma, T, x), operand_error(accuracy, T) * abs(x * slope), accuracy, T)


def Polygamma(a: float, x: float, T: DType, accuracy: Accuracy) -> Element:
    """For a > 0, the ath derivative of the digamma function is (-1)^(a+1)·a!·ζ(a + 1, x)."""
    if a != a or x != x:
        return nan
    if a == 0:
        return Digamma(x, T, ACCURACY["gamma-function"])
    return _series(int(a) + 1, x, True, T, accuracy)


def Zeta(x: float, q: float, T: DType, accuracy: Accuracy) -> Element:
    if x != x or q != q:
        return nan
    if x == 1:
        return inf if 0 < q < inf else ANY
    if x == inf:
        return ANY if q <= 0 else inf if q < 1 else 1.0 if q == 1 else ZERO
    return _series(x, q, False, T, accuracy)


@memoised
def _series(s: float, q: float, derivative: bool, T: DType, accuracy: Accuracy) -> Element:
    """Returns the sum of (q + n)^-s over n ≥ 0, for s > 1. For a `derivative` it is multiplied by (-1)^s·(s - 1)!."""
    even = s % 2 == 0
    sign = -1 if derivative and not even else 1
    if not isfinite(q):
        return ZERO if q > 0 else ANY
    if _is_pole(q):
        return inf if even else _NOT_FINITE
    if q < 0 and s % 1:
        return nan
    nearest = q if q > 0 else abs(math.remainder(q, 1))  # The smallest |q + n|, which gives the largest term.
    log_largest = (arb(s).lgamma() if derivative else 0) - arb(s) * arb(nearest).log()
    if log_largest < -_OUT_OF_RANGE:
        return ZERO
    if log_largest > _OUT_OF_RANGE:
        return sign * inf if q > 0 or even else ANY

    def part(terms: Callable[[Ball, Ball], Ball]) -> Number:
        return arb_value(lambda s, q: terms(s, q) * (s.gamma() if derivative else 1), T, s, q)

    ahead, behind = part(_positive_bases), part(_negative_bases) if q < 0 else 0
    size = ahead + behind
    if size != size or (not even and min(ahead, behind) > T.max):
        return ANY
    # As q changes by a share of itself, no term changes by more than s·|q| / nearest times that share. For s the
    # factor is s times the terms' mean |log|q + n||, which is at most |log nearest| + 1 / (s - 1). An s that must
    # be an integer is taken as exact.
    condition = abs(q) / nearest + (0 if derivative or q < 0 else abs(log(q)) + 1 / (s - 1))
    exact = sign * (size if even else ahead - behind)
    return within_special_budget(exact, size * operand_error(accuracy, T) * s * condition, accuracy, T)


def _positive_bases(s: Ball, q: Ball) -> Ball:
    """Returns the sum of the terms with q + n > 0."""
    return _hurwitz(s, q if q > 0 else q - q.floor())


def _negative_bases(s: Ball, q: Ball) -> Ball:
    """Returns the sum of the absolute values of the terms with q + n < 0."""
    return _hurwitz(s, q.ceil() - q) - _hurwitz(s, 1 - q)


def _hurwitz(s: Ball, q: Ball) -> Ball:
    """Returns ζ(s, q).

    Arb is slow for a huge s, where the first term is enough: the next is exp(-s / (q + 1)) of it.
    """
    return (-s * q.log()).exp() if s > 100 * (q + 1) else s.zeta(q)
