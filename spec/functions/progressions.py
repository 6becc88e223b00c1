"""Sequences with a start, a limit and a step."""

import math
from fractions import Fraction
from typing import Any

from opconform.spec.dtypes import DType


def steps_between(start: float, limit: float, delta: float) -> int:
    """How many of start, start + delta, ... come before the limit, in exact arithmetic."""
    return max(0, math.ceil((Fraction(limit) - Fraction(start)) / Fraction(delta)))


def most_steps(start: Any, limit: Any, delta: Any) -> int:
    """The same in either direction, for operands that may be tuples or leave no finite number of steps."""
    triples = zip(*(operand if isinstance(operand, tuple) else (operand,) for operand in (start, limit, delta)))
    sound = [(a, b, step) for a, b, step in triples if step and all(map(math.isfinite, (a, b, step)))]
    return max((steps_between(min(a, b), max(a, b), abs(step)) for a, b, step in sound), default=0)


def is_normal_or_zero(x: float, dtype: DType) -> bool:
    return x == 0 or bool(dtype.smallest_normal <= abs(x) <= dtype.max)
