"""Functions on the limits of dtypes and the cost of judging, for the expressions in a spec.

The landmarks, which are the magnitudes near which a function is hard to compute, use no transcendental function of the
math library, so that they are the same on every machine.
"""

import math

from opconform.spec.dtypes import DType
from opconform.spec.tensor import Shape, Tensor

_LN_2 = 0.6931471805599453


def exp_limits(T: DType) -> tuple[float, ...]:
    """Returns five landmarks of the exponential function in T.

    They are the x at which exp(x), exp(x) / 2 and exp(x)² overflow, at which exp(-x) underflows, and at which 1 +
    exp(-x) rounds to 1.
    """
    top = math.frexp(T.max)[1]
    return tuple(bits * _LN_2 for bits in (top, top + 1, top / 2, top - 2, T.precision))


def quarter_turns() -> tuple[float, ...]:
    """Returns some multiples of π/2, near which the argument reduction of a trigonometric function cancels."""
    return tuple(turns * math.pi / 2 for turns in (1, 2, 3, 4, 101, 30_000))


def gaussian_limits(T: DType) -> tuple[float, ...]:
    """Returns the x at which exp(-x²) underflows in T, and the x at which 1 + exp(-x²) rounds to 1."""
    return tuple(map(math.sqrt, exp_limits(T)[-2:]))


def holds_every_value(wide: DType, narrow: DType) -> bool:
    """Returns whether every value of the dtype `narrow` converts to `wide` exactly."""
    if not (wide.min <= narrow.min and narrow.max <= wide.max) or (narrow.is_complex and not wide.is_complex):
        return False
    return narrow.is_integer if wide.is_integer else (narrow.precision or narrow.bits) <= wide.precision


def level_limits(bits: int, signed: bool, narrow: bool) -> tuple[int, int]:
    """Returns the lowest and highest integer of a quantized type.

    A narrow range leaves out the lowest signed value, so that it is symmetric about zero. It does not affect an
    unsigned type.
    """
    highest = (1 << bits - signed) - 1
    return (narrow - highest - 1 if signed else 0), highest


def are_distributions(matrix: Tensor, shape: Shape | None = None) -> bool:
    """Returns whether no element is negative and each row adds up to 1, within a few rounding errors.

    If `shape` is given, the tensor is first broadcast to a matrix of that shape.
    """
    height, width = shape or matrix.shape
    if not (height and width):
        return height == 0
    values, stored = list(matrix), matrix.shape[-1] if matrix.ndim else 1
    if not all(0 <= p < 2 for p in values):
        return False
    totals = (math.fsum(row) * (width // stored) for row in zip(*[iter(values)] * stored))
    return all(abs(total - 1) <= 4 * matrix.dtype.eps for total in totals)


def dear_terms(terms: int, size: int) -> int:
    """Returns the `terms` of an op whose bounds are slow to compute, for an output of about `size` elements.

    Each bound costs about as much as a sum of a hundred terms, so a large output counts at least 128 and is sampled. A
    small output is judged whole in any case, and keeps its true count so that it is tried with every set of values.
    """
    return terms if size <= 2048 else max(terms, 128)
