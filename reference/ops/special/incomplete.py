"""The regularised incomplete gamma and beta functions, which are the tails of two distributions.

Each is monotonic in every operand. So one more evaluation, with all operands moved by their allowed error, gives the
sum of their effects. They move towards the mean, since a tail grows faster that way than it shrinks the other way.

The formulas are DLMF 8.5.1 and 8.17.8, whose series have positive terms, and Temme's uniform asymptotic expansions for
huge parameters. Arb's own incomplete and hypergeometric functions may turn to numerical integration, which can take
many seconds.
"""

from collections.abc import Callable
from math import inf, log, nan, sqrt

from flint import arb, ctx

from opconform.reference.acceptable import ANY, ZERO, Element, Number
from opconform.reference.bounds.arb import Ball, arb_value, memoised, operand_error, within_special_budget
from opconform.spec import DType
from opconform.spec.accuracy import Accuracy

_LARGEST_PARAMETER = 2**20
"""The series take about √a terms, so beyond this an asymptotic expansion replaces them."""


def Igamma(a: float, x: float, T: DType, accuracy: Accuracy) -> Element:
    return _incomplete_gamma(a, x, False, T, accuracy)


def Igammac(a: float, x: float, T: DType, accuracy: Accuracy) -> Element:
    return _incomplete_gamma(a, x, True, T, accuracy)


@memoised
def _incomplete_gamma(a: float, x: float, upper: bool, T: DType, accuracy: Accuracy) -> Element:
    if a != a or x != x:
        return nan
    if a == 0 or a == x == inf:  # a is zero when a subnormal is flushed.
        return ANY
    if x in (0, inf) or a == inf:
        return 1.0 if (x < a) == upper else ZERO

    def tail(a: Ball, x: Ball, step: Ball) -> Ball:
        a, x = a * (1 - step), x * (1 + step)
        is_far = (x > a) == upper
        if _vanishes(a - x + a * (x / a).log(), is_far, T):
            return arb(0 if is_far else 1)
        if a > _LARGEST_PARAMETER:
            return _asymptotic_gamma(a, x, upper)
        lower = (a * x.log() - x - (a + 1).lgamma()).exp() * _series(a, x, arb(0))
        return 1 - lower if upper else lower

    # Near the mean x - a is exact in T, so the operands need never move by more than an eighth of a deviation each.
    step = min(operand_error(accuracy, T), 1 / (8 * sqrt(a)))
    return within_special_budget(*_value_and_shift(tail, (a, x), step if x < a else -step, T), accuracy, T)


def _asymptotic_gamma(a: Ball, x: Ball, upper: bool) -> Ball:
    """Returns a tail by three terms of Temme's expansion. For a > 2^20 the fourth is below 2^-70 of the result.

    With μ = x/a - 1 and η²/2 = μ - log(1 + μ), the upper tail is erfc(η·√(a/2))/2 + exp(-a·η²/2)/√(2πa)·Σ cₖ/aᵏ.
    """
    mu = (x - a) / a
    eta = mu.sgn() * (2 * (mu - mu.log1p())).sqrt()
    if mu == 0:  # These are the limits of the formulas below.
        c0, c1, c2 = arb(-1) / 3, arb(-1) / 540, arb(25) / 6048
    else:
        c0 = 1 / mu - 1 / eta
        c1 = 1 / eta**3 - 1 / mu**3 - 1 / mu**2 - 1 / (12 * mu)
        c2 = -3 / eta**5 + 3 / mu**5 + 5 / mu**4 + 25 / (12 * mu**3) + 1 / (12 * mu**2) + 1 / (288 * mu)
    sign = 1 if upper else -1
    return _corrected_normal_tail(sign * eta * a.sqrt(), sign * (c0 + c1 / a + c2 / a**2) / a.sqrt())


@memoised
def Betainc(a: float, b: float, x: float, T: DType, accuracy: Accuracy) -> Element:
    if a != a or b != b or x != x:
        return nan
    if a in (0, inf) or b in (0, inf):
        return ANY
    if x in (0, 1):
        return 1.0 if x else ZERO
    is_asymptotic = max(a, b) > _LARGEST_PARAMETER and min(a, b) > _LARGEST_PARAMETER / 64

    def tail(a: Ball, b: Ball, x: Ball, step: Ball) -> Ball:
        a, b, x = a * (1 - step), b * (1 + step), x * (1 + step)
        if x >= 1:
            return arb(1)
        log_powers, is_far = a * x.log() + b * (-x).log1p(), x * b < (1 - x) * a
        chernoff = log_powers + a * (b / a).log1p() + b * (a / b).log1p()
        if _vanishes(chernoff, is_far, T):
            return arb(0 if is_far else 1)
        if is_asymptotic:
            return _asymptotic_beta(a, b, x, chernoff)
        density = (log_powers + (a + b).lgamma() - a.lgamma() - b.lgamma()).exp()
        if x < (0.97 if is_far else 0.5):  # The other series is shorter, but would leave a small tail to cancellation.
            return density / a * _series(a, (a + b) * x, x)
        return 1 - density / b * _series(b, (a + b) * (1 - x), 1 - x)

    step = operand_error(accuracy, T)
    exact, shift = _value_and_shift(tail, (a, b, x), step if x * b < (1 - x) * a else -step, T)
    truncation = (min(exact, 1 - exact) + shift) / (64 * min(a, b)) if is_asymptotic else 0
    return within_special_budget(exact, shift + truncation, accuracy, T)


def _asymptotic_beta(a: Ball, b: Ball, x: Ball, chernoff: Ball) -> Ball:
    """Returns the lower tail by one term of Temme's expansion.

    Both `distance` and z count deviations from x up to the mean. z is the one for which the normal distribution has
    the same Chernoff bound. The next term is of the order of z / min(a, b)^1.5 / 100 of the smaller tail.
    """
    deviation = (a * b / (a + b)).sqrt()  # This is the standard deviation of (a + b)·x.
    distance = ((1 - x) * a - x * b) / deviation
    z = arb(0) if distance == 0 else distance.sgn() * (-2 * chernoff).sqrt()
    limit_at_mean = (b - a) / (3 * (a + b) * deviation)
    return _corrected_normal_tail(z, limit_at_mean if distance == 0 else 1 / distance - 1 / z)


def _corrected_normal_tail(z: Ball, correction: Ball) -> Ball:
    """Returns the standard normal distribution's tail above z, plus `correction` times its density at z."""
    return (z / arb(2).sqrt()).erfc() / 2 + correction * (-z * z / 2).exp() / (2 * arb.pi()).sqrt()


def _vanishes(chernoff: Ball, is_far: bool, T: DType) -> bool:
    """Returns whether the tail on the far side of x from the mean is below 2^-14 ULP of the result.

    `chernoff` is the logarithm of Chernoff's bound on that tail. The result is that tail if `is_far`, or else the rest.
    """
    return bool(chernoff < log(T.eps) - 11 + (log(T.smallest_normal) if is_far else 0))


def _series(a: Ball, start: Ball, rise: Ball) -> Ball:
    """Returns the sum whose term 0 is 1, and whose term k + 1 is term k times (start + k·rise) / (a + 1 + k).

    It is summed in integers that count units of the working precision. The kth term is off by a few times k units, or
    that share of itself, and what follows the last is less again.
    """
    if a > 2 * _LARGEST_PARAMETER:  # pragma: no cover (only a case file can be this hard)
        return arb.nan()  # The precision was too low to show that the tail vanishes, so ask for more.
    one = 1 << ctx.prec
    above, step, below = (int((ball * one).mid().floor().unique_fmpz()) for ball in (start, rise, a + 1))
    term, total, count = one, 0, 1
    while term:
        total += term
        term = term * above // below
        above, below, count = above + step, below + one, count + 1
    return arb(total, (4 * count * count * total >> ctx.prec) + 1) / one


def _value_and_shift(
    tail: Callable[..., Ball], operands: tuple[float, ...], step: float, T: DType
) -> tuple[Number, Number]:
    """Returns a tail, and how much it changes when x moves up and the mean down by the relative `step`."""
    exact = arb_value(tail, T, *operands, 0)
    return exact, abs(arb_value(tail, T, *operands, step) - exact)
