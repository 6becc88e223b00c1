"""A summary that fits a pull request, however large the run."""

import re
from collections.abc import Iterable, Iterator, Sequence

from opconform.reports.results import Finding, Results
from opconform.reports.text import timing_text
from opconform.reports.text.values import finding_lines, printable
from opconform.reports.timing import Timing
from opconform.reports.verdicts import DIVERGES, NOT_JUDGED, tally

_ROWS = 20
_DETAILS = 5


def code(text: str, most: int | None = 200) -> str:
    """Returns untrusted text as a code span, in which nothing is markup, a link or a mention."""
    text = " ".join(printable(text).split())[:most].replace("|", "\N{BROKEN BAR}") or " "
    ticks = _fence(text, 1)
    return f"{ticks} {text} {ticks}" if len(ticks) > 1 else f"`{text}`"


def block(lines: Iterable[str]) -> str:
    text = "\n".join(line[:300] for line in printable("\n".join(lines)).splitlines()[:24])
    return f"{_fence(text, 3)}text\n{text}\n{_fence(text, 3)}"


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def table(headings: Sequence[str], rows: Sequence[Sequence[str]], most: int | None = _ROWS) -> str:
    lines = [f"| {' | '.join(row)} |" for row in (headings, ["---"] * len(headings), *rows[:most])]
    left = len(rows) - len(rows[:most])
    return "\n".join(lines) + (f"\n\n… and {left} more in the report." if left else "")


def render(results: Results) -> str:
    groups = (("pass",), ("undefined",), DIVERGES, NOT_JUDGED)
    backends = [
        [code(name), *(f"{tally(backend.counts, group):,}" for group in groups)]
        for name, backend in results.backends.items()
    ]
    parts = [f"## opconform: {results.headline}", *(block([failure]) for failure in results.failures[:2])]
    parts += [code(notice, 400) for notice in results.gate.notices[:_DETAILS]]
    parts.append(table(["backend", "pass", "undefined", "diverge", "not judged"], backends))
    if results.absent:
        parts.append(f"Did not run: {', '.join(map(code, results.absent))}.")
    if results.timing:
        parts += _timing(results.timing)
    if unexpected := results.unexpected:
        parts += [
            "### Findings",
            table(["op", "backend", "verdict", "rule", "inputs", "dtypes"], list(map(_row, unexpected))),
        ]
        for finding in unexpected[:_DETAILS]:
            parts += [code(finding.title), block(finding_lines(finding))]
    for title, remarks, _ in results.gate.remarks:
        if remarks:
            rows = [[code(remark.op), code(remark.backend), code(remark.text)] for remark in remarks]
            parts += [f"### {title}", table(["op", "backend", "what"], rows)]
    return "\n\n".join(parts) + "\n"


def _timing(timing: Timing) -> Iterator[str]:
    def quoted(headings: Sequence[str], rows: Iterable[list[str]]) -> str:
        return table(headings, [[cell and code(cell) for cell in row] for row in rows])

    yield from map(code, timing.remarks[:_DETAILS])
    if changes := timing_text.notable(timing):
        yield f"### Against {code(timing.against or '')}"
        yield quoted(timing_text.CHANGE_HEADINGS, map(timing_text.change_row, changes))
    if steps := list(timing_text.step_rows(timing.trends)):
        yield "### Steps in the history"
        yield quoted(timing_text.STEP_HEADINGS, steps)
    for name, backend in () if timing.against else timing.backends.items():
        yield f"### {code(name)}: {timing_text.method(backend)}"
        slowest = timing_text.slowest_first(backend)
        yield quoted(timing_text.BENCHMARK_HEADINGS, (timing_text.benchmark_row(b, backend) for b in slowest))


def _row(finding: Finding) -> list[str]:
    inputs, dtypes = " ".join(finding.classes) or "any", " ".join(finding.new_dtypes or finding.dtypes)
    return list(map(code, (finding.op, finding.backend, finding.verdict, finding.rule, inputs, dtypes)))
