"""Error arithmetic for composite formulas: each operation widens what a backend may hold by its own budget.

A formula is written once, on Estimates, as a kernel would compute it. Operands must be finite: what NaN and infinity
give is for the op's definition to say. docs/bounds.md has the derivation.
"""

from collections.abc import Callable, Iterable, Sequence
from math import inf, nan
from typing import Any

from opconform.reference.acceptable import ANY, Element, Interval, Number, OneOf
from opconform.reference.bounds.accumulation import stored
from opconform.reference.rounding import library, widener
from opconform.reference.sums import growth
from opconform.spec import DType
from opconform.spec.accuracy import ACCURACY

Operand = Any
"""An Estimate, or a number that T holds exactly."""


class Estimate:
    """The exact value of a formula, and the least and the most that a backend may compute for it in T.

    An infinite end means that the value may have overflowed.
    """

    __slots__ = ("T", "exact", "high", "low", "may_be_nan")

    def __init__(self, exact: Number, low: Number, high: Number, T: DType, may_be_nan: bool = False) -> None:
        self.exact, self.low, self.high = exact, low, high
        self.T, self.may_be_nan = T, may_be_nan

    def __neg__(self) -> "Estimate":
        return Estimate(-self.exact, -self.high, -self.low, self.T, self.may_be_nan)

    def __abs__(self) -> "Estimate":
        least = max(self.low, -self.high, 0.0)
        return Estimate(abs(self.exact), least, max(-self.low, self.high), self.T, self.may_be_nan)

    def __add__(self, other: Operand) -> "Estimate":
        T, b = self.T, other if type(other) is Estimate else given(other, self.T)
        clash = self.may_be_nan or b.may_be_nan or self.high == inf == -b.low or b.high == inf == -self.low
        return _off_by(T.eps / 2, self.exact + b.exact, self.low + b.low, self.high + b.high, T, clash)

    def __sub__(self, other: Operand) -> "Estimate":
        return self.__add__(-other)

    def __rsub__(self, other: Operand) -> "Estimate":
        return (-self).__add__(other)

    def __mul__(self, other: Operand) -> "Estimate":
        T, b = self.T, other if type(other) is Estimate else given(other, self.T)
        clash = self.may_be_nan or b.may_be_nan
        if self.low > 0 < b.low:
            low, high = self.low * b.low, self.high * b.high
        else:
            ends = [self.low * b.low, self.low * b.high, self.high * b.low, self.high * b.high]
            if not -inf < sum(ends) < inf:
                clash = clash or self._meets_zero(b) or b._meets_zero(self)
                ends = [end if end == end else 0.0 for end in ends]
            low, high = min(ends), max(ends)
        return _off_by(T.eps / 2, self.exact * b.exact, low, high, T, clash)

    __radd__, __rmul__ = __add__, __mul__

    def _meets_zero(self, other: "Estimate") -> bool:
        return bool((self.low == -inf or self.high == inf) and other.low <= 0 <= other.high)

    def __truediv__(self, other: Operand) -> "Estimate":
        """A backend may multiply by the divisor's reciprocal instead, and that reciprocal may flush or overflow."""
        T = self.T
        quotient = self * (other if type(other) is Estimate else given(other, T)).reciprocal()
        if -T.smallest_normal < quotient.low < 0 or 0 < quotient.high < T.smallest_normal:
            # The ULP stops shrinking here, so the reciprocal's relative error no longer covers a division's budget.
            error = relative_budget("quotient", T)
            return _off_by(error, quotient.exact, quotient.low, quotient.high, T, quotient.may_be_nan)
        return quotient

    def __rtruediv__(self, other: Operand) -> "Estimate":
        return given(other, self.T) / self

    def reciprocal(self) -> "Estimate":
        T, exact = self.T, 1 / self.exact if self.exact else nan
        if self.low <= 0 <= self.high:
            return Estimate(exact, -inf, inf, T, True)
        return _off_by(relative_budget("quotient", T), exact, 1 / self.high, 1 / self.low, T, self.may_be_nan)

    def square(self) -> "Estimate":
        size = abs(self)
        low, high = size.low * size.low, size.high * size.high
        return _off_by(self.T.eps / 2, size.exact * size.exact, low, high, self.T, self.may_be_nan)

    def sqrt(self) -> "Estimate":
        return self.through(library(self.T).sqrt, "quotient", least=0.0)

    def exp(self) -> "Estimate":
        T, exp = self.T, library(self.T).exp
        limit = 709 if T.bits < 64 else 710  # Past it T overflows, and `math` raises an error.
        below, above = self.low - self.exact, self.high - self.exact
        if -0.001 < below <= above < 0.001 and self.high < limit:
            exact = exp(self.exact)  # One call will do, since 1 + d <= exp(d) <= 1 + d + d².
            low, high = exact + exact * below, exact + exact * (above + above * above)
        else:
            exact, low, high = [inf if x > limit else exp(x) for x in (self.exact, self.low, self.high)]
        # A power that even the working precision cannot tell from 0 keeps its budget among the subnormals.
        return _off_by(
            relative_budget("function", T), exact, low, high or T.smallest_normal * T.eps, T, self.may_be_nan
        )

    def log(self) -> "Estimate":
        log = library(self.T).log
        return self.through(lambda x: log(x) if x else -inf, least=0.0)

    def through(
        self, function: Callable[[Number], Number], accuracy: str = "function", least: float = -inf
    ) -> "Estimate":
        """Applies a monotonic function, with the budget of an accuracy class. The function is NaN below `least`."""
        exact, *ends = [function(max(x, least)) for x in (self.exact, self.low, self.high)]
        may_be_nan = self.may_be_nan or self.low < least
        return _off_by(relative_budget(accuracy, self.T), exact, min(ends), max(ends), self.T, may_be_nan)

    def rounded(self, times: int = 1) -> "Estimate":
        """Returns this value after more roundings, such as those that another grouping of a product adds."""
        return _off_by(growth(times, self.T), self.exact, self.low, self.high, self.T, self.may_be_nan)

    def stored_as(self, T: DType) -> "Estimate":
        """Returns this value after a cast to another float type."""
        if T is self.T:
            return self
        widen, holds_all = widener(T), T.precision >= self.T.precision and T.max >= self.T.max
        error = 0.0 if holds_all else T.eps / 2
        return _off_by(error, widen(self.exact), widen(self.low), widen(self.high), T, self.may_be_nan)

    def at_least(self, floor: Number) -> "Estimate":
        """Returns the maximum of this and `floor`. It also records that rounding cannot take a value below `floor`."""
        floor = widener(self.T)(floor)
        exact, low, high = max(self.exact, floor), max(self.low, floor), max(self.high, floor)
        return Estimate(exact, low, high, self.T, self.may_be_nan)

    def result(self, T: DType) -> Element:
        """Returns what is acceptable for an output of type T that is this value, rounded once (ruling 14)."""
        return stored(self.acceptable(), T, self.T)

    def acceptable(self) -> Element:
        if self.exact != self.exact or (self.low == -inf and self.high == inf):
            return ANY
        interval = Interval(self.exact, self.low, self.high)
        return OneOf((interval, nan)) if self.may_be_nan else interval


def relative_budget(accuracy: str, T: DType) -> float:
    """Returns the largest relative error that an accuracy class allows in a result that is not subnormal."""
    return ACCURACY[accuracy].budget(T) * T.eps


def _off_by(error: float, exact: Number, low: Number, high: Number, T: DType, may_be_nan: bool) -> Estimate:
    """Returns the result of an operation that has a relative error of at most `error`, and may flush or overflow.

    No error changes a sign. The inner end of an overflow stays finite, since a backend may keep intermediates in a
    wider type. An infinite end may turn into NaN on the way, which fails each comparison and so takes the last choice.
    """
    tiny, largest = T.smallest_normal, T.max
    if low > 0:
        low -= error * low
        low = 0.0 if low < tiny else low if low < largest else largest
    elif low:
        low += error * (low if low < -tiny else -tiny)
        low = low if low >= -largest else -inf
    if high < 0:
        high -= error * high
        high = 0.0 if high > -tiny else high if high > -largest else -largest
    elif high:
        high += error * (high if high > tiny else tiny)
        high = high if high <= largest else inf
    return Estimate(exact, low, high, T, may_be_nan)


def given(x: Number, T: DType) -> Estimate:
    """Returns a finite input as an Estimate. It is known exactly, except that a subnormal may be flushed."""
    wide = widener(T)(x)
    if T.smallest_normal <= abs(x) <= T.max:
        return Estimate(wide, wide, wide, T)
    return _off_by(0.0, wide, wide, wide, T, False)


def loaded(x: Number, T: DType, A: DType) -> Estimate:
    """Returns a finite input of type T, converted to the type A that the formula is computed in."""
    return given(x, A) if abs(x) >= T.smallest_normal else given(x, T).stored_as(A)


def constant(x: Number, T: DType) -> Estimate:
    """Returns the Estimate of an attribute, a count or a mathematical constant, which a backend rounds to T.

    A float attribute is a float32, so for float64 the caller rounds it to that first.
    """
    return given(x, T).rounded()


def summed(terms: Iterable[Estimate], T: DType) -> Estimate:
    """Returns the sum of the terms, added in any order (ruling 9).

    However it is rounded, a sum of terms of one sign is at least as large as the largest of them.
    """
    exact = low = high = rising = falling = least = most = widener(T)(0.0)
    count, may_be_nan = 0, False
    for term in terms:
        may_be_nan = may_be_nan or term.may_be_nan
        exact, low, high = exact + term.exact, low + term.low, high + term.high
        if term.high > 0:
            rising += term.high
            least = term.low if term.low > least else least
        if term.low < 0:
            falling += term.low
            most = term.high if term.high < most else most
        count += term.high > 0 or term.low < 0
    total = _added_up(Estimate(exact, low, high, T, may_be_nan), rising, falling, count)
    total.low = total.low if falling else max(total.low, least)
    total.high = total.high if rising else min(total.high, most)
    return total


def summed_numbers(terms: Sequence[Number], T: DType, slack: Number = 0.0) -> Estimate:
    """Like `summed`, but faster, for terms that are finite numbers.

    The errors that the terms have before they are added come to at most `slack` in all, and change no term's sign.
    """
    exact, size = sum(terms, widener(T)(0.0)), sum(map(abs, terms), widener(T)(0.0))
    slack += len(terms) * T.smallest_normal
    rising, falling = (exact + size) / 2, (exact - size) / 2
    rising = rising + slack if max(terms, default=0) > 0 else 0.0
    falling = falling - slack if min(terms, default=0) < 0 else 0.0
    unrounded = Estimate(exact, max(exact - slack, falling), min(exact + slack, rising), T)
    return _added_up(unrounded, rising, falling, len(terms))


def _added_up(unrounded: Estimate, rising: Number, falling: Number, count: int) -> Estimate:
    """Each term passes through at most count - 1 roundings. `rising` and `falling` bound the sums of each sign."""
    T, low, high, additions = unrounded.T, unrounded.low, unrounded.high, max(count - 1, 0)
    g = widener(T)(growth(additions, T))
    radius = (g and g * (rising - falling)) + 2 * additions * T.smallest_normal * bool(rising and falling)
    up, down = rising * (1 + g) > T.max, falling * (1 + g) < -T.max
    # Rounding to nearest leaves at least 1 / (1 + u) of a value.
    low = low / (1 + g) if not falling else -inf if down else low - radius
    high = high / (1 + g) if not rising else inf if up else high + radius
    return _off_by(0.0, unrounded.exact, low, high, T, unrounded.may_be_nan or (up and down))


def any_of(*ways: Estimate) -> Estimate:
    """Returns an Estimate that covers several sound formulas for one value. The first gives the exact value."""
    first = ways[0]
    hull = Estimate(first.exact, first.low, first.high, first.T, first.may_be_nan)
    for way in ways[1:]:
        hull.low, hull.high = min(hull.low, way.low), max(hull.high, way.high)
        hull.may_be_nan = hull.may_be_nan or way.may_be_nan
    return hull
