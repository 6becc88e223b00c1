"""Cases that break one constraint, found by changing valid ones."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from opconform.cases.case import Case
from opconform.cases.formats.files import MAX_EXTENT, within_limits
from opconform.cases.generator.choices import Source
from opconform.cases.generator.signature import Setting, draw_signature
from opconform.cases.generator.values import draw_data
from opconform.spec import DTYPES, Call, Constraint, DType, Shape, Spec, dtype_of
from opconform.spec.dtypes import Array

_BASES = 40
_CHANGES_PER_BASE = 16
_MAX_ELEMENTS = 300_000
_ATTR_LIMIT = 70
"""Attributes stay small, since a backend that wrongly accepts one may allocate in proportion to it."""

# A rule may assume the rules before it, and so may fail in any of these ways on input that breaks those.
_MEANINGLESS = (ArithmeticError, LookupError, TypeError, ValueError)


_AIMS = ("above", "below", "wrapped", *[None] * 5)
"""The changes tried in turn: an integer just past a limit, one that is valid if cut to 32 bits, and any change."""


def breaking(spec: Spec, target: Constraint, source: Source, settings: Iterator[Setting], turn: int) -> Case | None:
    """A case whose first broken rule is `target`. Most break no other rule, so no other check can reject them."""
    subjects, fallback, alone = spec.subjects(target.rule), None, source.chance(0.65)
    integers = [name for name in subjects if _holds_integers(spec, name, target)]
    for base in range(_BASES):
        signature = draw_signature(spec, source, next(settings), target)
        if signature is None:
            continue
        if signature.call.broken:
            return signature.case(source, "ordinary")
        valid, aim = signature.case(source, "ordinary"), _AIMS[turn % len(_AIMS)] if integers and base < 6 else None
        change = _Changer(source, target, aim)
        for _ in range(3 if aim else _CHANGES_PER_BASE):
            case = change.of(valid, source.choice(integers if aim else subjects))
            while not aim and source.chance(0.3):
                case = change.of(case, source.choice(subjects if source.chance(0.6) else [*spec.inputs]))
            call = case.call()
            if call.first_broken(call.scope) is target and within_limits(case, _MAX_ELEMENTS):
                if (
                    aim
                    or not alone
                    or not any(_fails(other, call) for other in spec.constraints if _is_rival(other, target))
                ):
                    return case
                fallback = fallback or case
        if fallback and base >= 4:
            break
    return fallback


def _holds_integers(spec: Spec, name: str, target: Constraint) -> bool:
    if name in spec.attrs:
        return spec.attrs[name].type in ("int", "ints", "shape")
    return spec.inputs[name].role == "static" or (spec.inputs[name].role == "index" and target in spec.preconditions)


def _is_rival(other: Constraint, target: Constraint) -> bool:
    return other is not target and other.otherwise != "lenient"


def _fails(constraint: Constraint, call: Call) -> bool:
    try:
        if constraint in call.spec.preconditions:
            return constraint in call.unmet(call.scope)
        return not constraint.rule(call.scope)
    except _MEANINGLESS:
        return False


@dataclass(frozen=True, slots=True)
class _Changer:
    source: Source
    target: Constraint
    aim: str | None

    def of(self, case: Case, name: str) -> Case:
        value = case.value(name)
        if name in case.inputs:
            if not isinstance(value, list):
                return self._tensor(case, name, value, lambda new: case.with_value(name, new))
            return self._tensors(case, name, value)
        if isinstance(value, bool) or name in case.spec.types:
            options = case.spec.types.get(name)
            return case.with_value(name, self.source.choice(options).name if options else not value)
        if isinstance(value, str):
            return self._text(case, name, value)
        if case.spec.attrs[name].type == "floats":
            return case.with_value(
                name, self.source.choice((value[::-1], [*value[1:], *value[:1]], value[:-1], value * 2))
            )
        if isinstance(value, list):
            return self._integers(case, name, value)
        if isinstance(value, float):
            return case.with_value(name, self.source.choice((0.0, -value, value + 1, value - 1, -1.0)))
        return self._integer(value, -_ATTR_LIMIT, _ATTR_LIMIT, lambda new: case.with_value(name, new))

    def _integer(self, old: int, low: int, high: int, put: Callable[[int], Case]) -> Case:
        """Another integer: a likely one, one that 32 bits would mistake for the old, or the first past a limit."""
        choice = self.source.choice
        if self.aim == "wrapped":
            new = old + choice((2**32, -(2**32)))
            return put(new if low <= new <= high else old)
        if not self.aim and self.source.chance(0.7):
            new = choice((0, -1, 1, 2, old + 1, old - 1, -old, old + 2**32, old - 2**32, old + 2**16, low, high))
            return put(min(max(new, low), high))
        good, bad = old, high if self.aim == "above" else low if self.aim else choice((low, high))
        if _fails(self.target, put(bad).call()):
            step = 1
            while abs(bad - good) > 1:
                probe = good + min(step, abs(bad - good) // 2) * (1 if bad > good else -1)
                good, bad = (good, probe) if _fails(self.target, put(probe).call()) else (probe, bad)
                step *= 4
        return put(bad)

    def _integers(self, case: Case, name: str, old: list[int]) -> Case:
        if not old or (not self.aim and self.source.chance(0.3)):
            options: tuple[list[int], ...] = (
                old[:-1],
                [*old, 1],
                [*old, 0],
                old[1:-1],
                [],
                [0] * 8,
                [1, *old],
                [1] * self.source.below(5),
            )
            return case.with_value(name, self.source.choice(options))
        k = self.source.below(len(old))
        least = -1 if case.spec.attrs[name].type == "shape" else -_ATTR_LIMIT
        return self._integer(
            old[k], least, _ATTR_LIMIT, lambda new: case.with_value(name, [*old[:k], new, *old[k + 1 :]])
        )

    def _text(self, case: Case, name: str, old: str) -> Case:
        if values := case.spec.attrs[name].values:
            return case.with_value(name, self.source.choice((*values, old.lower(), old[:-1], "")))
        if old and not old.isalnum():  # Text with a syntax, in which the place of each character counts.
            k, other = self.source.below(len(old)), self.source.choice(old + "Z7")
            return case.with_value(name, old[:k] + self.source.choice(("", other, other + old[k])) + old[k + 1 :])
        letter, other = self.source.choice(old or "N"), self.source.choice(old + "WZ")
        new = self.source.choice((other, other, "", letter + "Z", letter + "YZ"))
        free = [other for other, attr in case.spec.attrs.items() if attr.type == "string" and not attr.values]
        for changed in free if self.source.chance(0.5) else [name]:
            case = case.with_value(changed, case.attrs[changed].replace(letter, new))
        return case

    def _tensors(self, case: Case, name: str, old: list[Array]) -> Case:
        k, kind = self.source.below(len(old)), 2 if self.aim else self.source.below(8)
        if kind == 0:
            return case.with_value(name, self.source.choice((old[:1], old[1:] or old, [*old, old[k]])))
        if kind == 1:
            shape = self._shape(old[k].shape)
            return case.with_value(name, [self._resized(case, name, array, shape) for array in old])
        return self._tensor(case, name, old[k], lambda new: case.with_value(name, [*old[:k], new, *old[k + 1 :]]))

    def _tensor(self, case: Case, name: str, old: Array, put: Callable[[Array], Case]) -> Case:
        about_values = case.spec.inputs[name].role == "static" or self.target in case.spec.preconditions
        if not (old.size and about_values and (self.aim or self.source.chance(0.6))):
            return put(self._resized(case, name, old, self._shape(old.shape)))
        k, dtype = self.source.below(old.size), dtype_of(old)

        def put_element(new: Any) -> Case:
            changed = old.copy()
            changed.flat[k] = new
            return put(changed)

        if dtype.is_bool or (old.size > 1 and not self.aim and self.source.chance(0.2)):
            return put_element(old.item(self.source.below(old.size)))
        if dtype.is_integer:
            return self._integer(old.item(k), dtype.min, case.spec.inputs[name].ceiling or dtype.max, put_element)
        return put_element(self._float(dtype))

    def _float(self, dtype: DType) -> float:
        limit = self.source.choice([2.0**bit for bit in (0, 7, 8, 15, 16, 31, 32, 63, 64) if 2.0**bit < dtype.max])
        return self.source.choice((math.nan, math.inf, -math.inf, 0.0, dtype.max, dtype.min, limit, -1.5 * limit))

    def _shape(self, old: Shape) -> Shape:
        choice, d = self.source.choice, self.source.below(max(len(old), 1))
        before, size, after = old[:d], old[d] if old else 1, old[d + 1 :]
        # Just past the range of each index type. Only an empty tensor can be that long in 32 bits.
        lengthy = choice([DTYPES[name].max + 2 for name in ("uint8", "int16", "uint16")] + [140_000])
        hollow = self.source.shuffled((0, choice((2**31, 2**31 + 5, 2**32 + 1))))
        return choice(
            (
                *((*before, new, *after) for new in (size + 1, size + 1, max(size - 1, 0), 0, 1, 2 * size)),
                *((), (1,), (1, 1), (*old, 1), (1, *old), (*old, 2), (*before, *after), old[::-1], tuple(hollow)),
                (*[1] * len(before), lengthy, *[1] * len(after)) if self.source.chance(0.3) else (*before, 2, *after),
            )
        )

    def _resized(self, case: Case, name: str, old: Array, shape: Shape) -> Array:
        is_data = case.spec.inputs[name].role in ("data", "shape")
        too_long = math.prod(shape) > (_MAX_ELEMENTS if is_data else 64) or math.prod(filter(None, shape)) > MAX_EXTENT
        if too_long or (max(shape, default=0) > _MAX_ELEMENTS and case.spec.inputs[name].role != "shape"):
            return old
        return draw_data(self.source, dtype_of(old), [shape], "ordinary")[0] if is_data else np.resize(old, shape)
