"""Writing files so that nothing is lost: atomically, and never over a file that opconform did not write."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from opconform.spec import BadInput

RESULTS, PINNED = "results.json", "pinned.json"

_PAGE = rb"(?is)<!doctype html>.*<title>[^<]*opconform"
_BEGINNINGS = {
    RESULTS: rb'\s*\{\s*"format":\s*\d+,\s*"plan":',
    "junit.xml": rb'<\?xml[^>]*>\s*<testsuites name="opconform"',
    "summary.md": rb"## opconform: ",
    "statement.md": rb"# Conformance statement: |Only a finished `opconform run`",
    "report.html": _PAGE,
    "manual.html": _PAGE,
    PINNED: rb'\[\n\{"format": \d+, "op": ',
    "manifest.json": rb'\{"format":\d+,"id":"[0-9a-f]{64}"',
}
"""How each of opconform's files begins, in every release."""


def is_ours(path: Path) -> bool:
    """Whether opconform wrote this file, which has one of the names that it uses. It never writes a link."""
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return re.match(_BEGINNINGS[path.name], file.read(2000)) is not None


def require_replaceable(path: Path, vouched_by: Path | None = None) -> None:
    """`vouched_by` is a file beside it that tells whose it is, for a file whose own bytes do not."""
    if os.path.lexists(path) and (path.is_symlink() or not is_ours(vouched_by or path)):
        what = "a link" if path.is_symlink() else "not a file that opconform wrote"
        raise BadInput(f"{path} is {what}, so it is left alone; move it, or choose another output folder")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a file to write instead of `path`, whose mode it gets. Readers never see a part of it."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        partial.touch()
        if path.exists():
            shutil.copymode(path, partial)
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as partial:
        partial.write_text(text, encoding="utf-8", errors="backslashreplace")
