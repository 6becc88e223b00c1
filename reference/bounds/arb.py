"""Special functions from Arb, whose numbers are balls that are sure to hold the exact value, and their budget."""

import math
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any

import gmpy2
from flint import arb, ctx

from opconform.reference.acceptable import Element, Number
from opconform.reference.rounding import between, ulp
from opconform.spec import DType
from opconform.spec.accuracy import Accuracy

Ball = Any
"""An `arb`. A comparison of two is true only if it holds for all of their points."""

_GUARD_BITS = 12
_WORKING_BITS = (40, 200, 1280)
"""Beyond those of the dtype. The last is enough for a difference from 1 that is as small as any float."""


def remembered(definition: Callable[..., Element]) -> Callable[..., Element]:
    """The same as a plain function that keeps its latest results. It takes -0 for +0."""
    cached = lru_cache(maxsize=1024)(definition)
    return wraps(definition)(lambda *operands: cached(*operands))


def evaluated(formula: Callable[..., Ball], T: DType, *operands: Number) -> Number:
    """`formula` of the operands as balls, to 2^-12 ULP of T. It is NaN where Arb cannot give that much."""
    for extra in _WORKING_BITS:
        with ctx.workprec(T.precision + extra):
            ball = formula(*map(arb, operands))
        if ball.rel_accuracy_bits() >= T.precision + _GUARD_BITS:
            if T.bits < 64:
                return float(ball)
            mantissa, exponent = ball.mid().man_exp()
            return int(mantissa) * gmpy2.exp2(int(exponent))
    return math.nan


def around(exact: Number, shift: Number, accuracy: Accuracy, T: DType) -> Element:
    """The budget about `exact`, plus `shift`: how far the slack in the operands can move it."""
    if abs(exact) == math.inf:
        return float(exact)
    size = min(abs(exact), T.max)
    radius = accuracy.budget(T) * (T.eps * max(1, size) if accuracy.absolute else ulp(size, T)) + shift
    return between(exact, exact - radius, exact + radius, T)


def slack(accuracy: Accuracy, T: DType) -> float:
    """The relative change of an operand whose effect the budget includes."""
    return accuracy.conditioning * T.eps
