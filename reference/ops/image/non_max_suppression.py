"""Choosing the best boxes that do not overlap too much."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from opconform.reference.acceptable import Number, Property
from opconform.reference.bounds.ordering import highest, lowest
from opconform.reference.bounds.steps import divides_exactly, holds, leeway
from opconform.reference.estimates import given
from opconform.reference.rounding import is_subnormal, nearest, readings
from opconform.spec import DType, Tensor


class _Box(NamedTuple):
    top: float
    left: float
    bottom: float
    right: float


def _box(corners: Sequence[float], T: DType) -> _Box | None:
    """None if a coordinate is not finite or may be flushed, so that nothing is known of its overlaps."""
    if not all(math.isfinite(x) and not is_subnormal(x, T) for x in corners):
        return None
    y1, x1, y2, x2 = corners
    return _Box(min(y1, y2), min(x1, x2), max(y1, y2), max(x1, x2))


@cache
def _overlap_error(T: DType) -> float:
    """As a fraction of the overlap. It is largest for equal boxes, where most of the sum of their areas cancels."""
    side = given(1.0, T) - 0.0
    area = side * side
    return leeway(area / (area + area - area))


def _overlap(a: _Box | None, b: _Box | None, T: DType) -> tuple[float, float]:
    """The least and the most that a backend may find for the intersection over the union."""
    if not (a and b):
        return 0.0, math.inf
    height, width = min(a.bottom, b.bottom) - max(a.top, b.top), min(a.right, b.right) - max(a.left, b.left)
    if height <= 0 or width <= 0:
        return 0.0, 0.0
    sides = a.bottom - a.top, a.right - a.left, b.bottom - b.top, b.right - b.left
    shared, first, second = height * width, sides[0] * sides[1], sides[2] * sides[3]
    union, safe = first + second - shared, 2 * T.smallest_normal
    if min(height, width, shared, shared / union) < safe or max(*sides, union) > 1 / safe:
        return 0.0, math.inf
    exact = divides_exactly(shared, union, T) and holds(
        T, height, width, *sides, first, second, first + second, first - shared, second - shared
    )
    error = 0.0 if exact else _overlap_error(T)
    return shared / union * (1 - error), shared / union * (1 + error)


def _limits(threshold: Tensor, T: DType) -> tuple[float, float]:
    """The least and the most that a threshold may be taken for, since it may be cast to the type of the boxes."""
    options = [*readings(threshold[0], threshold.dtype), *readings(nearest(threshold[0], T), T)]
    return min(options), max(options)


def NonMaxSuppressionV3(
    boxes: Tensor, scores: Tensor, max_output_size: int, iou_threshold: Tensor, score_threshold: Tensor, T: DType
) -> Property:
    """A selection is right if each box in it may be taken, and each better one outside it may have been suppressed."""
    least_overlap, most_overlap = _limits(iou_threshold, T)
    least_score, most_score = _limits(score_threshold, T)
    ranked = sorted(range(scores.size), key=lambda k: lowest(scores[k], T), reverse=True)
    # A tie with the threshold is kept, unless it took rounding or flushing to make it one.
    bar, given_bar = (0, most_score), score_threshold[0]
    eligible = [k for k in ranked if (rank := lowest(scores[k], T)) > bar or (rank == bar and scores[k] == given_bar)]

    @cache
    def box(k: int) -> _Box | None:
        return _box(boxes.block((k,)), T)

    def may_be_suppressed(k: int, kept: Sequence[int]) -> bool:
        return any(_overlap(box(k), box(other), T)[1] > least_overlap for other in kept)

    def violation(selected_indices: Tensor) -> str | None:
        chosen = list(selected_indices)
        places = {k: place for place, k in enumerate(chosen) if 0 <= k < scores.size}
        if not len(places) == len(chosen) <= max_output_size:
            return f"the indices are not those of at most {max_output_size} distinct boxes"
        waiting = eligible[::-1]

        def passed_over(kept: Sequence[int], rank: tuple[int, Number]) -> int | None:
            """A box above `rank` that is neither among those kept so far nor suppressed by them."""
            while waiting and lowest(scores[waiting[-1]], T) > rank:
                k = waiting.pop()
                if places[k] >= len(kept) if k in places else not may_be_suppressed(k, kept):
                    return k
            return None

        for place, k in enumerate(chosen):
            kept, rank = chosen[:place], highest(scores[k], T)
            if rank < (0, least_score):
                return f"box {k} is selected, though its score is below the threshold"
            if any(_overlap(box(k), box(other), T)[0] > most_overlap for other in kept):
                return f"box {k} is selected, though it overlaps an earlier one too much"
            if (better := passed_over(kept, rank)) is not None:
                return f"box {better} must come before box {k}"
        missing = passed_over(chosen, (-1, 0)) if len(chosen) < max_output_size else None
        return None if missing is None else f"box {missing} is left out, though nothing suppresses it"

    def example() -> list[list[Number]]:
        kept: list[int] = []
        for k in eligible:
            if len(kept) < max_output_size and not may_be_suppressed(k, kept):
                kept.append(k)
        return [kept]

    return Property(violation, example)
