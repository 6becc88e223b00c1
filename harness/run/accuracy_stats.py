"""How far results are from the exact ones in ULP, whether they pass or not. Subnormal results do not count."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from opconform.reference import ExpectedOutput, Mismatch
from opconform.reference.acceptable import Disc, Interval, ideal, modulus
from opconform.reference.rounding import ulp
from opconform.spec.dtypes import Array

_MOST = 2.0**64


def largest_error(output: ExpectedOutput, actual: Array, wrong: Sequence[Mismatch], record: float) -> float:
    """Returns the largest error among these values in ULP, or `record` if that is larger.

    Where terms cancel so far that zero would pass, no digit is promised, and a value that passes does not count.
    """
    dtype = output.dtype
    size_of: Callable[[Any], Any] = modulus if dtype.is_complex else abs
    half_eps, tiny = dtype.eps / 2, dtype.smallest_normal
    pairs = [
        (e.exact, value)
        for e, value in zip(output.elements, output.judged(actual))
        if (type(e) is Interval and not e.low <= 0 <= e.high) or (type(e) is Disc and e.radius < modulus(e.exact))
    ]
    for exact, value in (*pairs, *((ideal(miss.acceptable), miss.actual) for miss in wrong)):
        error, size = size_of(value - exact), size_of(exact)
        if record * half_eps * size < error < math.inf and tiny <= size <= dtype.max:
            record = max(record, min(float(error / ulp(size, dtype)), _MOST))
    return record


class Curve:
    """The error of a real function against its input: in each band of inputs, the one that uses most of its budget."""

    def __init__(self) -> None:
        self._worst: dict[tuple[bool, int], tuple[float, float, float, float]] = {}

    def add(self, inputs: Iterable[float], output: ExpectedOutput, actual: Array) -> None:
        tiny, largest = output.dtype.smallest_normal, output.dtype.max
        for x, element, value in zip(inputs, output.elements, output.judged(actual)):
            if type(element) is Interval and tiny <= abs(element.exact) <= largest and 0 < abs(x) < math.inf:
                budget = max(element.high - element.exact, element.exact - element.low)
                error = abs(value - element.exact)
                used = error / budget if 0 < budget < math.inf else math.nan
                band = x < 0, _band(math.frexp(x)[1])
                if math.inf > used > self._worst.get(band, (-1,))[0]:
                    unit = ulp(element.exact, output.dtype)
                    self._worst[band] = float(used), x, _rounded(error / unit), _rounded(budget / unit)

    def points(self) -> list[tuple[float, float, float]]:
        """Returns the worst point of each band, as its input, its error and its budget."""
        return sorted(point[1:] for point in self._worst.values())


def _rounded(ulps: Any) -> float:
    return float(f"{min(float(ulps), _MOST):.3g}")


def _band(exponent: int) -> int:
    """Groups binades into bands: one binade to a band near 1, and ever more further out."""
    return exponent if abs(exponent) < 4 else (exponent.bit_length() + 1) * (1 if exponent > 0 else -1)
