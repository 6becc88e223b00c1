"""Elementwise ops that give zero where one operand is zero. Each function defines one output element."""

import math
from collections.abc import Callable
from functools import partial

import gmpy2

from opconform.reference.acceptable import ZERO, Element, Number, either
from opconform.reference.bounds.complex_arithmetic import COMPLEX_ZERO, times_logarithm
from opconform.reference.ops.arithmetic.basic import Mul
from opconform.reference.ops.arithmetic.division import Div
from opconform.reference.rounding import between, flushing, is_subnormal, ulp
from opconform.spec import DType
from opconform.spec.accuracy import Accuracy


def MulNoNan(x: Number, y: Number, T: DType) -> Element:
    return _unless_zero(y, partial(Mul, T=T), x, y, T)


def DivNoNan(x: Number, y: Number, T: DType, accuracy: Accuracy) -> Element:
    return _unless_zero(y, partial(Div, T=T, accuracy=accuracy), x, y, T)


def Xdivy(x: Number, y: Number, T: DType, accuracy: Accuracy) -> Element:
    return _unless_zero(x, partial(Div, T=T, accuracy=accuracy), x, y, T)


def Xlogy(x: Number, y: Number, T: DType, accuracy: Accuracy) -> Element:
    return _unless_zero(x, partial(_times_log, offset=0, budget=accuracy.budget(T), T=T), x, y, T)


def Xlog1py(x: Number, y: Number, T: DType, accuracy: Accuracy) -> Element:
    return _unless_zero(x, partial(_times_log, offset=1, budget=accuracy.budget(T), T=T), x, y, T)


def _unless_zero(guard: Number, operation: Callable[..., Element], x: Number, y: Number, T: DType) -> Element:
    """Returns zero if `guard`, which is one of the operands, is zero, and otherwise `operation(x, y)`."""
    if guard == 0:
        return COMPLEX_ZERO if T.is_complex else ZERO
    if T.is_float and is_subnormal(guard, T):
        # The test for zero and the operation may each flush the guard. If the test does, the guard may be returned.
        return either([flushing(operation, (x, y), (T, T)), guard])
    return operation(x, y)


def _times_log(x: Number, y: Number, offset: int, budget: int, T: DType) -> Element:
    """Returns what passes for x·log(offset + y)."""
    if T.is_complex:
        return times_logarithm(x, y, offset, budget, T)
    logarithm = gmpy2.log1p(y) if offset else gmpy2.log(y)
    exact = x * logarithm
    if 0 < abs(exact) < math.inf:
        # x scales the error of the logarithm, and then the product is rounded.
        radius = abs(x) * gmpy2.mpfr(budget * ulp(logarithm, T))
        radius += T.eps / 2 * (abs(exact) + radius + T.smallest_normal)
        result = between(exact, exact - radius, exact + radius, T)
    else:
        result = float(exact) or ZERO
    may_flush = 0 < abs(logarithm) < T.smallest_normal * (1 + budget * T.eps)
    return either([result, x * 0.0 or ZERO]) if may_flush else result
