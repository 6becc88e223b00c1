"""The inverses of the error function and of the normal distribution. Outside their domains they give NaN."""

from math import copysign, inf, nan, pi

from flint import arb

from opconform.reference.acceptable import ZERO, Element
from opconform.reference.bounds.arb import around, evaluated, remembered, slack
from opconform.reference.rounding import library
from opconform.spec import DType
from opconform.spec.accuracy import Accuracy


@remembered
def Erfinv(x: float, T: DType, accuracy: Accuracy) -> Element:
    if not -1 < x < 1:
        return copysign(inf, x) if abs(x) == 1 else nan
    if x == 0:
        return ZERO
    exact = evaluated(arb.erfinv, T, x)
    slope = pi**0.5 / 2 * library(T).exp(exact * exact)
    return around(exact, slope * abs(x) * slack(accuracy, T), accuracy, T)


@remembered
def Ndtri(x: float, T: DType, accuracy: Accuracy) -> Element:
    if not 0 < x < 1:
        return -inf if x == 0 else inf if x == 1 else nan
    exact = evaluated(lambda p: -arb(2).sqrt() * (2 * p).erfcinv(), T, x)
    slope = (2 * pi) ** 0.5 * library(T).exp(exact * exact / 2)
    return around(exact, slope * x * slack(accuracy, T), accuracy, T)
