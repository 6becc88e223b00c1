"""What the begin, end, stride and mask operands of a strided slice select."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from opconform.spec.tensor import Shape


@dataclass(frozen=True, slots=True)
class Entry:
    """One comma-separated part of `x[...]`."""

    kinds: tuple[str, ...]
    """Those of "ellipsis", "new" and "index" whose mask bit is set; none for a range."""
    begin: int
    end: int
    stride: int
    whole_begin: bool
    whole_end: bool


@dataclass(frozen=True, slots=True)
class Plan:
    ranges: tuple[range, ...]
    """The cells taken from each dimension of the input."""
    shape: Shape
    """The lengths of `ranges`, without the indexed dimensions and with the new ones."""


def bitmask(flags: Iterable[bool]) -> int:
    return sum(flag << bit for bit, flag in enumerate(flags))


def slice_entries(
    begin: Sequence[int], end: Sequence[int], strides: Sequence[int], masks: Sequence[int]
) -> tuple[Entry, ...]:
    """`masks` are the begin, end, ellipsis, new-axis and shrink masks, in that order."""
    entries = []
    for bit, bounds in enumerate(zip(begin, end, strides)):
        whole_begin, whole_end, *flags = (bool(mask >> bit & 1) for mask in masks)
        kinds = tuple(kind for kind, flag in zip(("ellipsis", "new", "index"), flags) if flag)
        entries.append(Entry(kinds, *bounds, whole_begin=whole_begin, whole_end=whole_end))
    return tuple(entries)


def slice_plan(shape: Shape, entries: Sequence[Entry]) -> Plan:
    """An index outside its dimension gives an empty range."""
    ranges: list[range] = []
    sizes: list[int] = []
    skipped = len(shape) - sum(entry.kinds in ((), ("index",)) for entry in entries)
    for entry in entries:
        if entry.kinds == ("new",):
            sizes.append(1)
        elif entry.kinds == ("ellipsis",):
            whole = shape[len(ranges) : len(ranges) + skipped]
            ranges += map(range, whole)
            sizes += whole
        elif entry.kinds == ("index",):
            ranges.append(range(shape[len(ranges)])[entry.begin : entry.begin + 1 or None])
        else:
            begin, end = None if entry.whole_begin else entry.begin, None if entry.whole_end else entry.end
            ranges.append(range(shape[len(ranges)])[begin : end : entry.stride])
            sizes.append(len(ranges[-1]))
    rest = shape[len(ranges) :]
    return Plan((*ranges, *map(range, rest)), (*sizes, *rest))
