"""The summary that ends a run. It fits one screen, whatever the size of the run."""

import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from rich.console import Console
from rich.text import Text

from opconform.reports.html.page import REPORT
from opconform.reports.results import Finding, Results, plural
from opconform.reports.text import timing_text
from opconform.reports.text.terminal import columns, line
from opconform.reports.text.values import gist, printable
from opconform.reports.timing import Timing, Trend
from opconform.reports.verdicts import DIVERGES, NOT_JUDGED, tally

SCREEN = 23
"""The lines of the smallest usual terminal, less one for the prompt."""
_ROWS = 30
"""No more could be shown, so no more are laid out."""


class Advice(NamedTuple):
    purpose: str
    command: str


class _Part(NamedTuple):
    heading: list[Text]
    rows: list[Text]
    length: int
    """How many rows it has before any are cut to fit the screen."""
    weight: int = 1
    """A part with a larger weight gets more of the screen's lines."""

    def lines(self, share: int) -> list[Text]:
        if share in (0, self.length):
            return [*self.heading, *self.rows] if share else []
        if share == 1:
            return [*self.heading, Text.assemble(f"(1 of {self.length:,}) ", self.rows[0])]
        more = line(f"… and {self.length - share + 1:,} more in the report", "dim")
        return [*self.heading, *self.rows[: share - 1], more]


def _fitted(parts: Sequence[_Part], room: int) -> list[Text]:
    """Hands out lines in turns, so that a long part takes what the short ones leave."""
    shares = [0] * len(parts)
    for _, k in sorted((n / part.weight, k) for k, part in enumerate(parts) for n in range(len(part.rows))):
        if (cost := 1 if shares[k] else 1 + len(parts[k].heading)) <= room:
            shares[k], room = shares[k] + 1, room - cost
    return [each for part, share in zip(parts, shares) for each in part.lines(share)]


def summarise(results: Results, out: Path, advice: Advice, console: Console) -> None:
    cases = plural(sum(results.counts.values()), "case")
    ending = [
        line(""),
        line(
            f"{results.headline}. {cases} in {results.seconds:.1f} s.",
            "bold red" if results.exit_status else "bold green",
        ),
        line(f"Report: {out.resolve() / REPORT}"),
        line(f"Next, {advice.purpose}:"),
        line(f"  {advice.command}", "bold"),
    ]
    room = SCREEN - sum(max(-(-each.cell_len // console.width), 1) for each in ending)
    for each in _fitted(list(_parts(results, console.width)), room):
        console.print(each, no_wrap=True, overflow="ellipsis")
    for each in ending:
        console.print(each, soft_wrap=True)


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]], numeric: range = range(0)) -> _Part:
    lines = columns(headings, rows[:_ROWS], numeric)
    return _Part(lines[:1], lines[1:], len(rows), weight=3)


def _lines(texts: Sequence[str], style: str = "", weight: int = 1) -> _Part:
    return _Part([], [line(text, style) for text in texts[:_ROWS]], len(texts), weight)


def _parts(results: Results, width: int) -> Iterator[_Part]:
    notices = [part for text in results.gate.notices[:_ROWS] for part in textwrap.wrap(printable(text), width)]
    yield _lines(notices, "yellow", weight=6)
    rows = [
        [str(k // len(results.backends) + 1), c.op, c.backend, c.verdict] for k, c in enumerate(results.checked or [])
    ]
    yield _table(("case", "op", "backend", "verdict"), rows)
    yield from _timing(results.timing) if results.timing else _backends(results)
    yield _lines([f"{name} did not run: {_last_line(why)}" for name, why in results.absent.items()], "dim")
    yield _findings(results)
    for label, remarks, _ in results.gate.remarks:
        yield _lines([f"{label}: {remark}" for remark in remarks])
    told = [text for failure in results.failures for text in _ends(failure)]
    yield _lines(
        [part for text in told[:_ROWS] for part in textwrap.wrap(printable(text), width, max_lines=3)], "red", weight=3
    )


def _last_line(text: str) -> str:
    return text.strip().rpartition("\n")[2]


def _ends(failure: str) -> list[str]:
    """Returns the first and the last line, since the last line of a traceback says what happened."""
    return list(dict.fromkeys([failure.partition("\n")[0], _last_line(failure)]))


def _backends(results: Results) -> Iterator[_Part]:
    rows = []
    for name, backend in results.backends.items():
        counts, ops = backend.counts, backend.ops.values()
        numbers = (tally(counts, group) for group in (("pass",), ("undefined",), DIVERGES, NOT_JUDGED))
        seconds = sum(op.compile_seconds for op in ops), sum(op.run_seconds for op in ops)
        rows.append([name, *(f"{n:,}" for n in numbers), *(f"{s:.1f}" for s in seconds)])
    yield _table(("backend", "pass", "undefined", "diverge", "not judged", "compile s", "run s"), rows, range(1, 7))
    yield _lines(
        [
            f"{name} declares {value}{' accumulation' * key.endswith('accumulation')}, which widens some bounds"
            for name, backend in results.backends.items()
            for key, value in backend.setup.items()
            if key.startswith("declared")
        ]
    )


def _timing(timing: Timing) -> Iterator[_Part]:
    yield _lines([f"{name}: {timing_text.method(backend)}" for name, backend in timing.backends.items()])
    timed = [
        [*row[:2], name, row[2], row[4], row[7]]
        for name, backend in ({} if timing.against else timing.backends).items()
        for row in (timing_text.benchmark_row(benchmark, backend) for benchmark in timing_text.slowest_first(backend))
    ]
    yield _table(("op", "size", "backend", "run", "compile", "rate"), timed, range(3, 6))
    yield _table(timing_text.CHANGE_HEADINGS, list(map(timing_text.change_row, timing_text.notable(timing))))
    yield _table(timing_text.STEP_HEADINGS, list(timing_text.step_rows(timing.trends)))
    yield _lines([*([history_line(timing.trends)] if timing.trends else []), *timing.remarks])


def history_line(trends: Sequence[Trend]) -> str:
    steps, runs = sum(len(trend.steps) for trend in trends), max((len(trend.runs) for trend in trends), default=0)
    return f"History: {plural(steps, 'step')} in {plural(len(trends), 'benchmark')} over {plural(runs, 'run')}"


def _findings(results: Results) -> _Part:
    """Lists the findings that fail the gate or, if there are none, the others."""
    findings = results.unexpected or results.findings
    rows = [[f.op, f.backend, f.verdict, _marks(results, f) + gist(f)] for f in findings[:_ROWS]]
    lines = columns(("op", "backend", "verdict", "example"), rows)
    return _Part([line(""), *lines[:1]], lines[1:], len(findings), weight=3 if results.unexpected else 1)


def _marks(results: Results, finding: Finding) -> str:
    marks = {
        "known": finding.known,
        "ruling": not (finding.known or results.gate.fails_on(finding)),
        f"new in {', '.join(finding.new_dtypes[:3])}": finding.new_dtypes,
        f"known, but {''.join(finding.worse[:1])}": finding.worse,
        "flaky": finding.flaky,
    }
    return "".join(f"({mark}) " for mark, applies in marks.items() if applies)
