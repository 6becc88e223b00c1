"""What a command shows and keeps while it runs, and how it ends."""

import signal
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NoReturn

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from opconform.cli.advice import advice
from opconform.errors import RunFailed
from opconform.manual.pages import write_manual
from opconform.reports.folder import OutputFolder
from opconform.reports.results import Results, plural
from opconform.reports.text.summary import summarise
from opconform.reports.text.terminal import line, new_console
from opconform.spec import BadInput, select

_CHECKPOINT_SECONDS = 20


@contextmanager
def writing_to(place: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RunFailed(f"cannot write to {place}: {error.strerror}; make room, or choose another place") from None


def prepare(folder: Path) -> None:
    """Finds out before the run, and not after it, whether files can be written in a folder."""
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
            probe.write(b"probe")


@contextmanager
def progress_bar(total: int, unit: str, animated: bool = True) -> Iterator[Callable[[float, str], None]]:
    """A bar that is not animated is drawn only when it is told of progress."""
    console = Console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), TextColumn(unit + " {task.description}"), TimeElapsedColumn()
    with Progress(
        *columns, console=console, auto_refresh=animated, transient=True, disable=not console.is_terminal
    ) as progress:
        bar = progress.add_task("", total=total)
        yield lambda done, text: progress.update(bar, completed=done, description=text, refresh=not animated)


class ResultWriter:
    """Keeps the output folder true to a command in progress: until the command ends, it says "incomplete"."""

    def __init__(self, folder: OutputFolder, results: Results) -> None:
        self.folder, self.results = folder, results
        self.saved_at: float | None = None

    @contextmanager
    def watcher(self, total: int) -> Iterator[Callable[[Results], None]]:
        catalogue = len(select())
        with progress_bar(total, "ops") as show:

            def watch(results: Results) -> None:
                self.results, results.catalogue = results, catalogue
                if self.saved_at is None and sys.stderr.isatty():  # Elsewhere the summary is the first output.
                    Console(stderr=True).print(*map(line, results.gate.notices), sep="\n", end="")
                cases, findings = plural(sum(results.counts.values()), "case"), plural(len(results.findings), "finding")
                show(len(results.finished_ops), f"· {cases} · {findings}")
                if self.saved_at is None or time.monotonic() - self.saved_at > _CHECKPOINT_SECONDS:
                    self.save()

            yield watch

    def save(self) -> None:
        with writing_to(self.folder.path):
            self.folder.write(self.results)
        self.saved_at = time.monotonic()

    def save_with_manual(self) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_IGN)  # The end is a moment away, and the files should agree.
        self.results.sort()
        self.save()
        with writing_to(self.folder.path):
            write_manual(self.results.finished_ops, self.folder.path)

    def conclude(self, results: Results) -> NoReturn:
        self.results = results
        self.save_with_manual()
        summarise(results, self.folder.path, advice(results, self.folder.path, sys.argv[1:]), new_console())
        raise typer.Exit(results.exit_status)


@contextmanager
def writing_results(out: Path, results: Results, continues: bool = False) -> Iterator[ResultWriter]:
    """Holds the output folder for a command, whose `results` so far it writes there if the command fails.

    Wrong usage, or an interruption before the first case, leaves the folder as it was.
    """
    for number in (signal.SIGINT, signal.SIGTERM):  # A script's background job starts with SIGINT ignored.
        signal.signal(number, signal.default_int_handler)
    with ExitStack() as stack:
        with writing_to(out):
            writer = ResultWriter(stack.enter_context(OutputFolder(out, continues)), results)
        try:
            yield writer
        except KeyboardInterrupt:
            if writer.saved_at is None:
                raise RunFailed(f"interrupted before any case ran; {out} is as it was") from None
            writer.conclude(writer.results.model_copy(update={"complete": False}))
        except typer.Exit:
            raise
        except Exception as error:
            if writer.saved_at is not None or not isinstance(error, BadInput):
                writer.results = writer.results.model_copy(update={"complete": False, "error": str(error)})
                writer.save_with_manual()
            raise


def conclude(results: Results, out: Path, continues: bool = False) -> NoReturn:
    """Ends a command that has its results without running anything."""
    with ExitStack() as stack, writing_to(out):
        ResultWriter(stack.enter_context(OutputFolder(out, continues)), results).conclude(results)
