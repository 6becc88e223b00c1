"""Recipes for the values of a case's data inputs. They use integer operations alone, so every machine agrees."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from opconform.cases.generator.choices import Source
from opconform.spec import DType, Shape, dtype_of
from opconform.spec.tensor import borders

Array = Any
"""Arrays are untyped here, because NumPy's annotations cannot follow a dtype that is known only at run time."""


@dataclass(slots=True)
class Fill:
    """Draws one flat array for all the data inputs of a dtype, so that they can share or cancel values."""

    source: Source
    T: DType
    """A real type. The parts of complex numbers are drawn as twice as many reals."""
    spans: Sequence[range]
    """Where each input lies in the array."""

    @property
    def count(self) -> int:
        return self.spans[-1].stop

    def words(self, bits: int, count: int | None = None) -> Array:
        return np.frombuffer(self.source.octets((count or self.count) * bits // 8), f"<u{bits // 8}")

    def among(self, options: Array | Sequence[Any]) -> Array:
        table = np.asarray(options, self.T.numpy)
        return table[self.words(16) % len(table)]

    def binades(self, low: int, high: int, count: int | None = None) -> Array:
        """Floats of either sign from 2^low up to 2^(high + 1). The binade below the smallest is the subnormals."""
        fraction, bias = self.T.precision - 1, top_binade(self.T)
        low, high = max(low, -bias), min(high, bias)
        words = self.words(self.T.bits, count)
        field = words >> fraction & 2 * bias + 1
        return (words ^ (field ^ field % (high - low + 1) + (low + bias)) << fraction).view(self.T.numpy)

    def ordinary(self, count: int | None = None) -> Array:
        if self.T.is_float:
            return self.binades(-3, 2, count)
        return (self.words(8, count) % 31 + (0 if self.T.min == 0 else 241)).view(np.int8).astype(self.T.numpy)

    def plant(self, values: Array, *specials: Any) -> Array:
        """Puts `specials` side by side at the start, at the end or anywhere in one of the inputs."""
        span = self.source.choice([span for span in self.spans if span])
        last = max(len(span) - len(specials), 0)
        start = self.source.choice((0, last, self.source.integer(0, last)))
        for position, special in zip(span[start:], specials):
            values[position] = special
        return values

    def mix(self, usual: Array, rare: Array, eighths: int) -> Array:
        return np.where(self.words(8) & 7 < eighths, rare, usual)

    def sign(self) -> int:
        return self.source.choice((1, -1))


def top_binade(T: DType) -> int:
    return math.frexp(T.max)[1] - 1


@cache
def edges(T: DType) -> Array:
    """The values of a real type at which kernels go wrong."""
    if T.is_bool:
        return np.array([False, True])
    if T.is_integer:
        powers = [2**bit + step for bit in (7, 8, 15, 16, 24, 31, 32, 53, 63) if bit < T.bits for step in (-1, 0, 1)]
        signed = {sign * n for n in (0, 1, 2, 3, 7, T.max - 1, T.max, T.max + 1, *powers[-10:]) for sign in (1, -1)}
        return np.array(sorted(n for n in signed if T.min <= n <= T.max), T.numpy)
    tiny, eps = T.smallest_normal, T.eps
    sizes = (0.0, tiny * eps, tiny * (1 - eps), tiny, eps / 2, 0.5, 1 - eps / 2, 1, 1 + eps, 1.5, 2.5, 3, 2 / eps)
    return np.array([math.nan, *(sign * x for x in (*sizes, T.max, math.inf) for sign in (1.0, -1.0))], T.numpy)


def _small_integers(fill: Fill) -> Array:
    return fill.among([1, 2, 3, 4, 5, 6, 7, 0] if fill.T.min == 0 else [1, 2, 3, 4, 5, 0, -1, -2, -3, -4, -5])


def _plain(fill: Fill) -> Array:
    """The integers 1 to 9, which belong to no input class."""
    return fill.among(range(1, 10))


def _late_peak(fill: Fill) -> Array:
    """The largest value is one of the last three, so a kernel whose index type is too narrow cannot report it."""
    values = fill.ordinary()
    values[-fill.source.integer(1, min(3, fill.count))] = 20
    return values


def _units(fill: Fill) -> Array:
    return fill.among([1] if fill.T.min == 0 else [1, 1, -1])


def _few(fill: Fill) -> Array:
    return fill.among(fill.ordinary(fill.source.integer(1, 4)))


def _one_binade(fill: Fill) -> Array:
    binade = fill.source.integer(-14, 8)
    return fill.binades(binade, binade)


def _any_binade(fill: Fill) -> Array:
    binade = fill.source.integer(1 - top_binade(fill.T), top_binade(fill.T))
    return fill.binades(max(binade - 2, 1 - top_binade(fill.T)), binade)


def _cancelling(fill: Fill) -> Array:
    """One value and its neighbours with either sign, so that sums and differences lose most of their digits."""
    unsigned = f"<u{fill.T.bits // 8}"
    noise = fill.words(fill.T.bits) & (1 << fill.T.bits - 1 | 3)
    return (fill.binades(-3, 10, 1).view(unsigned) ^ noise).view(fill.T.numpy)


def _ties(fill: Fill) -> Array:
    """Values that test rounding: at or beside a tie for a narrower type, mixed with a few ULP or half of one."""
    fraction = fill.T.precision - 1
    cut = fill.source.choice([fraction - kept for kept in (2, 4, 7, 10, 23) if kept < fraction])
    words = fill.binades(-1, 3).view(f"<u{fill.T.bits // 8}")
    halfway = ((words >> cut << cut | 1 << cut - 1) + (words & 1) - (words >> 1 & 1)).view(fill.T.numpy)
    return fill.mix(halfway, fill.among([fill.T.eps * scale for scale in (0.5, -0.5, 1, -1, 2, 4, -4)]), 2)


def _infinite_run(fill: Fill) -> Array:
    """Enough equal infinities to fill a window, a row or a whole input."""
    length = fill.source.choice((fill.count, max(2, fill.count // 2)))
    return fill.plant(fill.ordinary(), *[fill.source.choice((-math.inf, -math.inf, math.inf))] * min(length, 4096))


def _infinity_beside_largest(fill: Fill) -> Array:
    sign = fill.source.choice((-1, -1, 1))
    return fill.among([sign * math.inf, sign * fill.T.max])


def _near_powers(fill: Fill) -> Array:
    """Integers of every length, with long runs of equal bits: ties and near ties for any float type."""
    bits, words = fill.T.bits, fill.words(fill.T.bits)
    high = np.ones_like(words) << (fill.words(8) % bits).astype(words.dtype)
    tie = high >> np.array([8, 11, 24, 53, 63], words.dtype)[words >> 3 & 3] * (bits > 8)
    values = high + tie * (words >> 5 & 3) + (words & 1) - (words >> 1 & 1)
    return np.where(words >> 2 & (fill.T.min < 0), 0 - values, values).view(fill.T.numpy)


def _close(fill: Fill) -> Array:
    """Large integers that differ in their last bits, which a float would merge."""
    return (fill.words(fill.T.bits, 1) ^ fill.words(fill.T.bits) & 7).view(fill.T.numpy)


def _any_bits(fill: Fill) -> Array:
    return fill.words(fill.T.bits).view(fill.T.numpy).copy()


def _edges(fill: Fill) -> Array:
    return fill.among(edges(fill.T))


Recipe = Callable[[Fill], Array]

# Consecutive cases take consecutive recipes. Two in three hold no NaN or infinity, which would blind a check.
_FLOAT: dict[str, Recipe] = {
    "small-integers": _small_integers,
    "ordinary": Fill.ordinary,
    "one-nan": lambda f: f.plant(f.ordinary(), math.nan),
    "one-binade": _one_binade,
    "zeros": lambda f: f.among([0.0, -0.0]),
    "one-infinity": lambda f: f.plant(f.ordinary(), f.sign() * math.inf),
    "exact-sum": _units,
    "every-binade": lambda f: f.binades(1 - top_binade(f.T), top_binade(f.T)),
    "infinity-beside-largest": _infinity_beside_largest,
    "negative": lambda f: -abs(f.ordinary()),
    "equal": _few,
    "edges": _edges,
    "spread": lambda f: f.binades(-12, 7),
    "ties": _ties,
    "subnormal": lambda f: f.mix(
        f.ordinary(), f.binades(-top_binade(f.T), 1 - top_binade(f.T)), f.source.choice((3, 8))
    ),
    "some-nans": lambda f: f.mix(f.ordinary(), f.among([math.nan, -math.nan]), 2),
    "cancelling": _cancelling,
    "positive": lambda f: abs(f.binades(-1, 0)),
    "infinite-run": _infinite_run,
    "zeros-among-negatives": lambda f: f.mix(-abs(f.ordinary()), f.among([0.0, -0.0]), 4),
    "any-binade": _any_binade,
    "huge": lambda f: f.binades(top_binade(f.T) - 3, top_binade(f.T)),
    "tens": lambda f: f.binades(2, 7),
    "tiny": lambda f: f.binades(1 - top_binade(f.T), 4 - top_binade(f.T)),
}
_INTEGER: dict[str, Recipe] = {
    "small-integers": _small_integers,
    "ordinary": Fill.ordinary,
    "any-bits": _any_bits,
    "edges": _edges,
    "equal": _few,
    "near-powers": _near_powers,
    "close": _close,
    "one-limit": lambda f: f.plant(f.ordinary(), f.source.choice((f.T.min, f.T.max))),
    "every-length": lambda f: _any_bits(f) >> (f.words(8) % f.T.bits).astype(f.T.numpy),
    "lowest": lambda f: f.among([f.T.min, f.T.min, f.T.min + 1, f.T.max if f.T.min == 0 else -1]),
    "ordinary-and-any": lambda f: f.mix(f.ordinary(), _any_bits(f), 4),
    "highest": lambda f: f.among([f.T.max, f.T.max - 1]),
}
_BOOL: dict[str, Recipe] = {
    "ordinary": lambda f: f.among([False, True]),
    "one-true": lambda f: f.plant(f.among([False]), True),
    "mostly-true": lambda f: f.among([False, True, True, True]),
    "one-false": lambda f: f.plant(f.among([True]), False),
    "mostly-false": lambda f: f.among([False, False, False, True]),
    "constant": lambda f: f.among([f.source.chance(0.5)]),
}
_ON_REQUEST: dict[str, Recipe] = {"plain": _plain, "late-peak": _late_peak}
RECIPE_COUNT = len(_FLOAT)
RECIPE_NAMES = frozenset({*_FLOAT, *_INTEGER, *_BOOL, *_ON_REQUEST})


@cache
def _recipes(T: DType) -> tuple[dict[str, Recipe], list[str]]:
    table = _FLOAT if T.is_float else _BOOL if T.is_bool else _INTEGER
    return table, list(table)


def draw_data(source: Source, dtype: DType, shapes: Sequence[Shape], recipe: int | str, terms: int = 1) -> list[Array]:
    """One array per shape. `recipe` is a turn or a name; a type without a recipe of that name gets ordinary values."""
    spans, start = [], 0
    for shape in shapes:
        spans.append(range(start, start := start + math.prod(shape) * (1 + dtype.is_complex)))
    if not start:
        return [np.empty(shape, dtype.numpy) for shape in shapes]
    T = dtype.component
    table, names = _recipes(T)
    name = names[recipe % len(names)] if isinstance(recipe, int) else recipe
    flat = (table.get(name) or (not T.is_bool and _ON_REQUEST.get(name)) or table["ordinary"])(Fill(source, T, spans))
    arrays = [flat[span.start : span.stop].view(dtype.numpy).reshape(shape) for span, shape in zip(spans, shapes)]
    if name == "exact-sum" and T.is_float and terms > 2**T.precision:
        for array in arrays:
            _thin(array, 2**T.precision / terms)
    return arrays


def _thin(array: Array, density: float) -> None:
    """Zeroes all but the ends and block borders of the longest dimension, so that sums along it stay exact."""
    if array.size > 1:
        length = max(array.shape)
        dropped = np.ones(length, bool)
        dropped[borders(length)[: max(2, int(length * density))]] = False
        np.moveaxis(array, array.shape.index(length), 0)[dropped] = 0


def draw_indices(source: Source, dtype: DType, shape: Shape, within: range, distinct: bool) -> Array:
    count = math.prod(shape)
    if distinct:
        keys = np.frombuffer(source.octets(4 * len(within)), "<u4")
        offsets = np.argsort(keys, kind="stable")[:count]
    else:
        offsets = (np.frombuffer(source.octets(8 * count), "<u8") % max(len(within), 1)).astype(np.int64)
        if count > 1 or (count and source.chance(0.5)):
            offsets[source.below(count)], offsets[source.below(count)] = source.shuffled((0, len(within) - 1))
    return (offsets + within.start).astype(dtype.numpy).reshape(shape)


def plant_strays(source: Source, indices: Array, bounds: Shape) -> None:
    """Moves a few indices just out of range, far out, or to where a narrower type would take them for valid."""
    dtype = dtype_of(indices)
    for _ in range(source.integer(0, min(indices.size, 4))):
        k = source.below(indices.size)
        old, bound = indices.item(k), bounds[k % len(bounds)]
        wrapping = (old + step for step in (-bound, 2**8, 2**16, 2**32, -(2**32)))
        options = (-1, bound, bound + 1, dtype.min, dtype.max, *wrapping)
        indices.flat[k] = source.choice([new for new in options if dtype.min <= new <= dtype.max])


def ascending(array: Array) -> Array:
    """Sorted along the last dimension, with any NaN last. The sort is stable, so every machine orders zeros alike."""
    with np.errstate(invalid="ignore"):
        keys = array.astype(np.float64) if dtype_of(array).is_float else array
    return np.take_along_axis(array, np.argsort(keys, kind="stable"), -1)
