"""Gathering what the manual shows: the specs, the reference's source and the stock backends' known divergences."""

import re
from collections.abc import Sequence
from functools import cache
from importlib.metadata import version
from pathlib import Path

from opconform.gate.known import STOCK, read_expectations
from opconform.manual.source_listing import Listings
from opconform.reference import definition
from opconform.reports.files import require_replaceable, write_text
from opconform.reports.html import manual
from opconform.reports.html.manual import Chapter, Divergence
from opconform.reports.html.page import MANUAL, compile_templates
from opconform.spec import Spec, load, select
from opconform.spec.vocabulary import VOCABULARY


def write_manual(ops: Sequence[str], out: Path) -> Path:
    """Writes the manual of these ops, and returns its path. Stored results may name ops that have no spec here."""
    present, listings, known = set(select()), Listings(), _stock_divergences(tuple(sorted(ops)))
    chapters = [
        Chapter(
            spec, listings.of(definition(spec.op), spec.op), listings.keys(_functions(spec)), known.get(spec.op, [])
        )
        for spec in (load(op) for op in ops if op in present)
    ]
    lacking = [op for op in ops if op not in present]
    require_replaceable(out / MANUAL)
    out.mkdir(parents=True, exist_ok=True)
    write_text(out / MANUAL, manual.render(chapters, listings.shared, lacking, version("opconform")))
    return out / MANUAL


def _functions(spec: Spec) -> list[object]:
    rules = (constraint.rule for constraint in (*spec.constraints, *spec.preconditions))
    expressions = (*spec.let.values(), *rules, *(output.shapes for output in spec.outputs))
    return [VOCABULARY.get(name) for each in expressions for name in re.findall(r"(?<![\w.])(\w+)\(", each.text)]


@cache
def _stock_divergences(ops: tuple[str, ...]) -> dict[str, list[Divergence]]:
    known: dict[str, list[Divergence]] = {}
    for entry in read_expectations(STOCK, ops=ops).known if ops else ():
        found = Divergence(entry.backend, entry.verdict, entry.classes, entry.dtypes or [], entry.reason)
        known.setdefault(entry.op, []).append(found)
    return known


def prepare_manual(ops: Sequence[str]) -> None:
    """Loads what the reports will need. A run does so while its backends start, and before it forks its jobs."""
    compile_templates()
    _stock_divergences(tuple(sorted(ops)))
    for op in ops:
        definition(op)
