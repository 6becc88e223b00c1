"""Magnitudes near which elementary functions are hard to compute. No libm is used, so every machine agrees."""

import math

from opconform.spec.dtypes import DType

_LN_2 = 0.6931471805599453


def exp_limits(T: DType) -> tuple[float, ...]:
    """Where exp(x) overflows, where its half and its square do, where exp(-x) underflows, and where 1 absorbs that."""
    top = math.frexp(T.max)[1]
    return tuple(bits * _LN_2 for bits in (top, top + 1, top / 2, top - 2, T.precision))


def quarter_turns() -> tuple[float, ...]:
    """Multiples of π/2, where reducing the argument cancels."""
    return tuple(turns * math.pi / 2 for turns in (1, 2, 3, 4, 101, 30_000))


def gaussian_limits(T: DType) -> tuple[float, ...]:
    """Where exp(-x²) underflows, and where 1 absorbs it."""
    return tuple(map(math.sqrt, exp_limits(T)[-2:]))
