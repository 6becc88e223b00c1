"""What the generated cases of an op reach."""

import itertools
from collections import Counter
from dataclasses import dataclass, field

from opconform.cases.classes import structure_classes, value_classes
from opconform.cases.generator.generate import Selection, generate
from opconform.cases.generator.signature import factors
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
        return gaps + [f"no case breaks {rule}" for rule in self.rules if not self.broken[rule]]


def coverage(spec: Spec, selection: Selection) -> Coverage:
    found = Coverage(spec)
    for group in generate(spec, selection):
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
