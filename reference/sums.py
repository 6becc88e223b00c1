"""Sums and sums of products, taken in any order. docs/bounds.md derives the bounds.

By default they may round to T at each step (ruling 9). An op that ruling 14 covers passes on the backend's declaration
as `accumulate`, so that 16-bit terms are added in float32 unless the backend declares "storage".
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from operator import mul

from opconform.reference.acceptable import ANY, Disc, Element, Interval, Number, OneOf, Parts, either
from opconform.reference.bounds.accumulation import accumulator, flushable, stored
from opconform.reference.rounding import has_norm, library, widener, wrapped
from opconform.spec import DType
from opconform.spec.accuracy import ACCURACY, PRECISIONS


@lru_cache(maxsize=4096)
def growth(n: int, T: DType) -> float:
    """Returns (1 + u)^n - 1, which is the largest relative error that n roundings to T can cause."""
    exponent = n * math.log1p(T.eps / 2)
    return math.expm1(exponent) if exponent < 700 else math.inf


class Total:
    """A running sum in T, with the facts that its bound depends on. It is computed in a precision far beyond T's."""

    __slots__ = ("T", "count", "doubtful", "falling", "infinite", "may_be_nan", "quantum", "rising", "slack")

    def __init__(self, T: DType) -> None:
        self.T = T
        self.rising: Number = widener(T)(0.0)
        self.falling: Number = self.rising
        self.infinite: Number = 0.0
        """The sum of the terms that are not finite."""
        self.count = 0
        self.quantum: Number = 2.0**1023
        """The largest power of two that divides every term, as long as the sum is exact. Zero rules exactness out."""
        self.doubtful: Number = 0.0
        """The size of the terms that flushing an operand can remove."""
        self.may_be_nan = False
        self.slack = 0.0
        """A relative error that each term may have, besides those of the additions."""

    def add(self, terms: Iterable[Number]) -> "Total":
        rising, falling, finite = self.rising, self.falling, []
        for term in terms:
            if 0 < term < math.inf:
                rising += term
            elif -math.inf < term < 0:
                falling += term
            else:
                self.infinite += term
                continue
            finite.append(term)
        self.rising, self.falling, self.count = rising, falling, self.count + len(finite)
        for term in finite if self._is_exact() else ():
            if term % self.quantum:
                self.quantum = _lowest_bit(term)
                if not self._is_exact():
                    break
        return self

    def _is_exact(self) -> bool:
        """Every partial sum is a multiple of `quantum` of at most Σ|terms|. It is exact if T holds all of those."""
        return bool((self.rising - self.falling) * (self.T.eps / 2) <= self.quantum > self.T.smallest_normal)

    def acceptable(self) -> Element:
        T = self.T
        exact, magnitude = self.rising + self.falling, self.rising - self.falling
        roundings = 0 if self._is_exact() else self.count
        g = growth(roundings, T)
        g += self.slack and self.slack * (1 + g)
        if self.infinite:
            result: Element = float(self.infinite)
        else:
            radius = g * magnitude + 2 * roundings * T.smallest_normal + self.doubtful
            result = Interval(exact, exact - radius, exact + radius)
        overflows = [math.copysign(math.inf, s) for s in (self.rising, self.falling) if abs(s) * (1 + g) > T.max]
        return OneOf((result, *overflows, math.nan)) if overflows or self.may_be_nan else result


def _lowest_bit(x: Number) -> float:
    """Returns the largest power of two that divides x, or zero if it is below the range of a float."""
    numerator, denominator = x.as_integer_ratio()
    return math.ldexp(1.0, (numerator & -numerator).bit_length() - denominator.bit_length())


def total(terms: Sequence[Number], T: DType, accumulate: str | None = "storage") -> Element:
    """Returns what is acceptable for the sum of some values of T."""
    if T.is_integer:
        return wrapped(sum(terms), T)
    if T.is_complex:
        return _parts(total([z.real for z in terms], T.component), total([z.imag for z in terms], T.component))
    A = accumulator(T, accumulate)
    return stored(accumulated(terms, T, A), T, A)


def accumulated(terms: Sequence[Number], T: DType, A: DType) -> Element:
    """Returns what an accumulator of type A may hold after it has added some floats of type T."""
    sum_ = Total(A)
    sum_.doubtful = flushable(terms, T, A)
    return sum_.add(terms).acceptable()


def running_totals(terms: Sequence[Number], lengths: Iterable[int], T: DType) -> Iterator[Element]:
    """Yields the sum of the first n terms, for each n of the ascending `lengths`."""
    if T.is_complex:
        lengths = list(lengths)
        real = running_totals([z.real for z in terms], lengths, T.component)
        yield from map(_parts, real, running_totals([z.imag for z in terms], lengths, T.component))
        return
    done, exact, running = 0, 0, Total(T)
    for length in lengths:
        if T.is_integer:
            exact += sum(terms[done:length])
            yield wrapped(exact, T)
        else:
            yield running.add(terms[done:length]).acceptable()
        done = length


def _parts(real: Element, imag: Element) -> Element:
    """A part that is a bare float is infinite or NaN, and complex arithmetic on such operands is not judged."""
    ideals = [part.options[0] if isinstance(part, OneOf) else part for part in (real, imag)]
    return ANY if any(isinstance(part, float) for part in ideals) else Parts(real, imag)


def dot(
    left: Sequence[Number],
    right: Sequence[Number],
    T: DType,
    precision: str | None = None,
    accumulate: str | None = "storage",
) -> Element:
    """Returns what is acceptable for the sum of left[k] * right[k], on a backend that declares `precision`."""
    if T.is_integer:
        return wrapped(sum(map(mul, left, right)), T)
    slack = _operand_slack([*left, *right], T, precision) if precision else 0.0
    if slack == math.inf:
        return ANY
    if T.is_complex:
        return _complex_dot(left, right, T, slack)
    A = accumulator(T, accumulate)
    return stored(accumulated_products(left, right, T, A, slack), T, A)


def accumulated_products(
    left: Sequence[Number], right: Sequence[Number], T: DType, A: DType, slack: float = 0.0
) -> Element:
    """Returns what an accumulator of type A may hold after it has added the products of some floats of type T.

    The products are formed in A too. Each may be off by the fraction `slack` before that.
    """
    widen = widener(T)
    sum_, tiny = Total(A), T.smallest_normal
    if slack:
        sum_.slack, sum_.quantum = slack, 0.0
    products, skippable = [], []
    for a, b in zip(left, right):
        if not (-tiny < a < tiny or -tiny < b < tiny):
            products.append(widen(a) * b)
        elif math.isfinite(a * b):
            products.append(product := widen(a) * b)
            sum_.doubtful += abs(product)
        else:
            # A non-finite value meets a zero, or a subnormal that may count as one: NaN, or skipped (ruling 5).
            skippable.append(a * b if a and b else 0.0)
            sum_.may_be_nan = True
    skipped = sum_.add(products).acceptable()
    return either([sum_.add(skippable).acceptable(), skipped]) if any(skippable) else skipped


def _operand_slack(operands: Sequence[Number], T: DType, precision: str) -> float:
    """Returns a product's relative error when its float32 operands are rounded or cut to fewer bits (ruling 11)."""
    bits = PRECISIONS[precision]
    sizes = [abs(part) for z in operands for part in (z.real, z.imag) if math.isfinite(part)]
    if T.component.bits != 32 or all((math.frexp(size)[0] * 2**bits).is_integer() for size in sizes):
        return 0.0
    step = 1 + 2.0 ** (1 - bits)
    return step * step - 1 if max(sizes) * step <= T.max else math.inf


def _complex_dot(left: Sequence[complex], right: Sequence[complex], T: DType, slack: float) -> Element:
    if not all(has_norm(z, T) for z in (*left, *right)):
        return ANY
    widen, hypot = widener(T), library(T).hypot
    real = imag = magnitude = widen(0.0)
    count, whole = 0, not slack
    for a, b in zip(left, right):
        if a and b:
            x, y = widen(a.real), widen(a.imag)
            real += x * b.real - y * b.imag
            imag += x * b.imag + y * b.real
            magnitude += hypot(x, y) * abs(b)
            count += 1
            whole = whole and all(part.is_integer() for part in (a.real, a.imag, b.real, b.imag))
    if whole and magnitude * T.eps <= 0.5:
        return Disc(real, imag, 0.0)  # With room for the larger intermediates of three-multiplication schemes.
    # Each product is off by its budget times |ab| + |a·b| + |b·a|; the two parts then sum up to 2n real terms each.
    multiply = 3 * ACCURACY["quotient"].complex_eps * T.eps
    multiply += slack * (1 + multiply)
    radius = ((1 + multiply) * (1 + growth(2 * count, T)) - 1) * magnitude + 8 * count * T.smallest_normal
    return Disc(real, imag, radius) if magnitude + radius <= T.max else ANY
