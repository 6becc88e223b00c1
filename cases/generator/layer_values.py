"""Recipes for the values of layer cases, which are long enough for a sum to overflow or to hide a wrong term.

Each element is looked up in a table by two random bytes. That is fast, gives every machine the same bits, and makes
every tile of a tensor differ from the others. No float is zero, tiny or huge, so a failure needs no special value.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from opconform.cases.generator.choices import Seeded, Source
from opconform.cases.generator.values import Array, draw_indices
from opconform.spec import DTYPES, DType, Shape

_ENTRIES = 2**16
_INTEGER_DEVIATIONS = {8: 24, 16: 40, 32: 1000, 64: 1000}
"""By the type's bits. Sums of products of the wider ones fit their type, but a float32 would round them."""


@dataclass(frozen=True, slots=True)
class _Operand:
    source: Source
    T: DType
    """A real type. The parts of complex numbers are drawn as twice as many reals."""
    count: int
    line: int
    """The size of the last dimension."""
    terms: int
    """How many terms one output element has."""
    factors: int
    """2 if the op has two operands, whose elements may be multiplied in each term, and otherwise 1."""
    is_weights: bool
    """Whether this is the second of two operands."""

    def among(self, table: Array) -> Array:
        return table.take(np.frombuffer(self.source.octets(2 * self.count), "<u2"))


@cache
def _bell() -> Array:
    """Numbers with mean 0 and deviation 1. Each is a sum of twelve uniform ones, which are added as integers."""
    words = np.frombuffer(Seeded("bell").octets(12 * 4 * _ENTRIES), "<u4").reshape(12, _ENTRIES)
    return words.sum(0, np.int64) * 2.0**-32 - 6


def _rounded(values: Array, T: DType) -> Array:
    """The values as T, after moving them far enough from zero that none is zero or tiny."""
    if T.is_float:
        return (values + np.copysign(math.sqrt(T.smallest_normal), values)).astype(T.numpy)
    whole = np.copysign(np.ceil(abs(values)), values if T.min else 1)
    return whole.clip(T.min, T.max).astype(T.numpy)


@lru_cache(maxsize=64)
def _bell_table(T: DType, deviation: float, positive: bool = False) -> Array:
    return _rounded((abs(_bell()) if positive else _bell()) * deviation, T)


def _realistic(operand: _Operand) -> Array:
    """Bell-shaped values. Weights are divided by about the square root of their fan-in, as initialisers do."""
    T = operand.T
    if T.is_integer:
        return operand.among(_bell_table(T, _INTEGER_DEVIATIONS[T.bits]))
    shift = operand.terms.bit_length() // 2 if operand.is_weights else 0
    return operand.among(_bell_table(T, max(2.0 ** (1 - shift), 16 * math.sqrt(T.smallest_normal))))


def _one_sign(operand: _Operand) -> Array:
    """Positive values, so that nothing cancels and a bias shows. They are small enough for their sum to fit."""
    T = operand.T
    if T.is_integer:
        return operand.among(_bell_table(T, _INTEGER_DEVIATIONS[T.bits] // 8, positive=True))
    excess = max(0, operand.terms.bit_length() + 3 - math.frexp(T.max)[1])
    return operand.among(_bell_table(T, 2.0 ** -math.ceil(excess / operand.factors), positive=True))


def _dense_exact(operand: _Operand) -> Array:
    """Small nonzero integers of either sign. Most sums are then integers that T holds, so that every term counts.

    A sum of n random terms is about √n times the size of one term, which limits the size of the integers.
    """
    T = operand.T
    room = (2**T.precision if T.is_float else T.max) // (2 * math.isqrt(operand.terms))
    most = max(1, min(8, room if operand.factors == 1 else math.isqrt(room)))
    if T.min == 0:
        return operand.among(_repeated(T, tuple(range(1, max(most, 2) + 1))))
    values = operand.among(_repeated(T, (*range(1, most + 1), *range(-most, 0))))
    if most == 1 and operand.count == operand.terms:
        _balance(values)
    return values


def _balance(units: Array) -> None:
    """Changes a few evenly spread signs so that the sum of all of `units` is small, however many there are."""
    positive = units == 1
    excess = int(np.count_nonzero(positive)) - units.size // 2 - 9
    if excess:
        places = np.flatnonzero(positive == (excess > 0))
        units[places[:: max(1, len(places) // abs(excess))][: abs(excess)]] = -1 if excess > 0 else 1


def _peaks(operand: _Operand) -> Array:
    """Logits with up to 16 large ones in each row, which share three quarters of the probability.

    A softmax shows the loss of a large logit, but not of a small one. So the columns are dealt out to the rows, and
    with enough rows each column is large in one of them.
    """
    if not operand.T.is_float:
        return _realistic(operand)
    values = operand.among(_bell_table(operand.T, 0.5))
    rows = operand.count // operand.line
    each = min(max(2, -(-operand.line // rows)), 16, operand.line)
    columns = draw_indices(operand.source, DTYPES["int64"], (operand.line,), range(operand.line), distinct=True)
    places = np.resize(columns, (rows, each)) + np.arange(rows)[:, None] * operand.line
    height = 0.6875 * ((3 * operand.line // each).bit_length() - 0.5)  # The factor is about ln 2.
    values[places] = (values[places].astype(np.float64) / 8 + height).astype(operand.T.numpy)
    return values


def _near_one(operand: _Operand) -> Array:
    """Factors of either sign whose product stays in range: most are 1 or -1, and about eight in a product are not."""
    T, others = operand.T, (2, 3) if operand.T.is_integer else (2, 0.5, 1.5, 0.75)
    table = _repeated(T, (1,) if T.min == 0 else (1, 1, 1, -1)).copy()
    share = max(len(others), min(_ENTRIES // 2, 8 * _ENTRIES // operand.terms))
    table[:share] = _repeated(T, others)[:share]
    return operand.among(table)


def _truths(operand: _Operand, rare: bool) -> Array:
    """Truth values among which one is so rare that only about half of the outputs have it among their terms."""
    return operand.among((np.arange(_ENTRIES) <= _ENTRIES * 2 // (3 * operand.terms + 1)) == rare)


@lru_cache(maxsize=64)
def _repeated(T: DType, options: tuple[float, ...]) -> Array:
    return np.array(options, T.numpy)[np.arange(_ENTRIES) % len(options)]


LAYER_RECIPES: dict[str, Callable[[_Operand], Array]] = {
    "realistic": _realistic,
    "dense-exact": _dense_exact,
    "one-sign": _one_sign,
    "peaks": _peaks,
    "near-one": _near_one,
}


def draw_layer_data(source: Source, dtype: DType, shapes: Sequence[Shape], recipe: str, terms: int) -> list[Array]:
    """One array for each shape, for an op that has so many `terms` in one output element.

    Truth values are mostly true for the recipe `dense-exact`, and mostly false for the others.
    """
    T, factors, arrays = dtype.component, 1 + (len(shapes) == 2), []
    for k, shape in enumerate(shapes):
        count = math.prod(shape) * (1 + dtype.is_complex)
        operand = _Operand(source, T, count, math.prod(shape[-1:]), terms, factors, is_weights=factors == 2 and k == 1)
        if not count:
            flat = np.empty(0, T.numpy)
        else:
            flat = _truths(operand, rare=recipe != "dense-exact") if T.is_bool else LAYER_RECIPES[recipe](operand)
        if dtype.is_complex and recipe == "near-one":  # With one part zero, a factor stays near the unit circle.
            flat[np.arange(0, flat.size, 2) + (flat[1::2] > 0)] = 0
        arrays.append(flat.view(dtype.numpy).reshape(shape))
    return arrays
