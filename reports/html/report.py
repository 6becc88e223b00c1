"""The HTML report. The overview and the timings are markup; its scripts draw the other views from data."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from opconform.reports import verdicts
from opconform.reports.html import charts
from opconform.reports.html.page import MANUAL, page
from opconform.reports.html.report_data import Row, report_data, rows_of
from opconform.reports.results import Results, plural
from opconform.reports.states import STATES
from opconform.reports.text import timing_text
from opconform.reports.text.values import gist

_SCRIPTS = ("dom.js", "filters.js", "plot.js", "matrix.js", "op.js", "findings.js", "witness.js", "router.js")
_TONES = {"bad": "diverge", "warn": "known", "good": "pass", "fair": "partial", "none": "not tested"}
"""The parts of a bar of ops, from the left."""


@dataclass(frozen=True, slots=True)
class Gap:
    """What one backend left untested."""

    ops: list[str]
    """The ops of which no valid case was judged."""
    dtypes: int
    """Pairs of op and dtype, among the other ops."""
    cases: dict[str, int]


def render(results: Results) -> str:
    rows = rows_of(results)
    return page(
        "report.html",
        ["report.css", "charts.css"],
        _SCRIPTS,
        results=results,
        timing=results.timing,
        data=report_data(results, rows),
        unexpected=sorted(results.unexpected, key=lambda finding: finding.severity),
        scope=list(_scope(results)),
        gaps={name: _gap(results, rows, name) for name in results.backends},
        families=_families(rows),
        manual=MANUAL,
        tones=_TONES,
        states=STATES,
        verdicts=verdicts,
        charts=charts,
        text=timing_text,
        gist=gist,
    )


def _families(rows: list[Row]) -> dict[str, dict[str, Counter[str]]]:
    """Ops by family, backend and tone. All families together come first, under no name."""
    families: dict[str, dict[str, Counter[str]]] = {"": {}}
    for row in rows:
        for name, cell in row.cells.items():
            for family in ("", row.family):
                families.setdefault(family, {}).setdefault(name, Counter())[STATES[cell.state].tone] += 1
    return families


def _gap(results: Results, rows: list[Row], name: str) -> Gap:
    cells = {row.op: row.cells[name] for row in rows if name in row.cells}
    idle = [op for op, cell in cells.items() if STATES[cell.state].tone == "none"]
    states = (state for op, cell in cells.items() if op not in idle for state in cell.dtypes.values())
    counts = results.backends[name].counts
    cases = {verdict.value: counts[verdict] for verdict in verdicts.NOT_JUDGED if counts.get(verdict)}
    return Gap(idle, sum(STATES[state].tone == "none" for state in states), cases)


def _scope(results: Results) -> Iterator[str]:
    """Yields sentences that say what the run left out on every backend."""
    plan, done = results.plan, len(results.finished_ops)
    if results.shard:
        yield "This is shard {} of {}; the others have the rest of the ops.".format(*results.shard)
    elif not results.complete and len(plan.ops) > done:
        yield f"The run did not reach {plural(len(plan.ops) - done, 'op')} of its {len(plan.ops)}."
    if results.catalogue and (left := results.catalogue - max(len(plan.ops), done)) > 0:
        yield f"The run left out {left} of the {results.catalogue} ops."
    if plan.command in ("check", "bench"):
        yield f"Only the {'given cases' if plan.command == 'check' else 'timed workloads'} were judged."
    elif plan.cases:
        yield f"It was cut to about {plural(plan.cases, 'case')} for each op."
    elif plan.profile == "quick":
        yield "The quick profile has no exhaustive sweeps, and few tensors of a million elements or more."
