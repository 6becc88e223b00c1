"""The inverses of the error function and of the normal distribution. Outside their domains they give NaN."""

from math import copysign, inf, nan, pi

from flint import arb

from opconform.reference.acceptable import ZERO, Element
from opconform.reference.bounds.arb import arb_value, memoised, operand_error, within_special_budget
from opconform.reference.rounding import library
from opconform.spec import DType
from opconform.spec.accuracy import Accuracy


@memoised
def Erfinv(x: float, T: DType, accuracy: Accuracy) -> Element:
    if not -1 < x < 1:
        return copysign(inf, x) if abs(x) == 1 else nan
    if x == 0:
        return ZERO
    exact = arb_value(arb.erfinv, T, x)
    slope = pi**0.5 / 2 * library(T).exp(exact * exact)
    return within_special_budget(exact, slope * abs(x) * operand_error(accuracy, T), accuracy, T)


@memoised
def Ndtri(x: float, T: DType, accuracy: Accuracy) -> Element:
    if not 0 < x < 1:
        return -inf if x == 0 else inf if x == 1 else nan
    exact = arb_value(lambda p: -arb(2).sqrt() * (2 * p).erfcinv(), T, x)
    slope = (2 * pi) ** 0.5 * library(T).exp(exact * exact / 2)
    return within_special_budget(exact, slope * x * operand_error(accuracy, T), accuracy, T)
