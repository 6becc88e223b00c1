"""What the report's scripts draw. Values are text, since JavaScript would round a 64-bit integer."""

from dataclasses import dataclass
from typing import Any

from opconform.cases.formats.files import first_values
from opconform.reports import verdicts
from opconform.reports.html.page import MANUAL
from opconform.reports.results import Finding, Gate, OpResult, Results, ShownElement
from opconform.reports.states import STATES, evidence_of, labels_by_dtype, overall, states
from opconform.reports.text.values import gist, named_tensors
from opconform.spec import DTYPES

_VALUES = 64
"""The report shows so many values of each tensor. The case file has them all."""
_LONGEST_SCRIPT = 12_000
_LONGEST_MESSAGE = 2_000


@dataclass(frozen=True, slots=True)
class Cell:
    result: OpResult
    dtypes: dict[str, str]
    state: str


@dataclass(frozen=True, slots=True)
class Row:
    op: str
    family: str
    cells: dict[str, Cell]
    """By backend."""


def rows_of(results: Results) -> list[Row]:
    rows: dict[str, Row] = {}
    findings = results.findings_by_op()
    for name, backend in results.backends.items():
        for op, result in backend.ops.items():
            dtypes = states(result, findings.get((name, op), ()))
            rows.setdefault(op, Row(op, result.family, {})).cells[name] = Cell(result, dtypes, overall(dtypes.values()))
    return sorted(rows.values(), key=lambda row: (row.family, row.op))


def report_data(results: Results, rows: list[Row]) -> dict[str, Any]:
    lines: dict[str, int] = {}
    findings = [_finding(f, results.gate, lines) for f in sorted(results.findings, key=lambda f: f.severity)]
    seen = dict.fromkeys(dtype for row in rows for cell in row.cells.values() for dtype in cell.dtypes)
    counts = results.counts
    return {
        "manual": MANUAL,
        "backends": list(results.backends),
        "dtypes": [dtype for dtype in dict.fromkeys([*DTYPES, *seen]) if dtype in seen],
        "verdicts": [verdict for verdict in verdicts.VERDICTS if counts.get(verdict)],
        "diverges": verdicts.DIVERGES,
        "meanings": verdicts.MEANINGS,
        "states": {name: state._asdict() for name, state in STATES.items()},
        "ops": [
            {"name": row.op, "family": row.family, "cells": [_cell(*item) for item in row.cells.items()]}
            for row in rows
        ],
        "findings": findings,
        "lines": list(lines),
        "hazards": [
            hazard.model_dump(exclude={"case", "outcomes"})
            | {"case": _case(hazard.case), "outcomes": [[name, _cut(text)] for name, text in hazard.outcomes.items()]}
            for hazard in results.hazards
        ],
    }


def _cut(text: str) -> str:
    """Shortens a message by dropping its middle, because the end of a crash's output says the most."""
    half = _LONGEST_MESSAGE // 2
    return text if len(text) <= _LONGEST_MESSAGE else f"{text[:half]}\n… (results.json has all of it) …\n{text[-half:]}"


def _cell(backend: str, cell: Cell) -> dict[str, Any]:
    result = cell.result
    return {
        "backend": backend,
        "state": cell.state,
        "counts": result.counts,
        "dtypes": [
            [
                dtype,
                cell.dtypes[dtype],
                verdicts.total(result.dtypes[label] for label in labels),
                max((result.max_ulp[label] for label in labels if label in result.max_ulp), default=None),
                evidence.model_dump(include={"largest", "lacking"})
                if (evidence := evidence_of(result, labels))
                else {},
            ]
            for dtype, labels in labels_by_dtype(result).items()
        ],
        "curves": [
            [label, " ".join([f"{x:.4g},{error:.3g},{budget:.3g}" for x, error, budget in points])]
            for label, points in result.error_curves.items()
            if points
        ],
        "reasons": [[verdict, _cut(text), n] for verdict, each in result.reasons.items() for text, n in each.items()],
        "cost": [result.signatures, result.compile_seconds, result.run_seconds],
        "aliased": result.aliased,
    }


def _finding(finding: Finding, gate: Gate, lines: dict[str, int]) -> dict[str, Any]:
    """Scripts share most of their text, so each is a list of places among `lines`."""
    script = finding.script.split("\n") if 0 < len(finding.script) <= _LONGEST_SCRIPT else []
    known = finding.known or finding.partly_known
    excerpt = finding.excerpt or [ShownElement(**dict(element)) for element in finding.wrong_elements]
    plain = {"id", "backend", "op", "verdict", "basis", "rule", "says", "dtypes", "new_dtypes", "count", "flaky"}
    plain |= {"worse", "uninitialised"}
    return finding.model_dump(include=plain | {"acceptable", "subjects"}) | {
        "status": "known" if finding.known else "new",
        "fails": gate.fails_on(finding),
        "classes": [name for name in finding.classes if name != finding.rule],
        "gist": gist(finding)[:300],
        "reason": known and known.reason,
        "link": known.link if known and (known.link or "").startswith(("https://", "http://")) else None,
        "case": _case(finding.case),
        "actual": list(map(_cut, finding.actual)),
        "operands": list(excerpt[0].operands) if excerpt else [],
        "excerpt": [
            [f"{e.output}{e.index or ''}", e.wrong, e.acceptable, e.actual, *e.operands.values()] for e in excerpt
        ],
        "elsewhere": [
            [name, other.verdict, _cut("\n".join(other.actual))] for name, other in finding.elsewhere.items()
        ],
        "script": [lines.setdefault(line, len(lines)) for line in script] if finding.script else None,
    }


def _case(case: dict[str, Any]) -> dict[str, Any]:
    return {
        "inputs": [
            [name, tensor["dtype"], list(map(str, tensor["shape"])), " ".join(map(str, first_values(tensor, _VALUES)))]
            for name, tensor in named_tensors(case)
        ],
        "attrs": [[name, repr(value)] for name, value in case["attrs"].items()],
    }
