"""Cases that walk through the values of an elementwise op's dtypes instead of sampling them."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from opconform.cases.case import Case, Group
from opconform.cases.generator.choices import Source
from opconform.cases.generator.signature import factors
from opconform.cases.generator.values import Array, Fill, draw_data, edges, top_binade
from opconform.spec import DTYPES, DType, Spec
from opconform.spec.call import complete_attrs


def sweeps(spec: Spec, source: Source, exhaustive: bool, most: int | None) -> Iterator[Group]:
    """One case for each setting of the op's factors, up to `most`, and a second one if the op has landmarks."""
    choices = factors(spec)
    if not spec.file.elementwise or any(name not in choices and name not in spec.defaults for name in spec.attrs):
        return
    every = [dict(zip(choices, values)) for values in itertools.product(*choices.values())]
    for setting in source.shuffled(every)[:most]:
        attrs = {name: getattr(value, "name", value) for name, value in setting.items() if name in spec.attrs}
        dtypes = [setting.get(declared.type) or DTYPES[declared.type] for declared in spec.inputs.values()]
        plain = all(spec.defaults.get(name, value) == value for name, value in attrs.items())
        columns = _columns(dtypes, source, exhaustive and plain)
        yield Group.of(_defined(Case(spec.op, dict(zip(spec.inputs, columns)), complete_attrs(spec, attrs))))
        if landmarks := spec.landmarks(setting):
            inputs = dict(zip(spec.inputs, _approaching_in_turn(landmarks, dtypes, source)))
            yield Group.of(_defined(Case(spec.op, inputs, complete_attrs(spec, attrs))))


def _columns(dtypes: list[DType], source: Source, exhaustive: bool) -> list[Array]:
    """Every combination of the chosen values of each operand."""
    if exhaustive and sum(dtype.bits for dtype in dtypes) <= 16 and not any(dtype.is_bool for dtype in dtypes):
        values = [np.arange(2**dtype.bits, dtype=f"uint{dtype.bits}").view(dtype.numpy) for dtype in dtypes]
    elif len(dtypes) == 1:
        values = [_range_of(dtypes[0], source, 8 if exhaustive else 1)]
    else:
        # The signs of the edges alternate, so an odd stride keeps both.
        values = [_edges(dtype)[:: 1 if dtype.is_bool or len(dtypes) == 2 else 3] for dtype in dtypes]
    return [grid.ravel() for grid in np.meshgrid(*values, indexing="ij")]


def _edges(dtype: DType) -> Array:
    if not dtype.is_complex:
        return edges(dtype)
    parts = edges(dtype.component)
    return np.stack([parts, np.roll(parts, 7)], axis=1).view(dtype.numpy).ravel()


def _range_of(dtype: DType, source: Source, density: int) -> Array:
    """The edges, each power of two with its neighbours, and values from every binade, most of them from near 1."""
    T = dtype.component
    if T.is_bool:
        return edges(T)
    unsigned, fill = f"<u{T.bits // 8}", Fill(source, T, [range(64 * density)])
    parts: list[Any] = [edges(T), fill.words(T.bits).view(T.numpy)]
    if T.is_integer:
        powers = np.ones(T.bits, unsigned) << np.arange(T.bits, dtype=unsigned)
        # A tie between two floats of each precision, and the integers beside it.
        marks = [powers + (powers >> shift) for shift in (8, 11, 24, 53, 64) if shift <= T.bits] + [0 - powers]
    else:
        top = top_binade(T)
        stride = max(1, top // (16 * density))
        binades = sorted({*range(-top, top + 1, stride), *range(max(-top, -16), min(top, 16)), top})
        parts += [fill.binades(b, b, density * (8 if -16 <= b <= 8 else 1)) for b in binades]
        exponents = [b for b in (-126, -25, -24, -14, 0, 7, 8, 11, 15, 16, 24, 31, 32, 53, 63, 64, 128) if abs(b) < top]
        marks = [np.array([sign * 2.0**b for b in exponents for sign in (1, -1)], T.numpy).view(unsigned)]
    parts += [near.view(T.numpy) for mark in marks for near in (mark - 1, mark, mark + 1)]
    values = np.concatenate(parts)
    if not dtype.is_complex:
        return values
    # Each value is a real part once and an imaginary part once, beside an ordinary or an unrelated one.
    others = np.where(np.arange(len(values)) % 4, fill.ordinary(len(values)), np.roll(values, 37))
    return (
        np.concatenate([np.stack(pair, axis=1) for pair in ((values, others), (others, values))])
        .view(dtype.numpy)
        .ravel()
    )


def _approaching_in_turn(landmarks: Sequence[float], dtypes: list[DType], source: Source) -> list[Array]:
    """Each operand in turn approaches the landmarks, while the others are ordinary."""
    runs = [_approaching(landmarks, dtype, source) for dtype in dtypes]
    return [
        np.concatenate([run if run is own else draw_data(source, dtype, [run.shape], "ordinary")[0] for run in runs])
        for own, dtype in zip(runs, dtypes)
    ]


def _approaching(landmarks: Sequence[float], dtype: DType, source: Source) -> Array:
    """Each landmark with either sign, and values on both sides of it at every scale from one ULP to a binade."""
    T = dtype.component
    unsigned = f"<u{T.bits // 8}"
    scales = np.arange(0, T.precision, 1 + T.bits // 64, dtype=unsigned)
    rungs = []
    for centre in np.array([x for x in landmarks if x < T.max / 2], T.numpy).view(unsigned):
        steps = 1 << scales | Fill(source, T, [range(len(scales))]).words(T.bits) & (1 << scales) - 1
        rungs += [[centre], centre - steps, centre + steps]
    sizes = np.concatenate(rungs).view(T.numpy)
    values = np.concatenate([sizes, -sizes])
    if not dtype.is_complex:
        return values
    # On each axis, where branch cuts lie, and beside it.
    fill = Fill(source, T, [range(len(values))])
    others = fill.mix(fill.binades(-T.precision, 0), fill.among([0.0, -0.0]), 2)
    pairs = [np.stack(pair, axis=1) for pair in ((values, others), (others, values))]
    return np.concatenate(pairs).view(dtype.numpy).ravel()


def _defined(case: Case) -> Case:
    """The case without the elements that break a precondition, because one of them lets a backend reject it all."""
    for name, holds in case.call().element_tests():
        kept = np.array([holds(element) for element in np.asarray(case.inputs[name]).tolist()])
        case = Case(case.op, {key: array[kept] for key, array in case.tensors()}, case.attrs)
    return case
