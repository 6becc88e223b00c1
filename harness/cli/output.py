"""What a command shows and keeps while it runs, and how it ends."""

import signal
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from opconform.cli.advice import advice
from opconform.errors import RunFailed
from opconform.manual.pages import write_manual
from opconform.reports.folder import write_results
from opconform.reports.results import Results, plural
from opconform.reports.text.summary import summarise
from opconform.reports.text.terminal import new_console
from opconform.spec import BadInput, select

_CHECKPOINT_SECONDS = 20


@contextmanager
def writing_to(place: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RunFailed(f"cannot write to {place}: {error.strerror}; make room, or choose another place") from None


def prepare(out: Path) -> None:
    """Finds out before the run, and not after it, whether the results can be kept."""
    with writing_to(out):
        out.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=out, buffering=0) as probe:
            probe.write(b"probe")


@contextmanager
def progress_bar(total: int, unit: str, animated: bool = True) -> Iterator[Callable[[float, str], None]]:
    """One that is not animated is drawn only when it is told of progress."""
    console = Console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), TextColumn(unit + " {task.description}"), TimeElapsedColumn()
    with Progress(
        *columns, console=console, auto_refresh=animated, transient=True, disable=not console.is_terminal
    ) as progress:
        bar = progress.add_task("", total=total)
        yield lambda done, text: progress.update(bar, completed=done, description=text, refresh=not animated)


class ResultWriter:
    """Keeps the output folder true to a run in progress: until the run ends, what is there says "incomplete"."""

    def __init__(self, out: Path, results: Results) -> None:
        self._out, self._results = out, results
        self._saved = -float("inf")
        self._written: set[str] = set()
        prepare(out)

    @contextmanager
    def watcher(self, total: int) -> Iterator[Callable[[Results], None]]:
        catalogue = len(select())
        with progress_bar(total, "ops") as show:

            def watch(results: Results) -> None:
                self._results, results.catalogue = results, catalogue
                cases, findings = plural(sum(results.counts.values()), "case"), plural(len(results.findings), "finding")
                show(len(results.finished_ops), f"· {cases} · {findings}")
                if time.monotonic() - self._saved > _CHECKPOINT_SECONDS:
                    self.save()

            yield watch

    def save(self) -> None:
        with writing_to(self._out):
            write_results(self._results, self._out, self._written)
        self._written = {finding.id for finding in self._results.findings}
        self._saved = time.monotonic()

    @contextmanager
    def keeping_what_is_done(self) -> Iterator[None]:
        for number in (signal.SIGINT, signal.SIGTERM):  # A script's background job starts with SIGINT ignored.
            signal.signal(number, signal.default_int_handler)
        try:
            yield
        except KeyboardInterrupt:
            self._results.complete = False
            conclude(self._results, self._out)
        except (RunFailed, BadInput):
            if self._saved > 0:
                self.save()
                with writing_to(self._out):
                    write_manual(self._results.finished_ops, self._out)
            raise


def conclude(results: Results, out: Path) -> NoReturn:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)  # The end is a moment away, and the files should agree.
    results.sort()
    with writing_to(out):
        write_results(results, out)
        write_manual(results.finished_ops, out)
    summarise(results, out, advice(results, out, sys.argv[1:]), new_console())
    raise typer.Exit(results.exit_status)
