"""Products of many factors, taken in any order (rulings 9, 10 and 14)."""

import math
from collections.abc import Iterable, Iterator, Sequence

from opconform.reference.acceptable import ANY, ZERO, Disc, Element, Interval, Number, OneOf
from opconform.reference.bounds.accumulation import accumulator, flushable, stored
from opconform.reference.rounding import has_norm, library, widener, wrapped
from opconform.reference.sums import growth
from opconform.spec import DType
from opconform.spec.accuracy import ACCURACY


class _IntegerProduct:
    def __init__(self, T: DType) -> None:
        self.T, self.value = T, 1

    def multiply(self, factor: int) -> None:
        self.value = wrapped(self.value * factor, self.T)

    def acceptable(self) -> Element:
        return self.value


class _RealProduct:
    """Whatever the order, a partial product that is finite and not zero has a size from `least` to `most`."""

    def __init__(self, T: DType) -> None:
        self.T, self.count, self.whole = T, 0, True
        self.least = self.most = widener(T)(1.0)
        self.unit = 1.0
        """The product of the signs, and of the factors that are zero, infinite or NaN."""
        self.has_nan = False

    def multiply(self, factor: float) -> None:
        size = abs(factor)
        if not 0 < size < math.inf:
            self.unit *= factor
            self.has_nan = self.has_nan or factor != factor
            return
        if size < 1:
            self.least *= size
        else:
            self.most *= size
        self.unit *= factor / size
        self.count += 1
        self.whole = self.whole and factor.is_integer()

    def acceptable(self) -> Element:
        T = self.T
        if self.has_nan:
            return math.nan
        is_exact = self.whole and self.most * T.eps <= 2  # Every partial product is an integer that T holds.
        g = 0.0 if is_exact else growth(self.count, T)
        if not is_exact and self.least * (1 - T.eps / 2) ** self.count < T.smallest_normal:
            return ANY
        may_overflow = self.most * (1 + g) > T.max
        if self.unit == 0:
            return OneOf((ZERO, math.nan)) if may_overflow else ZERO
        if not math.isfinite(self.unit):
            return self.unit
        exact = self.unit * self.least * self.most
        if not abs(exact) < math.inf:  # Beyond even the working precision.
            return OneOf((self.unit * math.inf, math.nan))
        result = Interval(exact, exact - g * abs(exact), exact + g * abs(exact))
        return OneOf((result, self.unit * math.inf, math.nan)) if may_overflow else result


class _ComplexProduct:
    """Each multiplication is off by its budget times |ab| + |a·b| + |b·a|, and these fractions compound."""

    def __init__(self, T: DType) -> None:
        self.T, self.is_judged = T, True
        self.real = self.least = self.most = widener(T)(1.0)
        self.imag = widener(T)(0.0)
        self.error = 0.0
        self.step = 3 * ACCURACY["quotient"].complex_eps * T.eps

    def multiply(self, z: complex) -> None:
        self.is_judged = self.is_judged and has_norm(z, self.T)
        if self.is_judged:
            self.real, self.imag = self.real * z.real - self.imag * z.imag, self.real * z.imag + self.imag * z.real
            self.error += self.step * (1 + self.error)
            self.least *= min(abs(z) or 1, 1)
            self.most *= max(abs(z), 1)
            # A partial product is an operand too, so its |z|² must stay in range.
            low, high = self.least * (1 - self.error), self.most * (1 + self.error)
            self.is_judged = low >= math.sqrt(self.T.smallest_normal) and high <= math.sqrt(self.T.max)

    def acceptable(self) -> Element:
        if not self.is_judged:
            return ANY
        return Disc(self.real, self.imag, self.error * library(self.T).hypot(self.real, self.imag))


def product(factors: Sequence[Number], T: DType, accumulate: str | None = "storage") -> Element:
    """Returns what is acceptable for the product. Like any that can underflow, one with a subnormal is not judged."""
    A = accumulator(T, accumulate)
    return ANY if flushable(factors, T, A) else stored(next(running_products(factors, [len(factors)], A)), T, A)


def running_products(factors: Sequence[Number], lengths: Iterable[int], T: DType) -> Iterator[Element]:
    """Yields the product of the first n factors, for each n of the ascending `lengths`."""
    running = _IntegerProduct(T) if T.is_integer else _ComplexProduct(T) if T.is_complex else _RealProduct(T)
    done = 0
    for length in lengths:
        for factor in factors[done:length]:
            running.multiply(factor)
        yield running.acceptable()
        done = length
