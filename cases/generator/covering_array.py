"""The order in which an op's signatures visit dtypes, attribute values and styles of shape."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from opconform.cases.generator.choices import Source
from opconform.cases.generator.signature import Setting, factors
from opconform.spec import DTYPES, Spec


def levels(spec: Spec, styles: Sequence[str]) -> dict[str, list[Any]]:
    """The values of each factor. float32 is listed several times, because most kernels are written for it.

    The default of a two-valued attribute is listed twice, since many kernels lack the other value.
    """
    found = {name: list(values) for name, values in factors(spec).items()}
    for name in spec.file.types:
        if DTYPES["float32"] in found[name]:
            found[name] += [DTYPES["float32"]] * (len(found[name]) // 5)
    for name, values in found.items():
        if len(values) == 2 and spec.defaults.get(name) in values:
            values.append(spec.defaults[name])
    return found | {"style": list(styles)}


def pairs_to_cover(choices: dict[str, list[Any]]) -> int:
    """The fewest settings that can hold every pair of values."""
    *_, second, first = sorted([1, *map(len, choices.values())])
    return first * second


def settings(choices: dict[str, list[Any]], source: Source) -> Iterator[Setting]:
    """An endless, greedy covering array: each value comes up soon, and then each pair of values."""
    first, *others = sorted(choices, key=lambda name: -len(choices[name]))
    values = {name: source.shuffled(choices[name]) for name in (first, *others)}
    met: Counter[tuple[Any, ...]] = Counter()
    turns: dict[tuple[Any, ...], int] = {}
    for row in itertools.count():
        chosen = {first: row % len(values[first])}
        for name in others:
            # The pair with the first factor counts most, so that those two take no more rows than they must.
            scores = {
                k: (
                    met[name, k, first, chosen[first]],
                    sum(met[name, k, *other] for other in chosen.items()),
                    met[name, k],
                )
                for k in source.shuffled(range(len(values[name])))
            }
            best = min(scores, key=scores.__getitem__)
            met.update([(name, best), *((name, best, *other) for other in chosen.items())])
            chosen[name] = best
        setting = {name: values[name][k] for name, k in chosen.items()}
        counted = (setting["style"], setting[first])
        turns[counted] = turns[counted] + 1 if counted in turns else source.below(840)
        yield setting | {"turn": turns[counted]}
