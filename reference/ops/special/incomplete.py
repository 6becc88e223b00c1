"""The regularised incomplete gamma and beta functions, which are the tails of two distributions.

Each is monotonic in every operand. So one more evaluation, with all operands moved by their slack, gives the sum of
their effects. They move towards the mean, since a tail grows faster that way than it shrinks the other way.

The formulas are DLMF 8.5.1 and 8.17.8, whose series have positive terms. Arb's own incomplete and hypergeometric
functions may turn to numerical integration, which can take many seconds.
"""

from collections.abc import Callable
from math import inf, log, nan

from flint import arb, ctx

from opconform.reference.acceptable import ANY, ZERO, Element, Interval, OneOf
from opconform.reference.bounds.arb import Ball, arb_value, memoised, operand_error, within_special_budget
from opconform.spec import DType
from opconform.spec.accuracy import Accuracy

_LARGEST_PARAMETER = 2**20
"""The series take about √a terms. Beyond this only tails that vanish are known."""
_SOME_PROBABILITY = OneOf((Interval(0.5, 0.0, 1.0),))
"""Not a bare interval, whose centre would count as the exact result in the figures for errors."""


def Igamma(a: float, x: float, T: DType, accuracy: Accuracy) -> Element:
    return _incomplete_gamma(a, x, False, T, accuracy)


def Igammac(a: float, x: float, T: DType, accuracy: Accuracy) -> Element:
    return _incomplete_gamma(a, x, True, T, accuracy)


@memoised
def _incomplete_gamma(a: float, x: float, upper: bool, T: DType, accuracy: Accuracy) -> Element:
    if a != a or x != x:
        return nan
    if a == 0 or a == x == inf:  # A subnormal that is read as zero gives the first.
        return ANY
    if x in (0, inf) or a == inf:
        return 1.0 if (x < a) == upper else ZERO

    def tail(a: Ball, x: Ball, step: Ball) -> Ball:
        a, x = a * (1 - step), x * (1 + step)
        is_far = (x > a) == upper
        if _vanishes(a - x + a * (x / a).log(), is_far, T):
            return arb(0 if is_far else 1)
        lower = (a * x.log() - x - (a + 1).lgamma()).exp() * _series(a, x, arb(0))
        return 1 - lower if upper else lower

    return _probability(tail, (a, x), x < a, T, accuracy)


@memoised
def Betainc(a: float, b: float, x: float, T: DType, accuracy: Accuracy) -> Element:
    if a != a or b != b or x != x:
        return nan
    if a in (0, inf) or b in (0, inf):
        return ANY
    if x in (0, 1):
        return 1.0 if x else ZERO

    def tail(a: Ball, b: Ball, x: Ball, step: Ball) -> Ball:
        a, b, x = a * (1 - step), b * (1 + step), x * (1 + step)
        if x >= 1:
            return arb(1)
        log_powers, is_far = a * x.log() + b * (-x).log1p(), x * b < (1 - x) * a
        if _vanishes(log_powers + a * (b / a).log1p() + b * (a / b).log1p(), is_far, T):
            return arb(0 if is_far else 1)
        density = (log_powers + (a + b).lgamma() - a.lgamma() - b.lgamma()).exp()
        if x < (0.97 if is_far else 0.5):  # The other series is shorter, but would leave a small tail to cancellation.
            return density / a * _series(a, (a + b) * x, x)
        return 1 - density / b * _series(b, (a + b) * (1 - x), 1 - x)

    return _probability(tail, (a, b, x), x * b < (1 - x) * a, T, accuracy)


def _vanishes(chernoff: Ball, is_far: bool, T: DType) -> bool:
    """Whether the tail on the far side of x from the mean is below 2^-14 ULP of the result, which is it or the rest.

    `chernoff` is the logarithm of Chernoff's bound on that tail.
    """
    return bool(chernoff < log(T.eps) - 11 + (log(T.smallest_normal) if is_far else 0))


def _series(a: Ball, start: Ball, rise: Ball) -> Ball:
    """The sum whose term 0 is 1, and whose term k + 1 is term k times (start + k·rise) / (a + 1 + k).

    It is summed in integers that count units of the working precision. The kth term is off by a few times k units, or
    that share of itself, and what follows the last is less again.
    """
    if a > _LARGEST_PARAMETER:
        return arb.nan()
    one = 1 << ctx.prec
    above, step, below = (int((ball * one).mid().floor().unique_fmpz()) for ball in (start, rise, a + 1))
    term, total, count = one, 0, 1
    while term:
        total += term
        term = term * above // below
        above, below, count = above + step, below + one, count + 1
    return arb(total, (4 * count * count * total >> ctx.prec) + 1) / one


def _probability(
    tail: Callable[..., Ball], operands: tuple[float, ...], below_mean: bool, T: DType, accuracy: Accuracy
) -> Element:
    """`tail` takes the operands and a relative step, by which it moves x up and the mean down."""
    exact = arb_value(tail, T, *operands, 0)
    shift = abs(arb_value(tail, T, *operands, operand_error(accuracy, T) * (1 if below_mean else -1)) - exact)
    return within_special_budget(exact, shift, accuracy, T) if shift == shift else _SOME_PROBABILITY
