"""Splitting a run's ops among machines, and joining their results."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from opconform.cases.generator.generate import cost
from opconform.reports.results import Results
from opconform.spec import BadInput, load

Shard = tuple[int, int]


def parse_shard(text: str) -> Shard:
    match = re.fullmatch(r"\s*(\d{1,4})\s*/\s*(\d{1,4})\s*", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise BadInput(f"--shard takes I/N with I from 1 to N, such as 2/3, not {text!r}")
    return int(match[1]), int(match[2])


def share(ops: Sequence[str], shard: Shard | None) -> list[str]:
    """Returns one shard's ops, the costliest first. Each op in turn goes to the shard with the least to do."""
    index, count = shard or (1, 1)
    loads, own = [0.0] * count, []
    for op in sorted(ops, key=lambda op: (-cost(load(op)), op)):
        lightest = loads.index(min(loads))
        loads[lightest] += cost(load(op))
        own += [op] * (lightest == index - 1)
    return own


def identity(results: Results) -> dict[str, Any]:
    """Returns the facts that must agree for two results to be parts of one run."""
    backends = {f"backend {name}": backend.about | backend.setup for name, backend in results.backends.items()}
    return {**results.plan.model_dump(), "the set of backends": sorted(results.backends), **backends}


def difference(old: Mapping[str, Any], new: Mapping[str, Any]) -> str | None:
    differing = (key for key in old if old[key] != new.get(key))
    return next(
        (f"{_NAMES.get(key, key)} ({old[key]!s:.200} against {new.get(key)!s:.200})" for key in differing), None
    )


_NAMES = {"extras": "the pinned cases, the skipped cases or the custom ops", "version": "the version of opconform"}


def merge(named: Sequence[tuple[str, Results]]) -> Results:
    """Joins named shards. Refuses unless they are all the shards of one run, each once and each complete."""
    first_name, first = named[0]
    for name, part in named:
        if part.shard is None:
            raise BadInput(f"{name} is not a shard; it was run without --shard")
        if not part.complete:
            raise BadInput(f"{name} is incomplete; finish it with --resume")
        if differs := difference(_shard_identity(first), _shard_identity(part)):
            raise BadInput(f"{first_name} and {name} are shards of different runs: they differ in {differs}")
    seen = Counter(part.shard[0] for _, part in named if part.shard)
    count = first.shard[1] if first.shard else 0
    for index in sorted(range(1, count + 1), key=lambda index: -seen[index]):
        if seen[index] != 1:
            raise BadInput(f"shard {index}/{count} is {'repeated' if seen[index] else 'missing'}")
    merged = first.model_copy(deep=True, update={"shard": None})
    for _, part in named[1:]:
        merged.add(part)
    merged.sort()
    return merged


def _shard_identity(results: Results) -> dict[str, Any]:
    gate = results.gate.model_dump(include={"strict", "documented_only"})
    count = results.shard and results.shard[1]
    return identity(results) | gate | {"the number of shards": count, "using --expect": bool(results.gate.expect)}
