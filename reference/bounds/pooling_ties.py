"""What the gradient of max pooling may be when several cells of a window tie for its maximum.

One of those cells may take the window's gradient, or they may share it. Each cell's range covers every such choice,
and a set of cells that ties connect must together hold exactly what their windows sent.
"""

import itertools
import math
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

import gmpy2

from opconform.reference.acceptable import (
    ANY,
    Element,
    Interval,
    Number,
    Property,
    accepts,
    describe,
    either,
    ideal,
    within,
)
from opconform.reference.engine.forms import ByIndex
from opconform.reference.engine.sampling import sample
from opconform.reference.rounding import widener, wrapped
from opconform.reference.sums import growth, total
from opconform.spec import DType, Index, Tensor
from opconform.spec.accuracy import ACCURACY
from opconform.spec.functions.windows import Window
from opconform.spec.tensor import index_at, indices

_FURTHER_CELLS = 4096
"""Ties are followed to at most this many cells beyond those of a sample."""


class Routes(NamedTuple):
    """Where gradients may go. A window is named by its place, which is its index in the pooled output."""

    maxima: Callable[[Index], Collection[Index]]
    """Returns the cells that may count as the maximum of a window."""
    windows_won: Callable[[Index], list[Index]]
    """Returns the windows in which a cell may count as the maximum."""


def allowing_ties(
    untied: ByIndex, routes: Routes, grad: Tensor, window: Sequence[Window], T: DType
) -> ByIndex | Property:
    """Extends `untied`, the gradient of a cell that ties with no other, to all cells."""
    shape, (maxima, windows_won) = tuple(w.length for w in window), routes

    @cache
    def received(cell: Index) -> Element:
        sure = [grad[place] for place in windows_won(cell) if len(maxima(place)) == 1]
        shared = [grad[place] for place in windows_won(cell) if len(maxima(place)) > 1]
        result = _with_shares(sure, shared, T) if shared else untied(cell)
        # A gradient that is not finite may meet a mask of zero (ruling 5).
        non_finite = [place for place in _covering(window, cell) if not math.isfinite(grad[place])]
        return result if all(cell in maxima(place) for place in non_finite) else either([result, math.nan])

    chosen = sample(shape, 2 * math.prod(w.taps for w in window))
    judged = list(indices(shape)) if chosen is None else [index_at(position, shape) for position in chosen]
    tied = [cell for cell in judged if any(len(maxima(place)) > 1 for place in windows_won(cell))]
    if not tied:
        return received
    claims = [([cell], received(cell)) for cell in judged]
    overlap = math.prod(math.ceil(w.taps / w.stride) for w in window)
    for cells, places in _joined(tied, routes):
        claims.append((cells, _sent([grad[place] for place in places], overlap, len(cells), T)))

    def violation(output: Tensor) -> str | None:
        for cells, acceptable in claims:
            values = [output[cell] for cell in cells]
            held = wrapped(sum(values), T) if T.is_integer else values[0] if len(cells) == 1 else gmpy2.fsum(values)
            if len(cells) == 1 and not accepts(acceptable, held):
                return f"output{list(cells[0])} is {held}, not {describe(acceptable)}"
            if held == held and not accepts(acceptable, held):  # Each cell has answered for its own NaN.
                return f"the {len(cells)} cells that tie with {list(cells[0])} hold {held}, not {describe(acceptable)}"
        return None

    def example() -> list[list[Number]]:
        firsts = ([grad[p] for p in windows_won(cell) if next(iter(maxima(p))) == cell] for cell in indices(shape))
        sums = [ideal(total(gradients, T)) for gradients in firsts]
        return [sums if T.is_integer else list(map(float, sums))]

    return Property(violation, example)


def _covering(window: Sequence[Window], cell: Index) -> Iterable[Index]:
    return itertools.product(*map(Window.covering, window, cell))


def _joined(tied: Sequence[Index], routes: Routes) -> Iterator[tuple[list[Index], set[Index]]]:
    """Yields each set of cells that ties connect, with the windows that send their gradients to it."""
    seen: set[Index] = set()
    for first in tied:
        if first in seen:
            continue
        cells, places = [first], set[Index]()
        seen.add(first)
        for cell in cells:
            for place in set(routes.windows_won(cell)) - places:
                places.add(place)
                cells += (fresh := [other for other in routes.maxima(place) if other not in seen])
                seen.update(fresh)
            if len(seen) > len(tied) + _FURTHER_CELLS:
                return
        yield cells, places


def _with_shares(sure: Sequence[Number], shared: Sequence[Number], T: DType) -> Element:
    """A cell gets its `sure` gradients, plus anything from all the negative `shared` ones to all the positive ones."""
    if T.is_integer:
        low, high = sum(sure) + sum(min(g, 0) for g in shared), sum(sure) + sum(max(g, 0) for g in shared)
        return Interval(low, low, high) if T.min <= low and high <= T.max else ANY
    whole = _sent([*sure, *shared], len(sure) + len(shared), 1, T)
    if whole is ANY:
        return ANY
    rising, falling = (sum(widener(T)(g) for g in shared if sign * g > 0) for sign in (1, -1))
    return Interval(whole.exact, whole.low - rising, whole.high - falling)


def _sent(gradients: Sequence[Number], overlap: int, cells: int, T: DType) -> Element:
    """Returns what some cells may hold together, when these gradients are shared out among them.

    Each cell adds up at most `overlap` shares, and a share is a gradient divided by a rounded count.
    """
    if T.is_integer:
        return wrapped(sum(gradients), T)
    wide = list(map(widener(T), gradients))
    exact, magnitude = sum(wide), sum(map(abs, wide))
    share = (1 + (ACCURACY["quotient"].budget(T) + 0.5) * T.eps) * (1 + growth(overlap, T)) - 1
    radius = share * magnitude + 2 * overlap * cells * T.smallest_normal
    return within(exact, radius) if magnitude + radius <= T.max else ANY
