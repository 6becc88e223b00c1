"""Ops that find elements by their equality. Two NaNs may count as equal, and a subnormal as zero."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

from opconform.reference.acceptable import Number, Property, accepts
from opconform.reference.rounding import is_subnormal, readings
from opconform.spec import DType, Tensor

_Item = tuple[Number, ...]
"""The elements of one slice, in row-major order."""


def Unique(x: Tensor, T: DType) -> Property:
    return UniqueV2(x, 0, T)


def UniqueV2(x: Tensor, dim: int, T: DType) -> Property:
    items = _slices(x, dim)

    def violation(y: Tensor, idx: Tensor) -> str | None:
        listed, seen = _slices(y, dim), 0
        for k, (item, place) in enumerate(zip(items, idx)):
            if not 0 <= place <= min(seen, len(listed) - 1):
                return f"idx[{k}] is {place}, which is not a place in y in order of first appearance"
            seen += place == seen
            for own, other in zip(item, listed[place]):
                if own != other and _equality_key(own, T) != _equality_key(other, T):
                    return f"x has {own} at {k}, where y has {other} at idx[{k}]"
        if seen < len(listed):
            return f"y[{seen}] stands for no element of x"
        certain = [item for item in listed if all(value == value and not is_subnormal(value, T) for value in item)]
        return "y has equal elements" if len(set(certain)) < len(certain) else None

    def example() -> Sequence[list[Number]]:
        places: dict[_Item, int] = {}
        idx = [places.setdefault(item, len(places)) for item in items]
        run, width = math.prod(x.shape[dim + 1 :]) or 1, len(items[0]) if items else 0
        return [value for start in range(0, width, run) for item in places for value in item[start : start + run]], idx

    return Property(violation, example)


def _slices(tensor: Tensor, dim: int) -> list[_Item]:
    """Returns the elements of each slice along `dim`."""
    if tensor.ndim <= 1:
        return [(value,) for value in tensor]
    return [tuple(tensor.block((*[slice(None)] * dim, k))) for k in range(tensor.shape[dim])]


def UniqueWithCounts(x: Tensor, T: DType) -> Property:
    unique = Unique(x, T)

    def counted(idx: Iterable[int]) -> list[int]:
        return list(Counter(idx).values())  # In order of first appearance, which is that of y.

    def violation(y: Tensor, idx: Tensor, count: Tensor) -> str | None:
        miscounted = None if list(count) == counted(idx) else "count is not how often each place occurs in idx"
        return unique.violation(y, idx) or miscounted

    def example() -> Sequence[list[Number]]:
        y, idx = unique.example()
        return y, idx, counted(idx)

    return Property(violation, example)


def ListDiff(x: Tensor, y: Tensor, T: DType) -> Property:
    elements, unwanted = list(x), set(y)
    may_stay = [k for k, value in enumerate(elements) if value not in unwanted]
    doubtful = {_equality_key(value, T) for value in unwanted}

    def violation(out: Tensor, idx: Tensor) -> str | None:
        kept = set(idx)
        if list(idx) != [k for k in may_stay if k in kept]:
            return "idx is not a rising list of positions of elements of x that y lacks"
        if out.size != idx.size or not all(accepts(elements[k], value) for k, value in zip(idx, out)):
            return "out is not the elements of x at idx"
        lost = (k for k in may_stay if k not in kept and _equality_key(elements[k], T) not in doubtful)
        return next((f"x[{k}] is left out, but y lacks {elements[k]}" for k in lost), None)

    return Property(violation, lambda: ([elements[k] for k in may_stay], may_stay))


def _equality_key(value: Number, T: DType) -> Number | None:
    """Returns a key that is the same for any two values that may count as equal."""
    return None if value != value else readings(value, T)[-1]
