"""Error arithmetic for composite formulas: each operation widens what a backend may hold by its own budget.

A formula is written once, on Estimates, as a kernel would compute it. Operands must be finite: what NaN and infinity
give is for the op's definition to say. docs/rulings.md has the derivation.
"""

import math
from collections.abc import Callable, Iterable
from typing import Any

from opconform.reference.acceptable import ANY, Element, Interval, Number, OneOf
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
        self.exact, self.low, self.high, self.T, self.may_be_nan = exact, low, high, T, may_be_nan

    def _then(self, exact: Number, low: Number, high: Number, error: float, may_be_nan: bool = False) -> "Estimate":
        """The result of an operation that is off by at most `error` of itself, and may flush or overflow."""
        T, tiny = self.T, self.T.smallest_normal
        low = low - error * max(abs(low), tiny) if 0 < abs(low) < math.inf else low
        high = high + error * max(abs(high), tiny) if 0 < abs(high) < math.inf else high
        return _bounded(exact, low, high, T, may_be_nan or self.may_be_nan)

    def _other(self, other: Operand) -> "Estimate":
        return other if type(other) is Estimate else given(other, self.T)

    @property
    def _unbounded(self) -> bool:
        return bool(self.low == -math.inf or self.high == math.inf)

    def __neg__(self) -> "Estimate":
        return Estimate(-self.exact, -self.high, -self.low, self.T, self.may_be_nan)

    def __abs__(self) -> "Estimate":
        least = max(self.low, -self.high, 0.0)
        return Estimate(abs(self.exact), least, max(-self.low, self.high), self.T, self.may_be_nan)

    def __add__(self, other: Operand) -> "Estimate":
        b = self._other(other)
        clash = b.may_be_nan or self.high == math.inf == -b.low or b.high == math.inf == -self.low
        return self._then(self.exact + b.exact, self.low + b.low, self.high + b.high, self.T.eps / 2, clash)

    def __sub__(self, other: Operand) -> "Estimate":
        return self + -self._other(other)

    def __rsub__(self, other: Operand) -> "Estimate":
        return -self + other

    def __mul__(self, other: Operand) -> "Estimate":
        b = self._other(other)
        ends = [x * y if x and y else 0.0 for x in (self.low, self.high) for y in (b.low, b.high)]
        clash = (
            b.may_be_nan or (self._unbounded and b.low <= 0 <= b.high) or (b._unbounded and self.low <= 0 <= self.high)
        )
        return self._then(self.exact * b.exact, min(ends), max(ends), self.T.eps / 2, clash)

    __radd__, __rmul__ = __add__, __mul__

    def __truediv__(self, other: Operand) -> "Estimate":
        """A reciprocal and a product may stand for it, and that reciprocal may be flushed or overflow."""
        return self * self._other(other).reciprocal()

    def __rtruediv__(self, other: Operand) -> "Estimate":
        return self.reciprocal() * other

    def reciprocal(self) -> "Estimate":
        exact = 1 / self.exact if self.exact else math.nan
        if self.low <= 0 <= self.high:
            return Estimate(exact, -math.inf, math.inf, self.T, True)
        return self._then(exact, 1 / self.high, 1 / self.low, self._budget("quotient"))

    def square(self) -> "Estimate":
        return abs(self) * abs(self)

    def sqrt(self) -> "Estimate":
        return self.through(library(self.T).sqrt, "quotient", least=0.0)

    def exp(self) -> "Estimate":
        exp = library(self.T).exp
        return self.through(lambda x: exp(x) if x < 710 - (self.T.bits < 64) else math.inf)

    def log(self) -> "Estimate":
        log = library(self.T).log
        return self.through(lambda x: log(x) if x else -math.inf, least=0.0)

    def through(
        self, function: Callable[[Number], Number], accuracy: str = "function", least: float = -math.inf
    ) -> "Estimate":
        """A monotonic function with the budget of an accuracy class. Below `least` it gives NaN."""
        exact, *ends = (function(max(x, least)) for x in (self.exact, self.low, self.high))
        return self._then(exact, min(ends), max(ends), self._budget(accuracy), self.low < least)

    def rounded(self, times: int = 1) -> "Estimate":
        """After more roundings, such as those of a constant or of another way to group a product."""
        return self._then(self.exact, self.low, self.high, growth(times, self.T))

    def stored_as(self, T: DType) -> "Estimate":
        """Cast to a type of at most 32 bits from another."""
        moved = Estimate(self.exact, self.low, self.high, T, self.may_be_nan)
        return moved.rounded() if T.precision < self.T.precision else moved

    def at_least(self, floor: Number) -> "Estimate":
        """The maximum of this and `floor`, or what is known of a value that no rounding can take below it."""
        exact, low, high = (max(x, floor) for x in (self.exact, self.low, self.high))
        return Estimate(exact, low, high, self.T, self.may_be_nan)

    def _budget(self, accuracy: str) -> float:
        return ACCURACY[accuracy].budget(self.T) * self.T.eps

    def acceptable(self) -> Element:
        if self.exact != self.exact or (self.low == -math.inf and self.high == math.inf):
            return ANY
        interval = Interval(self.exact, self.low, self.high)
        return OneOf((interval, math.nan)) if self.may_be_nan else interval


def _bounded(exact: Number, low: Number, high: Number, T: DType, may_be_nan: bool) -> Estimate:
    """The inner end of an overflow stays finite, since a backend may keep intermediates in a wider type."""
    low = -math.inf if low < -T.max else 0.0 if 0 < low < T.smallest_normal else min(low, T.max)
    high = math.inf if high > T.max else 0.0 if -T.smallest_normal < high < 0 else max(high, -T.max)
    return Estimate(exact, low, high, T, may_be_nan)


def given(x: Number, T: DType) -> Estimate:
    """A finite input. It is known exactly, except that a subnormal may be flushed."""
    wide = widener(T)(x)
    return _bounded(wide, wide, wide, T, False)


def constant(x: Number, T: DType) -> Estimate:
    """An attribute, a count or a mathematical constant, which a backend rounds to T."""
    return given(x, T).rounded()


def summed(terms: Iterable[Estimate], T: DType) -> Estimate:
    """In any order (ruling 9). However it is rounded, a sum of terms of one sign is at least the largest of them."""
    exact = low = high = rising = falling = least = most = widener(T)(0.0)
    count, may_be_nan = 0, False
    for term in terms:
        may_be_nan = may_be_nan or term.may_be_nan
        if term.low or term.high:
            exact, low, high, count = exact + term.exact, low + term.low, high + term.high, count + 1
            rising, falling = rising + max(term.high, 0), falling + min(term.low, 0)
            least, most = max(least, term.low), min(most, term.high)
    if not count:
        return Estimate(exact, low, high, T, may_be_nan)
    g = growth(count - 1, T)
    radius = (g and g * (rising - falling)) + 2 * (count - 1) * T.smallest_normal * bool(rising and falling)
    up, down = rising * (1 + g) > T.max, falling * (1 + g) < -T.max
    low = max(low * (1 - min(g, 1)), least) if not falling else -math.inf if down else low - radius
    high = min(high * (1 - min(g, 1)), most) if not rising else math.inf if up else high + radius
    return _bounded(exact, low, high, T, may_be_nan or (up and down))


def any_of(*ways: Estimate) -> Estimate:
    """For a value that has several sound formulas. The first gives the exact value."""
    low, high = min(way.low for way in ways), max(way.high for way in ways)
    return Estimate(ways[0].exact, low, high, ways[0].T, any(way.may_be_nan for way in ways))
