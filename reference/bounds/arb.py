"""Values of special functions, and their error budget.

The values come from the Arb library, whose numbers are balls: a midpoint, and a radius that is sure to reach the exact
value.
"""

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
"""The precisions to try, in bits beyond the dtype's. The last resolves a difference from 1 as small as any float."""


def memoised(definition: Callable[..., Element]) -> Callable[..., Element]:
    """Caches a definition's latest results, and keeps it a plain function. The cache takes -0 for +0."""
    cached = lru_cache(maxsize=1024)(definition)
    return wraps(definition)(lambda *operands: cached(*operands))


def arb_value(formula: Callable[..., Ball], T: DType, *operands: Number) -> Number:
    """Returns `formula` of the operands to 2^-12 ULP of T, or NaN where Arb cannot give that much."""
    for extra in _WORKING_BITS:
        with ctx.workprec(T.precision + extra):
            ball = formula(*map(arb, operands))
        if ball.rel_accuracy_bits() >= T.precision + _GUARD_BITS:
            if T.bits < 64:
                return float(ball)
            mantissa, exponent = ball.mid().man_exp()
            return int(mantissa) * gmpy2.exp2(int(exponent))
    return math.nan  # pragma: no cover (no generated case is this hard; tests/ops/test_special.py tries it)


def within_special_budget(exact: Number, shift: Number, accuracy: Accuracy, T: DType) -> Element:
    """Returns what is within the budget of `exact`, plus `shift`: the effect of the operands' `operand_error`."""
    if abs(exact) == math.inf:
        return float(exact)
    size = min(abs(exact), T.max)
    radius = accuracy.budget(T) * (T.eps * max(1, size) if accuracy.absolute else ulp(size, T)) + shift
    return between(exact, exact - radius, exact + radius, T)


def operand_error(accuracy: Accuracy, T: DType) -> float:
    """Returns the relative change of an operand whose effect on the result the accuracy class allows for."""
    return accuracy.conditioning * T.eps
