"""The cases of a run. Each is a pure function of the seed, the op's spec and its place in the stream."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from opconform.cases.case import Case, Group
from opconform.cases.formats.files import examples
from opconform.cases.generator.choices import Seeded
from opconform.cases.generator.covering_array import levels, pairs_to_cover, settings
from opconform.cases.generator.draws import LARGE_STYLES, STYLES
from opconform.cases.generator.invalid import breaking
from opconform.cases.generator.layers import FULL_LAYERS, QUICK_LAYERS, Layer, LayerBudget, draw_layers
from opconform.cases.generator.signature import Signature, draw_signature
from opconform.cases.generator.sweeps import sweeps
from opconform.cases.generator.values import RECIPE_COUNT
from opconform.spec import DType, Spec
from opconform.spec.errors import unknown

SUITE_VERSION = 2
"""Goes up with each release that changes any op's cases or rules. It seeds nothing, so other ops keep their cases."""
_STREAM = 1
"""The first part of every seed. Changing it would give every op other cases, and void every baseline."""

_VALUE_SETS = 16
_TERMS_PER_SIGNATURE = 8192
"""About how many terms all the cases of a signature have together, so that a costly one gets fewer sets of values."""
_LARGE_ROUND = (*["wide"] * 5, "million", "thousands", "thousands", *[None] * 4)
_LARGE_RECIPES = ("ordinary", "exact-sum", "late-peak", "one-nan")
"""A large case uses all of these if an output element has several terms, and otherwise only the first."""
_LARGE_LOGIC_RECIPES = ("ordinary", *("one-true", "one-false") * 3)
_LAYERS_FROM = 300
"""A run that asks for fewer cases than this gets no layer cases."""
_SMALL_STYLES = ("small", "small", "vector", "unit", "empty")


@dataclass(frozen=True, slots=True)
class Profile:
    signatures: int
    """The number of valid signatures for an op of weight 1."""
    per_constraint: int
    sweeps: int | None
    """The most sweeps of an elementwise op, or None for all of them."""
    layers: tuple[LayerBudget, ...]
    large: int = 0
    exhaustive: bool = False


PROFILES = {
    "quick": Profile(48, 8, 16, (QUICK_LAYERS,)),
    "full": Profile(200, 32, None, (QUICK_LAYERS, FULL_LAYERS), large=12, exhaustive=True),
}


@dataclass(frozen=True, slots=True)
class Selection:
    profile: str = "quick"
    seed: int = 0
    cases: int | None = None
    """About how many cases each op gets, instead of the profile's own number."""

    def __post_init__(self) -> None:
        if self.profile not in PROFILES:
            raise unknown("profile", self.profile, PROFILES)

    @property
    def has_layers(self) -> bool:
        return self.cases is None or self.cases >= _LAYERS_FROM


def generate(spec: Spec, selection: Selection) -> Iterator[Group]:
    """The pinned examples, then valid cases, then those that break a constraint, then sweeps, large and layer cases."""
    yield from basic_groups(spec, selection)
    yield from layer_groups(spec, selection)


def _extent(spec: Spec, selection: Selection) -> tuple[int, float]:
    """The profile's number of valid signatures, and the factor by which `selection.cases` scales the profile."""
    profile = PROFILES[selection.profile]
    signatures = round(profile.signatures * spec.file.weight)
    if profile.exhaustive:
        signatures = max(signatures, pairs_to_cover(levels(spec, STYLES)))
    usual = signatures * 12 + (len(spec.constraints) + len(spec.preconditions)) * profile.per_constraint
    return signatures, 1.0 if selection.cases is None else selection.cases / usual


def basic_groups(spec: Spec, selection: Selection) -> Iterator[Group]:
    """All the cases that come before the layer cases."""
    profile, key = PROFILES[selection.profile], (_STREAM, selection.seed, spec.op)
    signatures, scale = _extent(spec, selection)
    rules = len(spec.constraints) + len(spec.preconditions)
    invalid = round(rules * profile.per_constraint * scale)
    if selection.cases is not None:
        invalid = min(max(invalid, 4 * rules), selection.cases // 3)

    pinned = [Group.of(case) for case, _ in examples(spec)]
    yield from pinned
    if selection.cases is None:
        yield from _valid(spec, key, _VALUE_SETS, signatures, None)
    else:
        # Few cases are spent on more signatures, so that they still reach every dtype.
        value_sets = max(1, min(_VALUE_SETS, selection.cases // 24))
        yield from _valid(spec, key, value_sets, None, max(1, selection.cases - invalid - len(pinned)))
    yield from _invalid(spec, key, invalid)
    most = profile.sweeps if scale >= 1 else round((profile.sweeps or 64) * scale)
    yield from sweeps(spec, Seeded(*key, "sweeps"), profile.exhaustive, most)
    yield from _large(spec, key, round(profile.large * scale))


def layer_groups(spec: Spec, selection: Selection) -> Iterator[Group]:
    """The cases with the shapes, dtypes and data of a model's layers. Those of `full` begin with those of `quick`."""
    return (layer.group() for layer in layer_plan(spec, selection))


def layer_plan(spec: Spec, selection: Selection) -> Iterator[Layer]:
    """The signatures of the layer cases, which cost little until their values are drawn."""
    if selection.has_layers:
        key, share = (_STREAM, selection.seed, spec.op, "layers"), min(_extent(spec, selection)[1], 1)
        yield from draw_layers(spec, key, PROFILES[selection.profile].layers, share)


def cost(spec: Spec) -> float:
    """Roughly how many signatures `quick` has, which is what the time of an op follows."""
    quick = PROFILES["quick"]
    return quick.signatures * spec.file.weight + 2 * len(spec.constraints) + (quick.sweeps or 0) * spec.file.elementwise


def _signatures(spec: Spec, key: tuple[object, ...], styles: tuple[str, ...]) -> Iterator[tuple[Signature, Seeded]]:
    misses = 0
    for slot, setting in enumerate(settings(levels(spec, styles), Seeded(*key))):
        source = Seeded(*key, slot)
        signature = draw_signature(spec, source, setting)
        misses = 0 if signature else misses + 1
        if signature:
            yield signature, source
        elif misses > 100:
            return


def _valid(
    spec: Spec, key: tuple[object, ...], value_sets: int, signatures: int | None, cases: int | None
) -> Iterator[Group]:
    made = 0
    for signature, source in itertools.islice(_signatures(spec, (*key, "valid"), STYLES), signatures):
        work = max(signature.size, signature.output_size * signature.call.terms, 1)
        count = min(value_sets, max(4, _TERMS_PER_SIGNATURE // work), value_sets if cases is None else cases - made)
        first = source.below(RECIPE_COUNT)
        group = signature.group(source, range(first, first + count))
        yield group
        made += len(group.cases)
        if cases is not None and made >= cases:
            return


def _invalid(spec: Spec, key: tuple[object, ...], count: int) -> Iterator[Group]:
    rules, choices = [*spec.constraints, *spec.preconditions], levels(spec, _SMALL_STYLES)
    for slot, target in zip(range(count), itertools.cycle(rules)):
        source, turn = Seeded(*key, "invalid", slot), slot // len(rules)
        # Many backends have float32 alone, and their checks of structure need cases too.
        options = _in_float32(choices) if turn % 3 == 0 and target in spec.constraints else choices
        if case := breaking(spec, target, source, settings(options, source), turn):
            yield Group.of(case)


def _in_float32(choices: dict[str, list[Any]]) -> dict[str, list[Any]]:
    return {name: [v for v in values if str(v) == "float32"][:1] or values for name, values in choices.items()}


def _large(spec: Spec, key: tuple[object, ...], count: int) -> Iterator[Group]:
    """Large cases: first each style in float32, with each dimension in turn as the long one, then other dtypes."""
    choices = levels(spec, LARGE_STYLES)
    rows = [settings(options, Seeded(*key, "large", k)) for k, options in enumerate((_in_float32(choices), choices))]
    for slot in range(count):
        source, style = Seeded(*key, "large", "case", slot), _LARGE_ROUND[slot % len(_LARGE_ROUND)]
        setting = {**next(rows[0]), "style": style, "turn": slot} if style else next(rows[1])
        signature = draw_signature(spec, source, setting)
        if signature and max(signature.size, signature.call.allocates) > 2000:
            dtypes = [*signature.blanks, *(output.dtype for output in signature.call.outputs)]
            recipes = _LARGE_LOGIC_RECIPES if all(dtype.is_bool for dtype in dtypes) else _LARGE_RECIPES
            yield signature.group(source, recipes if signature.call.terms > 1 else recipes[:1])


def controls(spec: Spec, types: Mapping[str, DType]) -> Iterator[Case]:
    """Plain valid cases with these dtypes. A rejection counts only from a backend that runs one of them."""
    source = Seeded(_STREAM, "control", spec.op)
    choices = levels(spec, ["small"]) | {name: [dtype] for name, dtype in types.items()}
    plain = {name: [spec.defaults.get(name, values[0])] for name, values in choices.items() if name not in types}
    for attempt in range(6):
        signature = draw_signature(spec, source, next(settings(choices | plain if attempt < 3 else choices, source)))
        if signature:
            yield signature.case(source, "ordinary")


def shows_a_kernel(case: Case, output_shapes: Iterable[Sequence[int | None]]) -> bool:
    """Whether a result proves that a kernel ran. A framework may skip the kernel for empty inputs or outputs."""
    has_data = case.size > 0 or all(declared.role == "static" for declared in case.spec.inputs.values())
    return has_data and any(0 not in shape for shape in output_shapes)
