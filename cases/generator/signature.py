"""Drawing a signature from a spec's `draw` section, and cases from a signature."""

import importlib
import inspect
import math
import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from types import MethodType
from typing import Any

import numpy as np

from opconform.cases.case import Case, Group
from opconform.cases.generator import operands
from opconform.cases.generator.choices import Source
from opconform.cases.generator.draws import Blank, Draws, Making
from opconform.cases.generator.layer_values import LAYER_RECIPES, draw_layer_data
from opconform.cases.generator.values import ascending, draw_data, draw_indices, plant_strays
from opconform.spec import DTYPES, BadInput, Call, Constraint, DType, Spec
from opconform.spec.dtypes import Array
from opconform.spec.expressions import Expression, compile_expression

Setting = Mapping[str, Any]
"""A value for each of an op's factors, and the `style` and `turn` of its shapes."""

ANY_LAYER = "any"
"""The layer that every op has. A spec may give it entries, which its other layers then share."""

_ATTEMPTS = 12
_MAX_ELEMENTS = 3 * 2**20
_CHOICES = ("integer", "choice", "chance", "shuffled")
_OPERAND_MODULES = [
    importlib.import_module(found.name) for found in pkgutil.iter_modules(operands.__path__, f"{operands.__name__}.")
]
_HELPERS = {
    name: function
    for home in (Draws, *_OPERAND_MODULES)
    for name, function in inspect.getmembers(home, inspect.isfunction)
    if name[0] != "_" and (home is Draws or inspect.getmodule(function) is home)
}


def factors(spec: Spec) -> dict[str, tuple[Any, ...]]:
    """The choices that need no `draw` entry: type variables, flags and enumerated attributes."""
    found: dict[str, tuple[Any, ...]] = dict(spec.types)
    for name, attr in spec.attrs.items():
        if name not in spec.file.draw and name not in found and (attr.type == "bool" or attr.values):
            found[name] = tuple(attr.values or (False, True))
    return found


_Step = tuple[list[str], Expression]


def _compiled(spec: Spec, entries: Mapping[str, str], known: set[str], *place: str) -> list[_Step]:
    """The names that each entry sets, with its expression. The names are added to `known`."""
    steps = []
    with spec.document.blame(*place):
        for targets, text in entries.items():
            steps.append(([name.strip() for name in targets.split(",")], compile_expression(text, known, targets)))
            known.update(steps[-1][0])
    return steps


@cache
def _steps(spec: Spec, section: str, layer: str | None) -> list[_Step]:
    """A layer's own entries come first. Those of the layer `any`, and then of `draw`, supply what is still missing."""
    known = {*_CHOICES, *_HELPERS, *factors(spec), *(("n", "side") if section == "workload" else ())}
    steps: list[_Step] = []
    for name in dict.fromkeys((layer, ANY_LAYER)) if layer else ():
        steps += _not_given(_compiled(spec, spec.file.layers.get(name, {}), known, "layers", name), steps)
    steps += _not_given(_compiled(spec, getattr(spec.file, section), known, section), steps)
    with spec.document.blame(section):
        for name in [*spec.inputs, *spec.attrs]:
            if name not in known and name not in spec.defaults:
                raise BadInput(f"nothing gives {name} a value; add an entry for it")
    if layer is None:
        return steps
    needed = _needed(steps, {*spec.types, *spec.inputs, *spec.attrs, "recipes"})
    for key, step in zip(spec.file.layers.get(layer, {}), steps):
        if step not in needed:
            with spec.document.blame("layers", layer):
                raise BadInput("no input or attribute depends on this entry; check its name against `draw`", key)
    return needed


def _not_given(steps: list[_Step], earlier: list[_Step]) -> list[_Step]:
    """The steps, changed so that they discard their value for any name that an earlier step sets."""
    given = {name for targets, _ in earlier for name in targets}
    return [(["_" if name in given else name for name in targets], expression) for targets, expression in steps]


def _needed(steps: list[_Step], names: set[str]) -> list[_Step]:
    """The steps on which these names depend."""
    kept = []
    for targets, expression in reversed(steps):
        if not names.isdisjoint(targets):
            kept.append((targets, expression))
            names = names.union(expression.names)
    return kept[::-1]


def evaluated(spec: Spec, section: str, draws: Draws, setting: Setting, layer: str | None = None) -> dict[str, Any]:
    """The values of the `draw` or the `workload` section, with the entries of one of the spec's `layers` if named."""
    scope: dict[str, Any] = {name: MethodType(function, draws) for name, function in _HELPERS.items()}
    scope |= {name: getattr(draws.source, name) for name in _CHOICES} | spec.defaults | dict(setting)
    for targets, expression in _steps(spec, section, layer):
        value = expression(scope)
        scope.update(zip(targets, value if len(targets) > 1 else [value], strict=True))
    return scope


@dataclass(frozen=True, slots=True)
class Signature:
    call: Call
    attrs: dict[str, Any]
    inputs: dict[str, Any]
    """Arrays for static inputs, and Blanks for the others; either may be in a list."""
    blanks: dict[DType, list[Blank]]
    made: list[tuple[Blank, DType]]
    """The Blanks that have a `make` function, in the order of the inputs."""

    @property
    def size(self) -> int:
        return sum(blank.size for blanks in self.blanks.values() for blank in blanks)

    @property
    def output_size(self) -> int:
        known = sum(math.prod(n or 0 for n in output.shape) for output in self.call.outputs)
        return max(known, self.call.allocates)

    @property
    def varies(self) -> bool:
        """Whether other values could give another result."""
        roles = {declared.role for declared in self.call.spec.inputs.values()}
        return (
            self.size > 0
            and any(0 not in output.shape for output in self.call.outputs)
            and bool(roles & {"data", "index"})
        )

    def case(self, source: Source, recipe: int | str) -> Case:
        arrays: dict[int, Array] = {}
        for dtype, blanks in self.blanks.items():
            data = [blank for blank in blanks if blank.within is None]
            shapes = [blank.shape for blank in data]
            if isinstance(recipe, str) and recipe in LAYER_RECIPES:
                drawn = draw_layer_data(source, dtype, shapes, recipe, self.call.terms)
            else:
                drawn = draw_data(source, dtype, shapes, recipe, self.call.terms)
            arrays.update(zip(map(id, data), drawn))
            for blank in blanks:
                if blank.within is not None:
                    arrays[id(blank)] = _indices(source, dtype, blank, blank.within)
                if blank.strays:
                    plant_strays(source, arrays[id(blank)], blank.strays)
                if blank.ascending and blank.bounds is None:
                    arrays[id(blank)] = ascending(arrays[id(blank)])
        for blank, dtype in self.made:
            assert blank.make
            making = Making(source, dtype, recipe, arrays[id(blank)], lambda other: arrays[id(other)])
            with np.errstate(all="ignore"):
                arrays[id(blank)] = np.array(blank.make(making), dtype.numpy, order="C").reshape(blank.shape)
        inputs: dict[str, Any] = {
            name: [arrays.get(id(item), item) for item in value]
            if isinstance(value, list)
            else arrays.get(id(value), value)
            for name, value in self.inputs.items()
        }
        for name, holds in self.call.element_tests():
            _repair(inputs[name], holds)
        return Case(self.call.spec.op, inputs, self.attrs)

    def group(self, source: Source, recipes: range | tuple[str, ...]) -> Group:
        return Group(self.call, [self.case(source, recipe) for recipe in (recipes if self.varies else recipes[:1])])


def _indices(source: Source, dtype: DType, blank: Blank, within: range) -> Array:
    if blank.bounds is None:
        return draw_indices(source, dtype, blank.shape, within, blank.distinct)  # type: ignore[no-any-return]
    cells = draw_indices(source, DTYPES["int64"], blank.shape[:-1], within, blank.distinct)
    cells = ascending(cells) if blank.ascending else cells
    rows = np.empty(blank.shape, np.int64)
    for d in reversed(range(len(blank.bounds))):
        cells, rows[..., d] = np.divmod(cells, blank.bounds[d])
    return rows.astype(dtype.numpy)


def _repair(array: Array, holds: Any) -> None:
    """Replaces the elements that break a precondition with those that meet it, or with ones."""
    flat = array.reshape(-1)
    good = np.fromiter(map(holds, flat.tolist()), bool, flat.size)
    if not good.all():
        flat[~good] = np.resize(flat[good], flat.size - good.sum()) if good.any() else 1


def draw_signature(spec: Spec, source: Source, setting: Setting, wanted: Constraint | None = None) -> Signature | None:
    """A valid signature, or None if the spec's constraints seem to rule the setting out.

    If the `draw` section sets `lenient`, the signature may instead break `wanted`, provided that is a lenient rule.
    """
    for attempt in range(_ATTEMPTS):
        draws = Draws(source, setting["style"], setting["turn"] + attempt // 3)
        signature = signature_from(spec, scope := evaluated(spec, "draw", draws, setting))
        allowed = wanted if wanted and wanted.otherwise == "lenient" and scope.get("lenient") else None
        if signature and signature.call.broken in (None, allowed) and signature.output_size <= _MAX_ELEMENTS:
            return signature
    return None


def signature_from(spec: Spec, scope: Mapping[str, Any], limit: int = _MAX_ELEMENTS) -> Signature | None:
    """The signature that the evaluated entries describe, or None if an input has more elements than the limit."""
    attrs = {name: _attr(scope[name]) for name in spec.attrs}
    inputs: dict[str, Any] = {}
    stand_ins: dict[str, Any] = {}
    blanks: dict[DType, list[Blank]] = {}
    made: list[tuple[Blank, DType]] = []
    for name, declared in spec.inputs.items():
        dtype = scope.get(declared.type) or DTYPES[declared.type]
        items = scope[name] if declared.at_least else [scope[name]]
        items = [item if isinstance(item, Blank) else np.array(item, dtype.numpy) for item in items]
        for item in items:
            if isinstance(item, Blank):
                blanks.setdefault(item.dtype or dtype, []).append(item)
                made += [(item, item.dtype or dtype)] if item.make and item.size else []
        if sum(item.size for item in items) > limit:
            return None
        arrays = [
            np.empty(item.shape, (item.dtype or dtype).numpy) if isinstance(item, Blank) else item for item in items
        ]
        inputs[name], stand_ins[name] = (items, arrays) if declared.at_least else (items[0], arrays[0])
    return Signature(Call(spec, stand_ins, attrs), attrs, inputs, blanks, made)


def _attr(value: Any) -> Any:
    return value.name if isinstance(value, DType) else list(value) if isinstance(value, tuple) else value
