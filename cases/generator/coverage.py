"""What the generated cases of an op reach."""

import itertools
from collections import Counter
from dataclasses import dataclass, field

from opconform.cases.classes import main_types, structure_classes, value_classes
from opconform.cases.generator.generate import Selection, basic_groups, layer_plan
from opconform.cases.generator.layers import Layer, layer_dtypes
from opconform.cases.generator.signature import ANY_LAYER, factors
from opconform.spec import Spec


@dataclass
class Coverage:
    spec: Spec
    cases: int = 0
    valid: int = 0
    """Cases that meet every constraint."""
    values: set[tuple[str, str]] = field(default_factory=set)
    """Each dtype, flag and enumerated attribute value that occurred in a case with a result."""
    pairs: set[tuple[tuple[str, str], ...]] = field(default_factory=set)
    broken: Counter[str] = field(default_factory=Counter)
    classes: set[str] = field(default_factory=set)
    layers: list[Layer] = field(default_factory=list)
    """The signatures of the layer cases."""

    @property
    def largest(self) -> int:
        """The elements of the largest tensor in a layer case."""
        return max((layer.size for layer in self.layers), default=0)

    @property
    def wanted_values(self) -> list[tuple[str, str]]:
        return [(name, str(value)) for name, values in factors(self.spec).items() for value in values]

    @property
    def wanted_pairs(self) -> list[tuple[tuple[str, str], ...]]:
        return [pair for pair in itertools.combinations(self.wanted_values, 2) if pair[0][0] != pair[1][0]]

    @property
    def rules(self) -> list[str]:
        return [rule.name for rule in (*self.spec.constraints, *self.spec.preconditions)]

    def gaps(self) -> list[str]:
        gaps = [] if self.valid else ["no case meets every constraint"]
        gaps += [
            f"no case has {name}={value}" for name, value in self.wanted_values if (name, value) not in self.values
        ]
        gaps += [f"no case breaks {rule}" for rule in self.rules if not self.broken[rule]]
        return gaps + self._layer_gaps()

    def _layer_gaps(self) -> list[str]:
        if self.spec.file.largest == 0:
            return []
        if not self.layers:
            return ["no layer case fits; if the op's tensors cannot be large, say `largest: 0`"]
        names = {layer.name for layer in self.layers} | {ANY_LAYER}
        dtypes = {layer.signature.call.types[name] for layer in self.layers for name in main_types(self.spec)}
        gaps = [f"no case of the layer {name} fits the budget" for name in self.spec.file.layers if name not in names]
        return gaps + [
            f"no layer case has {dtype}"
            for dtype in layer_dtypes(self.spec)
            if dtype and dtype.is_float and dtype not in dtypes
        ]


def coverage(spec: Spec, selection: Selection) -> Coverage:
    found = Coverage(spec, layers=list(layer_plan(spec, selection)))
    found.cases = sum(len(layer.recipes) for layer in found.layers)
    for group in basic_groups(spec, selection):
        call, first = group.call, group.cases[0]
        found.cases += len(group.cases)
        broken = [call.first_broken(call.scope_for(case.inputs)) for case in group.cases]
        found.broken.update(rule.name for rule in broken if rule)
        found.valid += broken.count(None)
        if call.well_formed or (call.broken and call.broken.otherwise == "undefined"):
            values = [(name, str(call.scope[name])) for name in factors(spec)]
            found.values.update(values)
            found.pairs.update(itertools.combinations(values, 2))
        if call.broken is None:
            found.classes.update(structure_classes(first), *map(value_classes, group.cases))
    return found
