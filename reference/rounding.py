"""What a single operation may return: rounding, wrapping, flushing and budgets in ULP (rulings 4, 6 to 8 and 10)."""

import itertools
import math
from collections.abc import Callable, Sequence
from typing import Any

import gmpy2

from opconform.reference.acceptable import ANY, ZERO, Disc, Element, Interval, Number, OneOf, Parts, either
from opconform.spec import DType
from opconform.spec.accuracy import Accuracy

WORKING_PRECISION = 160
"""The bits that float64 is judged with. A product of two floats is exact, and other errors are 2^-100 of any bound."""


def library(T: DType) -> Any:
    """Returns the module of real functions that is precise enough to judge T.

    `math` is good to a few ULP of float64, which is 2^-27 ULP of float32. Only float64 needs gmpy2.
    """
    return gmpy2 if T.bits == 64 else math


def widener(T: DType) -> Callable[[float], Number]:
    """Returns a function that converts a float of type T to a number whose arithmetic is far more precise."""
    return gmpy2.mpfr if T.bits == 64 else float


def wrapped(exact: int, T: DType) -> int:
    """Returns an integer reduced to the range of T, as two's complement arithmetic does on overflow."""
    return int((exact - T.min) % (1 << T.bits) + T.min)


def ulp(exact: Number, T: DType) -> float:
    """Returns the unit in the last place: the distance between the values of T around `exact`."""
    return math.ulp(max(abs(float(exact)), T.smallest_normal)) * (T.eps * 2.0**52)


def nearest(x: float, T: DType) -> float:
    """Returns the value of T nearest to x, with ties to even."""
    if T.bits == 64 or not math.isfinite(x):
        return x
    spacing = ulp(x, T)
    result = round(x / spacing) * spacing
    return math.copysign(math.inf if abs(result) > T.max else result, x)


def rounded(x: Number, T: DType) -> Element:
    """Returns the correctly rounded result of one operation on values of T, from the result x that Python gave.

    Python has rounded to float64 first. That is harmless for +, -, *, / and square roots, because 53 bits are at least
    2p + 2 for every narrower precision p.
    """
    if T.is_integer:
        return wrapped(x, T)
    result = nearest(x, T)
    # Hardware may decide to flush before it rounds.
    return OneOf((result, ZERO)) if 0 < abs(x) < T.smallest_normal else result


def is_subnormal(x: Number, T: DType) -> bool:
    """Returns whether x, or either part of a complex x, is a subnormal number of T."""
    return bool(0 < abs(x.real) < T.smallest_normal or 0 < abs(x.imag) < T.smallest_normal)


def readings(x: Number, T: DType) -> Sequence[Number]:
    """Returns the values that arithmetic may take x for: x itself and, if it is subnormal, either zero."""
    if T.is_complex:
        return [complex(*parts) for parts in itertools.product(*(readings(p, T.component) for p in (x.real, x.imag)))]
    return (x, 0.0, -0.0) if is_subnormal(x, T) else (x,)


def flushing(operation: Callable[..., Element], operands: Sequence[Number], types: Sequence[DType]) -> Element:
    """Returns all that `operation` may give, whichever of its subnormal operands are flushed to zero."""
    return either(itertools.starmap(operation, itertools.product(*map(readings, operands, types))))


def by_component(operation: Callable[..., Element], T: DType, *operands: complex) -> Element:
    """Applies a real operation to the real parts and to the imaginary parts, whether or not they are finite."""
    real, imag = [z.real for z in operands], [z.imag for z in operands]
    return Parts(operation(*real, T.component), operation(*imag, T.component))


def within_ulps(exact: Number, budget: int, T: DType, allowance: Number = 0) -> Element:
    """Returns what is within `budget` ULP, plus `allowance`, of a real result that may be out of T's range.

    An exact zero must be met exactly, with IEEE 754's sign. The ULP stops growing at the largest value of T, or the
    budget of a result far out of range would reach back into it.
    """
    if not 0 < abs(exact) < math.inf:
        return float(exact)
    radius = budget * ulp(min(abs(exact), T.max), T) + allowance
    return between(exact, exact - radius, exact + radius, T)


def within_budget(exact: Number, accuracy: Accuracy, T: DType, x: Number = 0, slope: Number = 0) -> Element:
    """Returns what an accuracy class accepts for `exact` = f(x). A class with conditioning needs `slope` = f'(x)."""
    allowance = accuracy.conditioning * T.eps * abs(x) * min(abs(slope), T.max) if slope else 0
    return within_ulps(exact, accuracy.budget(T), T, allowance)


def between(exact: Number, low: Number, high: Number, T: DType) -> Element:
    """Returns an interval, and zero or infinity as well if it reaches the subnormals or passes the largest value."""
    interval = Interval(exact, low, high)
    if high > T.max or low < -T.max:
        infinity = math.inf if exact > 0 else -math.inf
        return infinity if low > T.max or high < -T.max else OneOf((interval, infinity))
    return OneOf((interval, ZERO)) if 0 < low < T.smallest_normal or -T.smallest_normal < high < 0 else interval


def has_norm(z: complex, T: DType) -> bool:
    """Returns whether z is finite, and |z|² neither overflows nor underflows T."""
    square = z.real * z.real + z.imag * z.imag
    return z == 0 or bool(T.smallest_normal <= square <= T.max)


def by_norm(real: Number, imag: Number, sensitivity: Number, budget: int, T: DType) -> Element:
    """Returns the disc that passes for a complex result. `sensitivity` is the sum of |z·f'(z)| over the operands.

    Each part may lose up to twice the smallest normal number to flushing. A result that may overflow is not judged.
    """
    size = library(T).hypot(real, imag)
    radius = budget * T.eps * (size + sensitivity) + 3 * T.smallest_normal * bool(size + sensitivity)
    return Disc(real, imag, radius) if size + radius <= T.max else ANY
