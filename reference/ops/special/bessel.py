"""Modified Bessel functions of the first kind, times exp(-|x|)."""

from functools import lru_cache
from math import inf, isfinite, nan

from opconform.reference.acceptable import ZERO, Element, Number
from opconform.reference.bounds.arb import around, evaluated, remembered, slack
from opconform.spec import DType
from opconform.spec.accuracy import Accuracy


@lru_cache(maxsize=2**15)  # The magnitudes of a 16-bit type, which a sweep meets with each sign.
def _scaled(order: int, size: float, T: DType) -> Number:
    return evaluated(lambda x: x.bessel_i(order, scaled=True), T, size)


@remembered
def BesselI0e(x: float, T: DType, accuracy: Accuracy) -> Element:
    if not isfinite(x):
        return ZERO if abs(x) == inf else nan
    exact = _scaled(0, abs(x), T)
    # |x·f'/f| is |x|·(1 - I1/I0), which peaks at 0.608 and tends to ½.
    return around(exact, exact * min(abs(x), 0.61) * slack(accuracy, T), accuracy, T)


@remembered
def BesselI1e(x: float, T: DType, accuracy: Accuracy) -> Element:
    if x == 0 or not isfinite(x):
        return ZERO if x == x else nan
    size = _scaled(1, abs(x), T)
    # x·f'/f falls from 1 at zero towards -½, and stays below 1 - |x|/2 while it is positive.
    return around(size if x > 0 else -size, size * max(1 - abs(x) / 2, 0.5) * slack(accuracy, T), accuracy, T)
