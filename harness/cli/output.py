"""What a command shows while it runs, and how it ends."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from opconform.errors import RunFailed
from opconform.examine import OpReport
from opconform.reports.folder import write_results
from opconform.reports.results import Results, plural
from opconform.reports.terminal import new_console, summarise


@contextmanager
def writing_to(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RunFailed(f"cannot write to {out}: {error.strerror}; free it, or choose another place") from None


def prepare(out: Path) -> None:
    """Finds out before the run, and not after it, whether the results can be kept."""
    with writing_to(out):
        out.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=out, buffering=0) as probe:
            probe.write(b"probe")


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[OpReport], None]]:
    console = Console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), TextColumn("ops · {task.description}"), TimeElapsedColumn()
    cases = findings = 0
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("starting", total=total)

        def advance(report: OpReport) -> None:
            nonlocal cases, findings
            cases += sum(sum(result.counts.values()) for result in report.results.values())
            findings += len(report.findings)
            progress.update(bar, advance=1, description=f"{plural(cases, 'case')} · {plural(findings, 'finding')}")

        yield advance


def conclude(results: Results, out: Path) -> NoReturn:
    with writing_to(out):
        write_results(results, out)
    summarise(results, out, new_console())
    raise typer.Exit(results.exit_status)
