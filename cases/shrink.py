"""Smaller and plainer versions of a case. The caller keeps those that still fail."""

import itertools
from collections.abc import Callable, Iterator
from functools import partial
from operator import methodcaller
from typing import Any

import numpy as np

from opconform.cases.case import Case
from opconform.cases.classes import odd_types, plain_attr, plain_type
from opconform.spec import Index, dtype_of
from opconform.spec.dtypes import Array

_MOVABLE = ("data", "index", "shape")
_ROOMY = 256
"""A case with more elements than this also gets the cuts that change static inputs to match."""
_COSTLY = 2**15
"""A case with more elements than this takes long to run, so it gets only a few, bold candidates."""
_TILE = 64
_Places = tuple[tuple[str, int], ...]
"""Dimensions, each as the name of an input and an axis."""


def weight(case: Case) -> tuple[int, ...]:
    """How complicated a case is. Every step of shrinking must lower this, which guarantees that shrinking ends."""
    tensors = [array for _, array in case.tensors()]
    numbers = [n for _, array in case.tensors("static") for n in array.ravel().tolist()]
    numbers += [n for value in case.attrs.values() for n in np.ravel(value).tolist() if type(n) is int]
    odd_attrs = sum(value != plain_attr(case, name) for name, value in case.attrs.items()) + len(odd_types(case))
    extent = sum(sum(array.shape) + 2 for array in tensors)
    return odd_attrs, case.size, extent, len(numbers), sum(abs(n) + (n < 0) for n in numbers if n == n)


def smaller(case: Case) -> Iterator[Case]:
    """Candidates with a lower weight, the boldest first. They may break constraints that the case met."""
    limit = weight(case)
    steps: tuple[Callable[[Case], Iterator[Case]], ...]
    steps = (_plainer_attrs, _plainer_types, _flattened, _fewer_tensors, _cuts, _fewer_dimensions, _plainer_operands)
    if case.size > _ROOMY:
        steps = (*steps, _tile_cuts, _window_cuts)
    if case.size > _COSTLY:
        steps = (
            _tile_cuts,
            _window_cuts,
            _plainer_attrs,
            _plainer_types,
            _flattened,
            _fewer_tensors,
            _fewer_dimensions,
        )
    return (candidate for step in steps for candidate in step(case) if weight(candidate) < limit)


def isolated(case: Case, index: Index) -> Iterator[Case]:
    """The operands of one element of an elementwise case: alone, and repeated so that vector code runs."""
    shape = np.broadcast_shapes(*(array.shape for _, array in case.tensors()))
    for count in (1, 4, 16, 64):
        inputs = {name: np.full(count, np.broadcast_to(array, shape)[index]) for name, array in case.tensors()}
        yield Case(case.op, inputs, case.attrs)


def _plainer_types(case: Case) -> Iterator[Case]:
    for name in odd_types(case):
        plain = plain_type(case.spec, name)
        candidate = case.with_value(name, plain.name) if name in case.attrs else case
        for input_name, declared in case.spec.inputs.items():
            if declared.type == name:
                candidate = candidate.mapped(methodcaller("astype", plain.numpy), [declared.role], input_name)
        yield candidate


def _plainer_attrs(case: Case) -> Iterator[Case]:
    plain = {name: plain_attr(case, name) for name, value in case.attrs.items() if value != plain_attr(case, name)}
    for count in (len(plain), 1, 2):
        for names in itertools.combinations(plain, count):
            yield Case(case.op, case.inputs, {**case.attrs, **{name: plain[name] for name in names}})


def _flattened(case: Case) -> Iterator[Case]:
    """An elementwise case as vectors of equal length, which can then be halved together."""
    if (call := case.call()).is_elementwise and call.well_formed:
        shape = np.broadcast_shapes(*(array.shape for _, array in case.tensors()))
        yield case.mapped(lambda array: np.broadcast_to(array, shape).ravel(), _MOVABLE)


def _fewer_tensors(case: Case) -> Iterator[Case]:
    for name, value in case.inputs.items():
        if isinstance(value, list) and len(value) > 1:
            for kept in _parts(len(value)):
                yield case.with_value(name, value[kept])
                for attr, ways in case.attrs.items():  # The number of tensors may be the product of an attribute.
                    if isinstance(ways, list) and ways:
                        yield case.with_value(name, value[kept]).with_value(
                            attr, [*[1] * (len(ways) - 1), len(value[kept])]
                        )


def _parts(size: int) -> list[slice]:
    half = size // 2
    cuts = [(0, 1), (size - 1, size), (0, 2), (0, half), (half, size), (0, size - size // 8), (0, size - 1), (1, size)]
    return [slice(*cut) for cut in dict.fromkeys(cuts[: 8 if size <= 64 else 6]) if 0 < cut[1] - cut[0] < size]


def _dimension_sets(case: Case) -> Iterator[tuple[int, _Places]]:
    """Dimensions of one size, longest first: all of them, since they may have to stay equal, then each, then pairs."""
    dimensions = {(size, name, d) for name, a in case.tensors(*_MOVABLE) for d, size in enumerate(a.shape) if size > 1}
    for size, group in itertools.groupby(sorted(dimensions, reverse=True), key=lambda dimension: dimension[0]):
        places = [(name, d) for _, name, d in group]
        pairs = list(itertools.combinations(places, 2)) if len(places) > 2 else []
        for chosen in dict.fromkeys([tuple(places), *((place,) for place in places), *pairs]):
            yield size, chosen


def _cut(case: Case, size: int, places: _Places, kept: slice) -> Case:
    for name, d in places:
        case = case.mapped(_cutter(d, size, kept), _MOVABLE, name)
    return case


def _cuts(case: Case) -> Iterator[Case]:
    """The case with only a part of some dimensions."""
    for size, places in _dimension_sets(case):
        for kept in _parts(size):
            yield (candidate := _cut(case, size, places, kept))
            yield _clamped(candidate, kept.stop - kept.start)


def _tile_parts(size: int) -> list[slice]:
    """One element, a sixteenth and a half. Whole tiles are dropped, so that a ragged last tile stays as it is."""
    tile = min(_TILE, 1 << (size // 2).bit_length() - 1)
    sixteenth, half = (size - (size - max(size // parts, 1)) // tile * tile for parts in (16, 2))
    return [slice(0, 1), slice(0, sixteenth), slice(0, half), slice(size - half, size)]


def _tile_cuts(case: Case) -> Iterator[Case]:
    """A few cuts of a costly case. The boldest is tried on every dimension before the next one is tried on any."""
    broken, sets = case.call().broken, list(_dimension_sets(case))
    for turn in range(4):
        for size, places in sets:
            if (kept := (parts := _tile_parts(size))[turn]) in parts[:turn]:
                continue
            cut = _cut(case, size, places, kept)
            for candidate in (cut, *_with_operands_cut(cut, size, kept)):
                if candidate.call().broken is broken:
                    yield candidate
                    if any(array.max(initial=0) >= kept.stop - kept.start for _, array in candidate.tensors("index")):
                        yield _wrapped(candidate, kept.stop - kept.start)
                    break


def _with_operands_cut(case: Case, size: int, kept: slice) -> Iterator[Case]:
    """The case with static inputs, and then list attributes too, that follow a dimension which was cut from `size`."""
    new = kept.stop - kept.start

    def follow(array: Array) -> Array:
        return (
            array[kept]
            if array.shape == (size,) and size > 8
            else np.where(array == size, new, array).astype(array.dtype)
        )

    yield (case := case.mapped(follow, ["static"]))
    lists = {name: value for name, value in case.attrs.items() if isinstance(value, list)}
    resized = {name: [new if n == size else n for n in value] for name, value in lists.items()}
    yield Case(case.op, case.inputs, {**case.attrs, **resized})


def _window_cuts(case: Case) -> Iterator[Case]:
    """Cuts of one axis of several inputs whose sizes differ by a stride or a margin, such as an image and its gradient.

    A static vector with an entry for each axis counts as such an input. One input, such as a filter, may be left out.
    """
    rank, broken = max((array.ndim for _, array in case.tensors()), default=0), case.call().broken
    shapes = {name: array.shape for name, array in case.tensors(*_MOVABLE) if array.ndim == rank > 2}
    given = {name: a.tolist() for name, a in case.tensors("static") if a.shape == (rank,) and dtype_of(a).is_integer}
    shapes |= {name: sizes for name, sizes in given.items() if not isinstance(case.inputs[name], list)}
    for d, left_out in itertools.product(range(rank), ("", *shapes)):
        sizes = {name: shape[d] for name, shape in shapes.items() if name != left_out}
        if len(set(sizes.values())) < 2 or (least := min(sizes.values())) < 2:
            continue
        for dropped in dict.fromkeys((least - 1, least // 2)):
            candidate = case
            for name, size in sizes.items():
                candidate = _resized(candidate, name, d, size, size - dropped * max(1, round(size / least)))
            if candidate.call().broken is broken:
                yield candidate


def _resized(case: Case, name: str, d: int, size: int, new: int) -> Case:
    if case.spec.inputs[name].role != "static":
        return _cut(case, size, ((name, d),), slice(0, max(new, 1)))
    sizes = case.value(name).copy()
    sizes[d] = max(new, 1)
    return case.with_value(name, sizes)


def _cutter(d: int, size: int, kept: slice) -> Callable[[Array], Array]:
    return lambda array: array[(slice(None),) * d + (kept,)] if array.shape[d : d + 1] == (size,) else array


def _wrapped(case: Case, size: int) -> Case:
    """The case with its indices brought within a dimension that was cut to `size`."""

    def wrap(array: Array) -> Array:
        return array % min(size, dtype_of(array).max) if dtype_of(array).is_integer else array

    return case.mapped(wrap, ["index"])


def _clamped(case: Case, size: int) -> Case:
    """The case with its indices and its counts brought within a dimension that was cut to `size`."""

    def cap(array: Array) -> Array:
        return np.minimum(array, min(size, dtype_of(array).max)) if dtype_of(array).is_integer else array

    return _wrapped(case, size).mapped(cap, ["static"])


def _fewer_dimensions(case: Case) -> Iterator[Case]:
    """The case without its first or last dimension, where that has size 1, and with its axes renumbered to match."""
    for end in (0, -1):
        squeezed = case.mapped(partial(_squeezed, end), _MOVABLE)
        yield squeezed
        if all(dtype_of(array).is_integer for _, array in case.tensors("static")):
            yield squeezed.mapped(lambda array: array - (array > 0).astype(array.dtype), ["static"])
            yield squeezed.mapped(lambda array: array + (array < -1).astype(array.dtype), ["static"])


def _squeezed(end: int, array: Array) -> Array:
    return array.squeeze(end) if array.ndim > 1 and array.shape[end] == 1 else array


def _plainer_operands(case: Case) -> Iterator[Case]:
    """The case with one element of a static input or of a list attribute moved closer to 0."""
    for name, value in case.attrs.items():
        if isinstance(value, list):
            for k, n in enumerate(value):
                yield from (case.with_value(name, [*value[:k], new, *value[k + 1 :]]) for new in _lower(n))
    ranks = {array.ndim for _, array in case.tensors("data")}
    for name, array in case.tensors("static"):
        if dtype_of(array).is_integer and not isinstance(case.inputs[name], list):
            for rank in ranks:
                yield case.with_value(name, np.where(array < 0, array + rank, array))
            for k, n in enumerate(array.ravel().tolist()):
                for new in _lower(n):
                    changed = array.copy()
                    changed.flat[k] = new
                    yield case.with_value(name, changed)


def _lower(n: int) -> list[int]:
    return [new for new in (0, 1, 2) if new < abs(n) + (n < 0)]


def plainer_values(case: Case) -> Iterator[Callable[[Case], Case]]:
    """Edits that each turn one data element into 1, or round it. They keep the signature, so they cost no compile."""

    def edit(name: str, item: int | None, k: int, change: Callable[[Any], Any]) -> Callable[[Case], Case]:
        def apply(case: Case) -> Case:
            value = case.value(name)
            changed = (value if item is None else value[item]).copy()
            changed.flat[k] = change(changed.item(k))
            return case.with_value(name, changed if item is None else [*value[:item], changed, *value[item + 1 :]])

        return apply

    for change in (_whole, lambda _: 1):
        for name, value in case.inputs.items():
            if case.spec.inputs[name].role == "data":
                for item, array in enumerate(value) if isinstance(value, list) else [(None, value)]:
                    yield from (edit(name, item, k, change) for k in range(array.size))


def _whole(number: Any) -> Any:
    if isinstance(number, complex):
        return complex(_whole(number.real), _whole(number.imag))
    return round(number) if isinstance(number, float) and 0.5 < abs(number) < 1000 else number
