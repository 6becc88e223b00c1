"""The summary that ends a run."""

from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from opconform.cases.coverage import Coverage
from opconform.reports import timing_text
from opconform.reports.results import Finding, Results, plural
from opconform.reports.text import printable
from opconform.reports.timing import Timing, Trend
from opconform.reports.verdicts import DIVERGES, NOT_JUDGED, tally

_SHOWN_FINDINGS = 12


def table(*headings: str, numeric: range = range(0)) -> Table:
    grid = Table(box=None, pad_edge=False, header_style="bold")
    for k, heading in enumerate(headings):
        grid.add_column(heading, justify="right" if k in numeric else "left", overflow="fold")
    return grid


def new_console() -> Console:
    """Plain and unwrapped when piped. Nothing that it prints is read as markup."""
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = 200
    return console


def summarise(results: Results, out: Path, console: Console) -> None:
    if results.checked is not None:
        _checked(results, console)
    if results.timing:
        _timing(results.timing, console)
    else:
        _backends(results, console)
    for name, reason in results.absent.items():
        console.print(Text(f"{name} did not run: {printable(reason.splitlines()[-1])}", "dim"))
    console.print()
    _findings(results, console)
    for label, remarks in (("Lost kernel", results.gate.lost), ("Stale entry", results.gate.stale)):
        _first_few([f"{label}: {remark}" for remark in remarks], console)
    for failure in results.failures[:2]:
        console.print(Text(printable(failure), "red"))
    ending = f"{results.headline}. {plural(sum(results.counts.values()), 'case')} in {results.seconds:.1f} s."
    console.print(Text(ending, "bold red" if results.exit_status else "bold green"))
    console.print(f"Report: {out.resolve() / 'report.html'}", soft_wrap=True)


def _first_few(lines: list[str], console: Console) -> None:
    for line in lines[:5]:
        console.print(printable(line))
    if lines[5:]:
        console.print(f"… and {len(lines) - 5} more in the report")


def _checked(results: Results, console: Console) -> None:
    grid = table("case", "op", "backend", "verdict")
    for k, checked in enumerate(results.checked or []):
        grid.add_row(str(k // len(results.backends) + 1), checked.op, checked.backend, checked.verdict)
    console.print(grid, "")


def _backends(results: Results, console: Console) -> None:
    grid = table("backend", "pass", "undefined", "diverge", "not judged", "compile s", "run s", numeric=range(1, 7))
    for name, backend in results.backends.items():
        counts, ops = backend.counts, backend.ops.values()
        numbers = (tally(counts, group) for group in (("pass",), ("undefined",), DIVERGES, NOT_JUDGED))
        seconds = sum(op.compile_seconds for op in ops), sum(op.run_seconds for op in ops)
        grid.add_row(name, *(f"{n:,}" for n in numbers), *(f"{s:.1f}" for s in seconds))
    console.print(grid)
    for name, backend in results.backends.items():
        if precision := backend.setup.get("declared precision"):
            console.print(printable(f"{name} declares {precision}, so its float32 matrix products have wider bounds"))


def _timing(timing: Timing, console: Console) -> None:
    for name, backend in timing.backends.items():
        console.print(printable(f"{name}: {timing_text.method(backend)}"))
        if not timing.against:
            rows = [timing_text.benchmark_row(benchmark, backend) for benchmark in timing_text.slowest_first(backend)]
            _rows(timing_text.BENCHMARK_HEADINGS, rows, console, _SHOWN_FINDINGS)
    changes = list(map(timing_text.change_row, timing_text.notable(timing)))
    _rows(timing_text.CHANGE_HEADINGS, changes, console, _SHOWN_FINDINGS)
    if timing.trends:
        show_steps(timing.trends, console, 5)
    _first_few(timing.remarks, console)


def show_steps(trends: Sequence[Trend], console: Console, most: int | None) -> None:
    steps, runs = list(timing_text.step_rows(trends)), max((len(trend.runs) for trend in trends), default=0)
    _rows(timing_text.STEP_HEADINGS, steps, console, most)
    console.print(
        f"History: {plural(len(steps), 'step')} in {plural(len(trends), 'benchmark')} over {plural(runs, 'run')}"
    )


def _rows(headings: Sequence[str], rows: Sequence[Sequence[str]], console: Console, most: int | None) -> None:
    grid = table(*headings)
    for row in rows[:most]:
        grid.add_row(*map(printable, row))
    if rows:
        console.print(grid)
    if left := len(rows) - len(rows[:most]):
        console.print(f"… and {left} more in the report")


def _state(finding: Finding) -> str:
    state = "known" if finding.known else f"new in {', '.join(finding.new_dtypes[:3])}" if finding.new_dtypes else ""
    return f"{state} flaky".strip() if finding.flaky else state


def _findings(results: Results, console: Console) -> None:
    if not results.findings:
        return
    grid = table("op", "backend", "verdict", "rule", "inputs", "cases", "", numeric=range(5, 6))
    for finding in results.findings[:_SHOWN_FINDINGS]:
        inputs = " ".join(name for name in finding.classes if name != finding.rule)
        grid.add_row(
            finding.op, finding.backend, finding.verdict, finding.rule, inputs, f"{finding.count:,}", _state(finding)
        )
    console.print(grid)
    if len(results.findings) > _SHOWN_FINDINGS:
        console.print(f"… and {len(results.findings) - _SHOWN_FINDINGS} more in the report")
    console.print()


def coverage_table(found: Sequence[Coverage]) -> Table:
    headings = ("op", "cases", "dtypes", "attribute values", "pairs", "constraints broken", "input classes")
    grid = table(*headings, numeric=range(1, 6))
    for each in found:
        dtypes = [value for value in each.wanted_values if value[0] in each.spec.types]
        others = [value for value in each.wanted_values if value not in dtypes]
        wanted = (
            (dtypes, each.values),
            (others, each.values),
            (each.wanted_pairs, each.pairs),
            (each.rules, each.broken),
        )
        shares = [f"{sum(item in reached for item in items)}/{len(items)}" for items, reached in wanted]
        grid.add_row(
            each.spec.op, f"{each.cases:,}", *shares, " ".join(sorted(c for c in each.classes if "=" not in c))
        )
    return grid
