"""The output folder."""

import os
from collections.abc import Container, Iterator
from contextlib import contextmanager
from pathlib import Path

from opconform.cases.formats.files import dump_cases
from opconform.reports import junit
from opconform.reports.html import report
from opconform.reports.html.page import REPORT
from opconform.reports.results import Results
from opconform.reports.text import markdown, statement


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a file to write instead of `path`. Readers see the old file or the new one, and never a part."""
    path = path.resolve()  # Through a link, and not over it.
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as partial:
        partial.write_text(text, encoding="utf-8", errors="backslashreplace")


def folder_of(given: Path) -> Path:
    """People name a run by its folder or by its results.json."""
    return given.parent if given.is_file() else given


def write_results(results: Results, out: Path, written: Container[str] = ()) -> None:
    """`written` are the ids of the findings whose files this run has written already."""
    (out / "findings").mkdir(parents=True, exist_ok=True)
    write_text(out / "results.json", results.model_dump_json(exclude_none=True) + "\n")
    write_text(out / "junit.xml", junit.render(results))
    write_text(out / "summary.md", markdown.render(results))
    write_text(out / "statement.md", statement.render(results))
    for finding in (finding for finding in results.findings if finding.id not in written):
        write_text(out / "findings" / f"{finding.id}.json", dump_cases([finding.case]))
        if finding.script:
            write_text(out / "findings" / f"{finding.id}.py", finding.script)
    write_text(out / REPORT, report.render(results))
