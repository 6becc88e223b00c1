"""The helpers that a spec's `draw` section may call."""

import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from opconform.cases.generator.choices import Source
from opconform.cases.generator.tiles import layer_sizes, tiled_between
from opconform.cases.generator.values import draw_indices
from opconform.spec import DTYPES, DType, Shape
from opconform.spec.dtypes import Array
from opconform.spec.functions.indexing import Entry
from opconform.spec.functions.windows import Window

STYLES = ("small", "vector", "long", "blocks", "empty", "deep", "unit")
"""The kinds of small shape. The generator pairs each with every dtype and attribute value."""
LARGE_STYLES = ("wide", "million", "thousands")
LAYER_STYLE = "layer"
"""The kind of shape that has several large dimensions at once, as the tensors of a model do."""

_LONG = (7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 100, 127, 128, 129, 255, 256, 257, 259)
_BLOCKS = (4, 5, 8, 9, 11, 16, 17, 19, 33)
_ELEMENTS = 48


@dataclass(frozen=True, slots=True)
class Blank:
    """A tensor whose values are drawn later, afresh for each case of the signature."""

    shape: Shape
    within: range | None = None
    """The indices that it may hold. None for data."""
    distinct: bool = False
    ascending: bool = False
    """Whether the values are sorted along the last dimension or, for index tuples, from one tuple to the next."""
    bounds: Shape | None = None
    """The last dimension holds one index into each dimension of this shape, and `within` counts its cells."""
    dtype: DType | None = None
    """Its dtype, if it belongs to a list whose tensors may differ in dtype."""
    strays: Shape = ()
    """If given, a few indices lie outside these bounds, which repeat along the last dimension."""
    make: "Callable[[Making], Array] | None" = None
    """Computes values that replace the drawn ones. These functions run in input order, once every input is drawn."""

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)


@dataclass(frozen=True, slots=True)
class Making:
    """The argument of a Blank's `make` function."""

    source: Source
    dtype: DType
    recipe: int | str
    """Which recipe drew the values: a number that rises from case to case, or a name for large and timed cases."""
    values: Array
    """What the recipe drew for this tensor."""
    values_of: Callable[[Blank], Array]
    """The values of another input of the case."""


@dataclass(slots=True)
class Draws:
    source: Source
    style: str
    turn: int
    """Counts the signatures of this style, so that each dimension in turn is the empty or the long one."""
    elements: int = 0
    """About how many elements a shape has in the layer style."""

    def tensor(self, shape: Sequence[int], ascending: bool = False, dtype: DType | None = None) -> Blank:
        return Blank(tuple(shape), ascending=ascending, dtype=dtype)

    def indices(
        self,
        shape: Sequence[int],
        low: int,
        high: int,
        ascending: bool = False,
        distinct: bool = False,
        strays: bool = False,
    ) -> Blank:
        """A tensor of integers in [low, high), but for a few `strays`."""
        return Blank(tuple(shape), range(low, high), distinct, ascending, strays=(high,) * strays)

    def index_tuples(
        self,
        shape: Sequence[int],
        bounds: Sequence[int],
        ascending: bool = False,
        distinct: bool = False,
        strays: bool = False,
    ) -> Blank:
        """A tensor of shape (*shape, len(bounds)), whose rows are indices into a tensor of shape `bounds`."""
        grid = tuple(max(size, 1) for size in bounds)
        cells = range(math.prod(grid))
        return Blank((*shape, len(grid)), cells, distinct, ascending, grid, strays=tuple(bounds) * strays)

    def dealt(self, shapes: Sequence[Shape], high: int) -> list[Array]:
        """Static tensors that share out the shuffled indices below `high`, and repeat one only when all are taken."""
        *cuts, total = itertools.accumulate(map(math.prod, shapes))
        deck = draw_indices(self.source, DTYPES["int64"], (total,), range(max(total, high)), True) % max(high, 1)
        return [hand.reshape(shape) for hand, shape in zip(np.split(deck, cuts), shapes)]

    def distinct_indices(self, count: int, high: int) -> Blank:
        return Blank((count,), range(high), distinct=True)

    def shape(self, rank: int | None = None, min_rank: int = 0, max_rank: int = 8, scale: float = 1) -> Shape:
        """Independent sizes, in the signature's style. `scale` multiplies the usual number of elements."""
        if rank is None:
            ranks = {"unit": (0, 0, 1, 2, 4), "vector": (1,), "deep": (5, 5, 6, 6, 7, 8), "blocks": (2, 2, 3)}
            ranks[LAYER_STYLE] = (2, 2, 2, 3, 3, 4, 4, 1)
            rank = min(max(self.source.choice(ranks.get(self.style, (1, 2, 2, 3, 3, 4))), min_rank), max_rank)
        if self.style == "unit" or rank == 0:
            return (1,) * rank
        if self.style == LAYER_STYLE:
            return layer_sizes(self.source, rank, self.elements)
        budget = int(_ELEMENTS * scale)
        match self.style:
            case "vector":
                special, others = self.source.integer(2, 40), self._sizes(rank - 1, budget // 12, 3)
            case "empty":
                special, others = 0, self._sizes(rank - 1, budget, 5)
            case "long":
                special, others = self.source.choice(_LONG), self._sizes(rank - 1, 3 + (rank > 3), 3)
            case "blocks":
                special, *others = (self.source.choice(_BLOCKS) for _ in range(min(rank, 2 + (scale > 1))))
                others = self.source.shuffled(others + self._sizes(rank - 1 - len(others), 2, 2))
            case "wide":
                special, others = 65536 + self.source.integer(1, 40_000), self._sizes(rank - 1, 4, 3)
            case "thousands":
                special = 2 * self.source.integer(1000, 2500) + 1
                others = self._spread(rank - 1, 6 + 4 * (scale > 1))
            case "million":
                special, *others = self._spread(rank, 20)
            case _:
                special, *others = self._sizes(rank, budget * (1 + (rank > 4)), 3 if rank > 4 else 7)
        others.insert(self.turn % rank, special)
        return tuple(others)

    def tiled(self, low: int, high: int) -> int:
        """A size from `low` to `high`, at or beside a multiple of a tile size."""
        return tiled_between(self.source, low, high)

    def _sizes(self, count: int, budget: int, most: int) -> list[int]:
        sizes = []
        for _ in range(count):
            sizes.append(self.source.integer(1, max(1, min(most, budget))))
            budget //= sizes[-1]
        return self.source.shuffled(sizes)

    def _spread(self, count: int, bits: int) -> list[int]:
        """Sizes whose product is a little over 2^bits, and that no vector width divides."""
        cuts = sorted([0, bits, *(self.source.integer(0, bits) for _ in range(count - 1))])
        sizes = [1 << high - low for low, high in itertools.pairwise(cuts[: count + 1])]
        return [size + self.source.choice((1, 3, 7)) * (size > 32) + (4 < size <= 32) for size in sizes]

    def hollow_shape(self, limit: int) -> Shape:
        """A shape with no elements and one size of up to `limit`."""
        return tuple(self.source.shuffled([0, self.magnitude(min(limit, 2**40)), *self._sizes(self.turn % 2, 3, 3)]))

    def broadcasting(self, shape: Shape) -> tuple[Shape, Shape]:
        """Two shapes that broadcast to `shape`."""
        kind = self.source.choice(("equal", "equal", "equal", "scalar", "suffix", "mixed", "mixed"))
        left, right = list(shape), list(shape)
        if kind == "mixed":
            for d in range(len(shape)):
                self.source.choice(([*shape], left, right))[d] = 1
        if kind in ("suffix", "mixed"):
            dropped = self.source.integer(0, len(shape))
            left[:dropped], right = shape[:dropped], right[dropped:]
        pair = tuple(left), () if kind == "scalar" else tuple(right)
        return (pair[1], pair[0]) if self.source.chance(0.5) else pair

    def signed(self, axis: int, rank: int) -> int:
        """The axis, counted from the front or from the back."""
        return axis - rank if self.source.chance(0.4) else axis

    def some_axis(self, rank: int) -> int:
        """Any axis, with a leaning to the one that the style made special."""
        return self.signed(self.turn % rank if self.source.chance(0.65) else self.source.below(rank), rank)

    def up_to(self, limit: int) -> int:
        """A count from 0 to `limit`, with a leaning to the upper end."""
        anywhere = self.source.integer(min(1, limit), limit)
        return self.source.choice((anywhere, limit, max(limit - 1, anywhere), min(1, limit)) * 4 + (0,))

    def magnitude(self, limit: int) -> int:
        """An integer from 0 to `limit`: the limit, or one next to a power of two."""
        near = (1 << self.source.integer(limit.bit_length() // 3, limit.bit_length())) + self.source.integer(-1, 5)
        return min(limit, near)

    def progression(self, count: int, dtype: DType) -> tuple[float, float, float]:
        """A start, a limit and a step that give about `count` values, or as many as the dtype has room for."""
        return (self._integer_progression if dtype.is_integer else self._float_progression)(count, dtype)

    def _integer_progression(self, count: int, dtype: DType) -> tuple[int, int, int]:
        choice, integer, room = self.source.choice, self.source.integer, dtype.max - dtype.min
        count = min(count, room)
        widest = min(dtype.max, room // max(count, 1))
        step = max(1, min(widest, choice((1, 1, integer(2, 9), integer(2, 9), self.magnitude(widest), widest))))
        span = count and (count - 1) * step + choice((1, step, integer(1, step)))
        low = choice((0, integer(-9, 9), -span // 2, self.magnitude(dtype.max), dtype.min, dtype.max))
        low = max(dtype.min, min(low, dtype.max - span))
        return (low + span, low, -step) if dtype.min and self.source.chance(0.4) else (low, low + span, step)

    def _float_progression(self, count: int, dtype: DType) -> tuple[float, float, float]:
        """The step may or may not be exact in binary, the scale is any in range, and the start may be far from zero."""
        choice, integer = self.source.choice, self.source.integer
        step = choice((1, 1, 3, 0.5, 0.25, 0.1, 0.3, 1 / 3, 0.7))
        start = choice((0, 0, integer(-9, 9), -step * (count // 2), 0.1, self.magnitude(2 ** (dtype.precision - 4))))
        limit = start + step * (count and count - choice((0, 0, 0.5, 0.25)))
        reach = math.frexp(dtype.max)[1] - 2
        highest = reach - math.frexp(abs(start) + abs(limit) + step)[1]
        exponent = min(highest, choice((0, 0, 0, integer(-6, 6), integer(6 - reach, reach))))
        scale = choice((1, 1, -1)) * 2.0**exponent
        return start * scale, limit * scale, step * scale

    def factors(self, count: int, limit: int) -> list[int]:
        """Small positive integers whose product is at most `limit`."""
        return self._sizes(count, limit, 4)

    def window_for(self, length: int, padding: str, dilate: bool = False, slide: bool = True) -> Window:
        """A window that fits a dimension of about `length` cells. It has margins only if `padding` is EXPLICIT."""
        if not slide:
            return Window(length, 1, 1, 1)
        choice, integer = self.source.choice, self.source.integer
        length += integer(0, 3) if length and self.style != "unit" else 0
        taps, dilation = choice((1, 2, 2, 3, 3, 4, 5)), choice((1, 1, 1, 2, 3)) if dilate else 1
        before, after = (integer(0, taps - 1 + dilate) * (padding == "EXPLICIT") for _ in range(2))
        if padding != "SAME":
            taps = max(1, min(taps, (before + length + after - 1) // dilation + 1))
        return Window(length, taps, choice((1, 1, 1, 2, 2, 3, taps)), dilation, before, after)

    def subscript(self, shape: Shape, dtype: DType) -> list[Entry]:
        """The entries of a valid `x[...]`, with bounds that are values of `dtype`."""
        chance, integer = self.source.chance, self.source.integer
        start = integer(0, len(shape))
        stop = integer(start, len(shape))
        kept = shape[: max(start, stop)]
        entries = [self._entry(min(size, dtype.max - 3), dtype) for size in (shape if chance(0.6) else kept)]
        if len(entries) == len(shape) and chance(0.35):
            entries[start:stop] = [Entry(("ellipsis",), integer(0, 2), integer(0, 2), 1, chance(0.2), chance(0.2))]
        while chance(0.2):
            entries.insert(integer(0, len(entries)), Entry(("new",), integer(0, 2), integer(0, 2), 1, False, False))
        return entries

    def _entry(self, size: int, dtype: DType) -> Entry:
        chance, integer, choice = self.source.chance, self.source.integer, self.source.choice
        if size and chance(0.2):
            index = integer(-size, size - 1)
            return Entry(("index",), index, index + 1, 1, False, False)
        stride = choice((1, 1, 1, -1, 2, -2, 3, -3) * 3 + (self.magnitude(dtype.max), -self.magnitude(dtype.max))) or 1
        low, high = integer(0, size // 2), integer((size + 1) // 2, size)
        low, high = (self.signed(bound, size) if bound < size else bound for bound in (low, high))
        if chance(0.2):
            low = choice((-size - 1, -size - 3, dtype.min, -self.magnitude(dtype.max)))
        if chance(0.2):
            high = choice((size + 1, size + 3, dtype.max, self.magnitude(dtype.max)))
        begin, end = (high, low) if (stride < 0) != chance(0.04) else (low, high)
        return Entry((), begin, end, stride, chance(0.25), chance(0.25))
