"""Layer cases: signatures with the sizes and dtypes that models use, within a budget for what they cost to run."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from opconform.cases.case import Group
from opconform.cases.classes import main_types, plain_type
from opconform.cases.generator.choices import Seeded
from opconform.cases.generator.draws import LAYER_STYLE, Draws
from opconform.cases.generator.layer_values import LAYER_RECIPES
from opconform.cases.generator.signature import ANY_LAYER, Signature, evaluated, factors, signature_from
from opconform.cases.generator.values import RECIPE_NAMES
from opconform.spec import DTYPES, DType, Spec
from opconform.spec.errors import unknown

MODEL_DTYPES = tuple(DTYPES[name] for name in ("bfloat16", "float16", "float32", "int32", "int8"))
"""The dtypes that accelerators run, the most important first."""
LONG_SUM = "long-sum"
"""The name under `layers` that gets each of the three floats and every recipe, in both profiles."""
SMALLEST_LAYER = 1000
"""A signature with fewer elements than this is not a layer case."""

_ATTEMPTS = 24
_MANY_TERMS = 16
_CANCELLING_TERMS = 2**14
"""More terms than this, of either sign, cancel so far that the bound on their sum is as large as the sum."""
_MOST_ELEMENTS = 2**26
_JUDGED_WHOLE = 2**17
"""The reference judges every element of an output with up to so many terms in all, which costs more than a sample."""


@dataclass(frozen=True, slots=True)
class LayerBudget:
    """One round of layer cases. Sizes count the elements of a signature's largest input or output."""

    name: str
    sizes: tuple[int, ...]
    """One signature is drawn for each, and the model dtypes take turns."""
    other_dtypes: int
    """The size for each of the op's other dtypes, or 0 to leave them out."""
    named_sizes: tuple[int, ...]
    """The sizes that the spec's own `layers` take in turn."""
    named_dtypes: int
    """How many signatures each of those layers gets, each with another float. An op with a long sum gets one more."""
    first_dtype: int
    """Where those turns start, so that a later round begins with the floats that an earlier one left out."""
    products: int
    """The most multiplications in a case. A backend's 16-bit kernels may do only 10⁸ in a second."""
    whole: int
    """The most terms that the reference may be given to judge one by one."""
    terms: int
    """The most terms in four output elements, or in all if there are fewer."""


QUICK_LAYERS = LayerBudget(
    "quick",
    sizes=(200_000, 300_000, 10_000, 3000, 200_000),
    other_dtypes=0,
    named_sizes=(200_000, 400_000, 200_000, 1_200_000, 200_000),
    named_dtypes=1,
    first_dtype=0,
    products=2**27,
    whole=2**14,
    terms=300_000,
)
FULL_LAYERS = LayerBudget(
    "full",
    sizes=(1_200_000, 30_000, 10_000_000),
    other_dtypes=2000,
    named_sizes=(300_000, 1_500_000, 600_000, 200_000, 4_000_000),
    named_dtypes=2,
    first_dtype=1,
    products=2**30,
    whole=2**16,
    terms=1_500_000,
)


@dataclass(frozen=True, slots=True)
class _Slot:
    budget: LayerBudget
    layer: str
    dtype: DType | None
    size: int
    turn: int


@dataclass(frozen=True, slots=True)
class Layer:
    """The signature of one or more layer cases."""

    name: str
    signature: Signature
    recipes: tuple[str, ...]
    key: tuple[object, ...]
    """The seed of its values."""

    @property
    def size(self) -> int:
        return _extent(self.signature)

    def group(self) -> Group:
        return self.signature.group(Seeded(*self.key, "values"), self.recipes)


def draw_layers(spec: Spec, key: tuple[object, ...], budgets: Sequence[LayerBudget], share: float) -> Iterator[Layer]:
    """The layers of each round in turn. `share` is the part of them to keep."""
    slots = [slot for budget in budgets for slot in _slots(spec, budget, Seeded(*key, budget.name))]
    count = 0 if spec.file.largest == 0 else math.ceil(len(slots) * share)
    for slot in (slots[k * len(slots) // count] for k in range(count)):
        own = (*key, slot.budget.name, slot.layer, slot.turn)
        if found := _closest(spec, slot, Seeded(*own)):
            yield Layer(slot.layer, found[0], _recipes(slot, *found), own)


def layer_dtypes(spec: Spec) -> Sequence[DType | None]:
    """The dtypes that get layer cases in every profile: the op's model dtypes, or else its first three."""
    return [dtype for dtype in MODEL_DTYPES if dtype in _all_dtypes(spec)] or _all_dtypes(spec)[:3]


def _all_dtypes(spec: Spec) -> Sequence[DType | None]:
    return spec.types[main_types(spec)[0]] if spec.types else [None]


def _slots(spec: Spec, budget: LayerBudget, source: Seeded) -> Iterator[_Slot]:
    """The shapes that every op gets, and then the spec's own layers."""
    dtypes, usual = _all_dtypes(spec), layer_dtypes(spec)
    floats = [dtype for dtype in usual if dtype and dtype.is_float] or usual
    # Where a round has too few sizes for every dtype, the floats take them in an order that differs from op to op.
    leading = usual if len(budget.sizes) >= len(usual) else source.shuffled(floats)
    plan = list(zip(itertools.cycle(leading), budget.sizes))[: max(len(usual), 3)]
    plan += [(dtype, budget.other_dtypes) for dtype in dtypes if budget.other_dtypes and dtype not in usual]
    for turn, (dtype, size) in enumerate(plan):
        yield _Slot(budget, ANY_LAYER, dtype, size, turn)

    sizes = itertools.cycle(budget.named_sizes)
    others = [dtype for dtype in (*MODEL_DTYPES, DTYPES["float64"]) if dtype in dtypes and dtype not in floats]
    for k, layer in enumerate(name for name in spec.file.layers if name != ANY_LAYER):
        count = min(3 if layer == LONG_SUM else budget.named_dtypes + (LONG_SUM in spec.file.layers), len(floats))
        chosen = [floats[(budget.first_dtype + k + turn) % len(floats)] for turn in range(count)]
        for turn, dtype in enumerate(chosen):
            yield _Slot(budget, layer, dtype, next(sizes), turn)
        if others and budget.other_dtypes and k % 2 == 0 and layer != LONG_SUM:
            yield _Slot(budget, layer, others[k // 2 % len(others)], min(budget.named_sizes), count)


def _setting(spec: Spec, slot: _Slot, source: Seeded) -> dict[str, Any]:
    """A value for each of the op's factors. They lean to what models use and what most backends have a kernel for."""
    setting: dict[str, Any] = {}
    for name, values in factors(spec).items():
        if name in main_types(spec):
            first = name == main_types(spec)[0]
            setting[name] = slot.dtype if first else source.choice([v for v in values if v in MODEL_DTYPES] or values)
        elif name in spec.types:
            wide = DTYPES["int64"] in values and source.chance(0.25)
            setting[name] = DTYPES["int64"] if wide else plain_type(spec, name)
        elif name in spec.defaults and spec.attrs[name].values and (slot.layer == LONG_SUM or source.chance(0.6)):
            setting[name] = spec.defaults[name]
        else:
            setting[name] = source.choice(values)
    return setting


def _closest(spec: Spec, slot: _Slot, source: Seeded) -> tuple[Signature, dict[str, Any]] | None:
    """Of a few valid signatures within the budget, the one that is closest to the slot's size, with its scope."""
    wanted = min(slot.size, spec.file.largest or slot.size)
    elements, best, least = wanted, None, math.inf
    for attempt in range(_ATTEMPTS):
        draws = Draws(source, LAYER_STYLE, slot.turn + attempt, elements)
        scope = evaluated(spec, "draw", draws, _setting(spec, slot, source), slot.layer)
        signature = signature_from(spec, scope, _MOST_ELEMENTS)
        if not signature or signature.call.broken:
            continue
        size = max(_extent(signature), 1)
        if size >= SMALLEST_LAYER and _is_affordable(signature, slot, wanted):
            ratio = max(size / wanted, wanted / size) * (2 if _is_degenerate(signature) else 1)
            if ratio < least:
                best, least = (signature, scope), ratio
            if least < 1.5:
                break
        elements = _corrected(elements, signature, slot.budget, wanted)
    return best


def _corrected(elements: int, signature: Signature, budget: LayerBudget, wanted: int) -> int:
    """The elements to give the next `shape()`. How they become the sizes of an op's tensors is up to its spec."""
    if _products(signature) > budget.products or _terms_judged(signature) > budget.terms:
        return max(elements // 2, SMALLEST_LAYER)
    scaled = min(max(elements * wanted // max(_extent(signature), 1), elements // 8), elements * 4)
    if _products(signature):  # The sizes of a product multiply to its arithmetic, which is far more than its tensors.
        return min(scaled * (8 if _is_degenerate(signature) else 1), budget.products)
    return min(max(scaled, SMALLEST_LAYER // 8), 2 * wanted)


def _extent(signature: Signature) -> int:
    """The number of elements in the largest input or output."""
    sizes = (sum(map(math.prod, signature.call.scope[f"{name}_shapes"])) for name in signature.inputs)
    return max(signature.output_size, *sizes)


def _products(signature: Signature) -> int:
    """The multiplications of an op that sums products of two operands, and 0 for any other op."""
    operands = sum(blank.within is None for blanks in signature.blanks.values() for blank in blanks)
    is_product = operands == 2 and signature.call.spec.accuracy.name == "sum"
    return signature.output_size * signature.call.terms * is_product


def _is_degenerate(signature: Signature) -> bool:
    """Whether an op that combines or selects elements is left with hardly anything to do."""
    if signature.call.spec.file.terms != "1":
        return signature.call.terms < 4
    return signature.output_size * 64 < _extent(signature)


def _terms_judged(signature: Signature) -> int:
    """The terms of the few output elements that the reference judges however costly they are."""
    return min(max(signature.output_size, 1), 4) * signature.call.terms


def _is_affordable(signature: Signature, slot: _Slot, wanted: int) -> bool:
    call, budget = signature.call, slot.budget
    most = 2 * wanted if slot.layer == ANY_LAYER else 2 * max(budget.named_sizes)
    return (
        _extent(signature) <= min(most, call.spec.file.largest or most)
        and all(0 not in output.shape for output in call.outputs)
        and _products(signature) <= budget.products
        and _terms_judged(signature) <= budget.terms
        and (call.terms > 1 or not budget.whole < signature.output_size <= _JUDGED_WHOLE)
    )


def _recipes(slot: _Slot, signature: Signature, scope: dict[str, Any]) -> tuple[str, ...]:
    """The recipes that the spec names. If it names none, an op that adds many terms gets exact data too."""
    call = signature.call
    if "recipes" in scope:
        known = sorted({*LAYER_RECIPES, *RECIPE_NAMES})
        for name in set(scope["recipes"]).difference(known):
            with call.spec.document.blame("layers", slot.layer):
                raise unknown("recipe", name, known)
        return tuple(scope["recipes"])
    if slot.layer == LONG_SUM:
        return ("dense-exact", "realistic", "one-sign")
    is_logic = all(dtype.is_bool for dtype in signature.blanks)
    adds = call.spec.accuracy.name in ("sum", "composite") and call.terms >= _MANY_TERMS
    if adds and call.terms > _CANCELLING_TERMS:
        return ("dense-exact", "one-sign")
    return ("dense-exact", "realistic") if adds or (is_logic and call.terms > 1) else ("realistic",)
