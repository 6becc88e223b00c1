"""Modified Bessel functions of the first kind, times exp(-|x|)."""

from functools import lru_cache
from math import inf, isfinite, nan

from opconform.reference.acceptable import ZERO, Element, Number
from opconform.reference.bounds.arb import arb_value, memoised, operand_error, within_special_budget
from opconform.spec import DType
from opconform.spec.accuracy import Accuracy


@lru_cache(maxsize=2**15)  # A sweep meets each of a 16-bit type's 2^15 magnitudes twice.
def _scaled(order: int, size: float, T: DType) -> Number:
    """Returns exp(-size) times the modified Bessel function of that order at `size`."""
    return arb_value(lambda x: x.bessel_i(order, scaled=True), T, size)


@memoised
def BesselI0e(x: float, T: DType, accuracy: Accuracy) -> Element:
    if not isfinite(x):
        return ZERO if abs(x) == inf else nan
    exact = _scaled(0, abs(x), T)
    # |x·f'/f| is |x|·(1 - I1/I0), which peaks at 0.608 and tends to ½.
    return within_special_budget(exact, exact * min(abs(x), 0.61) * operand_error(accuracy, T), accuracy, T)


@memoised
def BesselI1e(x: float, T: DType, accuracy: Accuracy) -> Element:
    if x == 0 or not isfinite(x):
        return ZERO if x == x else nan
    size = _scaled(1, abs(x), T)
    # x·f'/f falls from 1 at zero towards -½, and stays below 1 - |x|/2 while it is positive.
    return within_special_budget(
        size if x > 0 else -size, size * max(1 - abs(x) / 2, 0.5) * operand_error(accuracy, T), accuracy, T
    )
