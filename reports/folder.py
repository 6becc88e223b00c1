"""The output folder. It holds one command's results, and keeps what that command displaced."""

import contextlib
import fcntl
import hashlib
import os
import re
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Self

from opconform.cases.case import Case
from opconform.cases.formats.files import dump_cases, encode_case
from opconform.reports import junit
from opconform.reports.files import PINNED, RESULTS, is_ours, require_replaceable, write_text
from opconform.reports.html import report
from opconform.reports.html.page import MANUAL, REPORT
from opconform.reports.results import Results, read_results
from opconform.reports.text import markdown, statement
from opconform.spec import BadInput

FINDINGS, KEPT, PREVIOUS = "findings", "kept", "previous"
_FILES = (RESULTS, "junit.xml", "summary.md", "statement.md", REPORT, MANUAL, PINNED)
_FINDING_FILE = re.compile(r"[A-Z]\w*-[0-9a-f]{10}\.(json|py)")


def folder_of(given: Path) -> Path:
    """People name a run by its folder or by its results.json."""
    return given.parent if given.is_file() else given


class OutputFolder:
    """A context manager that holds the folder against other commands, having made sure that it can be written.

    What the folder holds stays untouched until the first `write`. That moves it to `previous/COMMAND/`, unless this
    command `continues` it. It stays there until a command of its own kind has finished.
    """

    def __init__(self, path: Path, continues: bool = False) -> None:
        self.path, self._continues = path, continues
        self.pinned: Sequence[Case] = ()
        """The cases given with --pin. They are stored, so that --resume does not need their files."""
        self._written: set[str] | None = None

    def __enter__(self) -> Self:
        self.path.mkdir(parents=True, exist_ok=True)
        with contextlib.ExitStack() as stack:
            stack.callback(os.close, lock := os.open(self.path, os.O_RDONLY))
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise BadInput(f"another command is writing to {self.path}; wait, or choose another --out") from None
            for name in _FILES:
                require_replaceable(self.path / name)
            for folder in (self.path / FINDINGS, self.path / FINDINGS / KEPT, self.path / PREVIOUS):
                if folder.is_symlink():
                    require_replaceable(folder)
            with tempfile.TemporaryFile(dir=self.path) as probe:
                probe.write(bytes(1 << 16))
            self._release = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._release.close()

    def resumable(self) -> Path:
        """Returns the folder of the latest `run` that got somewhere, which another command may have displaced."""
        top, previous = _stored(self.path), self.path / PREVIOUS / "run"
        self._continues = not (previous / RESULTS).exists() or bool(top and top.plan.command == "run" and top.backends)
        return self.path if self._continues else previous

    def write(self, results: Results) -> None:
        findings = self.path / FINDINGS
        if self._written is None:
            if not self._continues:
                self._set_aside()
            findings.mkdir(exist_ok=True)
            self._written = {path.name for path in findings.iterdir()}
            if self.pinned:
                write_text(self.path / PINNED, dump_cases(map(encode_case, self.pinned)))
        write_text(self.path / RESULTS, results.model_dump_json(exclude_none=True) + "\n")
        write_text(self.path / "junit.xml", junit.render(results))
        write_text(self.path / "summary.md", markdown.render(results))
        write_text(self.path / "statement.md", statement.render(results))
        for name, text in _finding_files(results):
            if name not in self._written:
                write_text(findings / name, text)
                self._written.add(name)
        write_text(self.path / REPORT, report.render(results))
        if results.complete and not results.failures:
            _remove(self.path / PREVIOUS / results.plan.command)

    def _set_aside(self) -> None:
        earlier = _stored(self.path)
        self._keep_witnesses(earlier)
        home = self.path / PREVIOUS / (earlier.plan.command if earlier else "unreadable")
        was_cut_short = earlier is not None and not earlier.complete and (home / RESULTS).exists()
        has_results = (self.path / RESULTS).exists()
        if has_results and not (was_cut_short and _is_worth_more(_stored(home), earlier)):
            _remove(home)
            (home / FINDINGS).mkdir(parents=True, exist_ok=True)
            for path in list(_own_files(self.path)):
                path.rename(home / path.relative_to(self.path))
        for path in list(_own_files(self.path)):
            path.unlink()

    def _keep_witnesses(self, earlier: Results | None) -> None:
        """Copies to `findings/kept/` each edited script, and each witness that might not be generated again."""
        repeatable = {}
        if earlier and earlier.plan.command != "fuzz" and not (self.path / PINNED).exists() and not self.pinned:
            steady = earlier.model_copy(update={"findings": [each for each in earlier.findings if not each.flaky]})
            has_records = all(op.record for backend in earlier.backends.values() for op in backend.ops.values())
            repeatable = dict(_finding_files(steady)) if has_records else {}
        scripts = {name: text for name, text in _finding_files(earlier) if name.endswith(".py")} if earlier else {}
        for path in [path for path in _own_files(self.path) if path.parent != self.path]:
            content = path.read_bytes()
            if content != (repeatable if path.suffix == ".json" else scripts).get(path.name, "").encode():
                (kept := path.parent / KEPT).mkdir(exist_ok=True)
                (kept / f"{path.stem}-{hashlib.sha256(content).hexdigest()[:8]}{path.suffix}").write_bytes(content)


def _is_worth_more(older: Results | None, newer: Results | None) -> bool:
    """An empty or partial run must not displace the complete one that it interrupted."""
    return older is not None and newer is not None and (older.complete or not newer.finished_ops)


def _finding_files(results: Results) -> Iterator[tuple[str, str]]:
    for finding in results.findings:
        yield f"{finding.id}.json", dump_cases([finding.case])
        if finding.script:
            yield f"{finding.id}.py", finding.script


def _stored(folder: Path) -> Results | None:
    try:
        return read_results(folder)
    except BadInput:
        return None


def _own_files(folder: Path) -> Iterator[Path]:
    yield from (folder / name for name in _FILES if is_ours(folder / name))
    yield from (path for path in (folder / FINDINGS).glob("*") if _FINDING_FILE.fullmatch(path.name) and path.is_file())


def _remove(folder: Path) -> None:
    """Deletes opconform's files in a folder under `previous/`, and the folders that this leaves empty."""
    for path in list(_own_files(folder)):
        path.unlink()
    for emptied in (folder / FINDINGS, folder, folder.parent):
        with contextlib.suppress(OSError):
            emptied.rmdir()
