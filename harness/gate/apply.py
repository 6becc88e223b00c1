"""The gate's part of a command: it replays the witnesses of unseen entries, updates the file, and marks the results."""

import fcntl
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from opconform.backends.session import Session
from opconform.gate.gate import gated, unseen
from opconform.gate.known import KnownDivergences, read_expectations
from opconform.judging.trials import attempt_one
from opconform.reports.files import write_text
from opconform.reports.results import EVERY_OP, Results
from opconform.reports.verdicts import CONFORMS


def apply_expectations(
    results: Results, file: KnownDivergences | None, sessions: Sequence[Session] = (), update: bool = False
) -> Results:
    """With `update`, it first rewrites the file to expect these results, unless the run failed and so says nothing.

    Without sessions no witness can be replayed, so only an entry that has none can be stale.
    """
    if file is None:
        return results
    recorded: list[str] = []
    if update and not results.failures:
        from opconform.gate.update import updated_text

        before = gated(results, file, ())
        recorded = [f"{finding.title}: {text}" for finding in before.findings for text in finding.worse]
        recorded += [str(remark) for remark in (*before.gate.lost, *before.gate.unjudged) if remark.op != EVERY_OP]
        with _locked(file.path):  # Another shard or backend may have updated it since this run read it.
            file = read_expectations(file.path)
            write_text(file.path.resolve(), updated_text(file, results, _stale_entries(results, file, sessions)))
        file = read_expectations(file.path)
    results.gate.expect = file.path.name
    marked = gated(results, file, _stale_entries(results, file, sessions))
    marked.gate.notices += [f"--update recorded a change for the worse. {text}" for text in recorded]
    marked.sort()
    return marked


def _stale_entries(results: Results, file: KnownDivergences, sessions: Sequence[Session]) -> list[int]:
    by_name = {session.name: session for session in sessions}
    return [
        k
        for k, (name, entry) in unseen(file, results).items()
        if (case := entry.witness_case()) is None
        or (name in by_name and attempt_one(by_name[name], case).judgement.verdict in CONFORMS)
    ]


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    while True:
        with path.open("a") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            if os.path.samestat(os.fstat(file.fileno()), path.stat()):  # It may have been replaced meanwhile.
                yield
                return
