"""Choosing the boxes with the best scores that do not overlap too much."""

from collections.abc import Sequence

from opconform.reference.acceptable import Number, Property
from opconform.reference.bounds.box_overlap import Range, box_between, intersection_over_union
from opconform.reference.bounds.ordering import Rank, highest, lowest
from opconform.reference.rounding import nearest, readings
from opconform.spec import DType, Tensor


def NonMaxSuppressionV3(
    boxes: Tensor, scores: Tensor, max_output_size: int, iou_threshold: Tensor, score_threshold: Tensor, T: DType
) -> Property:
    """Goes through the boxes from the highest score down, and keeps each that no box kept so far suppresses.

    Tied scores and rounded overlaps allow other selections too, so `_first_fault` judges a backend's.
    """
    candidates = _Candidates(boxes, scores, iou_threshold, score_threshold, T)

    def selection() -> list[list[Number]]:
        kept: list[int] = []
        for k in candidates.best_first:
            if len(kept) < max_output_size and not candidates.may_be_suppressed(k, kept):
                kept.append(k)
        return [kept]

    return Property(lambda selected: _first_fault(list(selected), candidates, max_output_size), selection)


class _Candidates:
    """The boxes, and how their scores and overlaps may compare with the thresholds once a backend has rounded them."""

    def __init__(self, boxes: Tensor, scores: Tensor, iou_threshold: Tensor, score_threshold: Tensor, T: DType) -> None:
        self.boxes = [box_between(boxes.block((k,)), T) for k in range(scores.size)]
        self.scores, self.T = scores, T
        self.overlap_limit, self.score_limit = _as_rounded(iou_threshold, T), _as_rounded(score_threshold, T)
        ranked = sorted(range(scores.size), key=self.lowest_rank, reverse=True)
        # A score that equals the threshold is sure to be kept, unless only rounding or flushing makes them equal.
        bar = (0, self.score_limit.most)
        self.best_first = [
            k
            for k in ranked
            if (rank := self.lowest_rank(k)) > bar or (rank == bar and scores[k] == score_threshold[0])
        ]
        """The boxes whose scores are sure to reach the threshold."""

    def lowest_rank(self, k: int) -> Rank:
        return lowest(self.scores[k], self.T)

    def highest_rank(self, k: int) -> Rank:
        return highest(self.scores[k], self.T)

    def may_be_suppressed(self, k: int, kept: Sequence[int]) -> bool:
        return any(self._overlap(k, other).most > self.overlap_limit.least for other in kept)

    def must_be_suppressed(self, k: int, kept: Sequence[int]) -> bool:
        return any(self._overlap(k, other).least > self.overlap_limit.most for other in kept)

    def _overlap(self, k: int, other: int) -> Range:
        return intersection_over_union(self.boxes[k], self.boxes[other], self.T)


def _as_rounded(threshold: Tensor, T: DType) -> Range:
    """A backend may cast a threshold to the type of the boxes, and may flush it."""
    options = [*readings(threshold[0], threshold.dtype), *readings(nearest(threshold[0], T), T)]
    return Range(min(options), max(options))


def _first_fault(selected: list[int], candidates: _Candidates, max_output_size: int) -> str | None:
    """A selection is right if each box in it may be kept, and each better box outside it may have been suppressed."""
    places = {k: place for place, k in enumerate(selected) if 0 <= k < len(candidates.boxes)}
    if not len(places) == len(selected) <= max_output_size:
        return f"the indices are not those of at most {max_output_size} distinct boxes"
    waiting = candidates.best_first[::-1]

    def passed_over(kept: Sequence[int], rank: Rank) -> int | None:
        """Returns a box above `rank` that is neither among those kept so far nor suppressed by them, if any."""
        while waiting and candidates.lowest_rank(waiting[-1]) > rank:
            k = waiting.pop()
            if places[k] >= len(kept) if k in places else not candidates.may_be_suppressed(k, kept):
                return k
        return None

    for place, k in enumerate(selected):
        kept, rank = selected[:place], candidates.highest_rank(k)
        if rank < (0, candidates.score_limit.least):
            return f"box {k} is selected, though its score is below the threshold"
        if candidates.must_be_suppressed(k, kept):
            return f"box {k} is selected, though it overlaps an earlier one too much"
        if (better := passed_over(kept, rank)) is not None:
            return f"box {better} must come before box {k}"
    missing = passed_over(selected, (-1, 0)) if len(selected) < max_output_size else None
    return None if missing is None else f"box {missing} is left out, though nothing suppresses it"
