"""Sums that go through one more function: means, Euclidean norms and log-sum-exp (rulings 4, 8 to 10 and 14)."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence

from opconform.reference.acceptable import ANY, Disc, Element, Interval, Number, OneOf, either
from opconform.reference.bounds.accumulation import accumulator, flushable, stored
from opconform.reference.rounding import between, has_norm, library, ulp, widener
from opconform.reference.sums import Total, accumulated, accumulated_products, dot, growth, total
from opconform.spec import DType
from opconform.spec.accuracy import ACCURACY

_QUOTIENT = ACCURACY["quotient"]


def mean(terms: Sequence[Number], T: DType, accumulate: str | None = "storage") -> Element:
    """A mean is any acceptable sum, divided by the number of terms, which may itself be rounded."""
    n = len(terms)
    if T.is_integer:
        exact = sum(terms)
        return abs(exact) // n * (-1 if exact < 0 else 1) if T.min <= exact <= T.max else ANY
    if T.is_complex:
        return _complex_mean(terms, T) if n else ANY
    if not n:
        return math.nan
    A = accumulator(T, accumulate)
    return stored(_then(lambda sum_: sum_ / n, accumulated(terms, T, A), A, slack=A.eps * (n * A.eps > 2)), T, A)


def sum_of_shares(values: Sequence[float], counts: Sequence[int], T: DType, accumulate: str | None) -> Element:
    """Returns what is acceptable for Σ value / count, whether the terms are divided or their sum is.

    Either way each term meets one quotient, by a count that may be rounded, and the roundings of a sum of products. The
    sum can be exact only if the counts are powers of two. The reciprocal of a huge count may be flushed, and the
    undivided sum may overflow.
    """
    A, widen = accumulator(T, accumulate), widener(T)
    shares = Total(A)
    if any(count.bit_count() > 1 for count in counts):
        shares.quantum = 0.0
    shares.slack = (_QUOTIENT.budget(A) + 0.5) * A.eps + (max(counts, default=0) * A.smallest_normal > 1)
    shares.doubtful = flushable(values, T, A) / min(counts, default=1)
    result = stored(shares.add([widen(x) / count for x, count in zip(values, counts)]).acceptable(), T, A)
    room = A.max / (1 + growth(len(values), A))
    if sum(map(abs, values)) <= room:
        return result
    signs = [sign for sign in (1, -1) if sum(sign * x for x in values if 0 < sign * x < math.inf) > room]
    return either([result, *(sign * math.inf for sign in signs), *[math.nan] * bool(signs)])


def _then(function: Callable[[Number], Number], sums: Element, T: DType, slack: float = 0.0) -> Element:
    """Applies an increasing function to the acceptable sums, with a quotient's budget and a relative error `slack`.

    The function must leave infinities and NaN as they are.
    """
    if isinstance(sums, OneOf):
        return OneOf(tuple(_then(function, option, T, slack) for option in sums.options))
    if not isinstance(sums, Interval):
        return sums
    low, high = function(sums.low), function(sums.high)
    size = max(abs(low), abs(high))
    radius = size * slack + _QUOTIENT.budget(T) * ulp(min(size * (1 + slack), T.max), T) if 0 < size < math.inf else 0
    return between(function(sums.exact), low - radius, high + radius, T)


def _complex_mean(terms: Sequence[complex], T: DType) -> Element:
    """The sum's rectangle lies in a disc. Dividing is off by its budget times |s/n| + |s · 1/n| + |n · s/n²|."""
    real, imag = total([z.real for z in terms], T.component), total([z.imag for z in terms], T.component)
    if not (isinstance(real, Interval) and isinstance(imag, Interval) and has_norm(complex(real.exact, imag.exact), T)):
        return ANY
    hypot, n = library(T).hypot, len(terms)
    spread = hypot(real.high - real.exact, imag.high - imag.exact)
    radius = spread + 3 * _QUOTIENT.budget(T) * T.eps * (hypot(real.exact, imag.exact) + spread)
    return Disc(real.exact / n, imag.exact / n, radius / n + 2 * T.smallest_normal)


def euclidean_norm(terms: Sequence[Number], T: DType, accumulate: str | None) -> Element:
    """The norm is the square root of any acceptable dot product of the terms with their conjugates."""
    if T.is_integer:
        squares = sum(x * x for x in terms)
        return math.isqrt(squares) if squares <= T.max else ANY
    if T.is_complex:
        return _complex_norm(terms, T)
    if any(x != x for x in terms):
        return math.nan
    A, sqrt = accumulator(T, accumulate), library(T).sqrt
    if any(x and x * x < A.smallest_normal for x in terms):
        return ANY
    return stored(_then(lambda sum_: sqrt(max(sum_, 0)), accumulated_products(terms, terms, T, A), A), T, A)


def _complex_norm(terms: Sequence[complex], T: DType) -> Element:
    """|√(s + d) - √s| ≤ |d| / √s. The root is then off by its budget times |√s| + |s · 1/(2√s)|."""
    squares = dot(terms, [z.conjugate() for z in terms], T)
    if squares is ANY or not has_norm(complex(squares.real), T):
        return ANY
    root = library(T).sqrt(squares.real)
    spread = squares.radius / root if root else 0.0
    return Disc(root, 0.0, spread + 1.5 * _QUOTIENT.budget(T) * T.eps * (root + spread))


def running_log_sum_exps(terms: Sequence[float], lengths: Iterable[int], T: DType) -> Iterator[Element]:
    """Yields log Σ exp(x) over the first n terms, for each n of the ascending `lengths`."""
    m, widen = library(T), widener(T)
    top, scaled = -math.inf, widen(0.0)  # The sum so far is exp(top) · scaled.
    done = count = 0
    for length in lengths:
        for x in terms[done:length]:
            if x != x or top != top:
                top = math.nan
            elif math.inf in (x, top):
                top = math.inf
            elif x > -math.inf:
                old, top = top, max(top, x)
                scaled = scaled * m.exp(widen(old) - top) + m.exp(widen(x) - top)
                count += 1
        done = length
        if math.isfinite(top):
            yield _log_sum_exp(top + m.log(scaled), count, T)
        else:
            yield OneOf((top, T.min)) if top < 0 else top


def _log_sum_exp(exact: Number, n: int, T: DType) -> Element:
    """The bound holds for top + log Σ exp(x - top), and for any tree of steps max(a, b) + log1p(exp(-|a - b|)).

    An error in a partial result r reaches the result with the weight exp(r - exact), which is at most 1. So weighted,
    the roundings of one step come to less than u·(|exact| + 2). The relative errors of exp and log count in proportion
    to the smaller operand's share, and over the tree those shares add up to less than the entropy of the terms' shares,
    at most ln n, for each of the two. The single formula has one relative error of exp, and one of a log up to ln n.
    """
    function_error = ACCURACY["function"].budget(T) * T.eps
    radius = growth(n, T) * (abs(exact) + 2) + function_error * (1 + 2 * math.log(n))
    return Interval(exact, max(exact - radius, T.min), min(exact + radius, T.max))
