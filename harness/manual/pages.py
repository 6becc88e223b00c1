"""Gathering what the manual shows: the specs, the reference's source and the stock backends' known divergences."""

import re
from collections.abc import Collection, Sequence
from importlib.metadata import version
from pathlib import Path

import yaml

from opconform import reports
from opconform.manual.source_listing import Listings
from opconform.reference import definition
from opconform.reports.folder import write_text
from opconform.reports.html import manual
from opconform.reports.html.manual import Chapter, Divergence
from opconform.reports.html.page import MANUAL
from opconform.spec import Spec, load, select
from opconform.spec.vocabulary import VOCABULARY


def write_manual(ops: Sequence[str], out: Path) -> Path:
    """Stored results may name ops that are not in this catalogue."""
    present, listings, known = set(select()), Listings(), stock_divergences(ops)
    chapters = [
        Chapter(spec, listings.of(definition(spec.op), spec.op), listings.keys(_words(spec)), known.get(spec.op, []))
        for spec in (load(op) for op in ops if op in present)
    ]
    lacking = [op for op in ops if op not in present]
    out.mkdir(parents=True, exist_ok=True)
    write_text(out / MANUAL, manual.render(chapters, listings.shared, lacking, version("opconform")))
    return out / MANUAL


def _words(spec: Spec) -> list[object]:
    rules = (constraint.rule for constraint in (*spec.constraints, *spec.preconditions))
    expressions = (*spec.let.values(), *rules, *(output.shapes for output in spec.outputs))
    return [VOCABULARY.get(name) for each in expressions for name in re.findall(r"(?<![\w.])(\w+)\(", each.text)]


def stock_divergences(ops: Collection[str]) -> dict[str, list[Divergence]]:
    """Only the entries of these ops are parsed, and without their witnesses, so that a short run stays short."""
    text = Path(reports.__file__).with_name("stock.yaml").read_text(encoding="utf-8")
    wanted = [
        re.sub(r"(?m)^    witness:.*\n(?:     .*\n)*", "", entry)
        for entry in re.findall(r"(?m)^  - .*\n(?:    .*\n)*", text)
        if any(op in ops for op in re.findall(r" op: (\w+)", entry))
    ]
    known: dict[str, list[Divergence]] = {}
    for entry in yaml.load("".join(wanted), yaml.CBaseLoader) or ():
        found = Divergence(
            entry["backend"], entry["verdict"], entry["classes"], entry.get("dtypes", []), entry["reason"]
        )
        known.setdefault(entry["op"], []).append(found)
    return known
