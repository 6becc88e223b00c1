"""The main job, as a library: run generated cases, or check given ones."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from importlib.metadata import version

from opconform.cases import Case, Selection
from opconform.cases.generate import SUITE_VERSION
from opconform.examine import OpReport, Task
from opconform.lab import Lab
from opconform.reports.results import BackendResult, Checked, Results
from opconform.spec import select

Watcher = Callable[[int], AbstractContextManager[Callable[[OpReport], None]]]
"""Takes the number of ops, and gives a function to call with each report."""


@contextmanager
def _unwatched(total: int) -> Iterator[Callable[[OpReport], None]]:
    yield lambda report: None


def run(
    lab: Lab,
    ops: Sequence[str],
    selection: Selection,
    pinned: Sequence[Case] = (),
    jobs: int | None = None,
    watcher: Watcher = _unwatched,
) -> Results:
    """Generated cases of `ops`, after those of the `pinned` cases that are for these ops."""
    tasks = [Task(op, selection, [case for case in pinned if case.op == op]) for op in ops]
    results, _ = _examine(lab, tasks, jobs, watcher)
    return results.model_copy(update={"profile": selection.profile, "seed": selection.seed, "cases": selection.cases})


def check(lab: Lab, cases: Sequence[Case], jobs: int | None = None, watcher: Watcher = _unwatched) -> Results:
    ops = dict.fromkeys(case.op for case in cases)
    tasks = [Task(op, None, [case for case in cases if case.op == op]) for op in ops]
    results, reports = _examine(lab, tasks, jobs, watcher)
    verdicts = {report.op: iter(report.pinned_verdicts) for report in reports}
    results.checked = [
        Checked(backend=backend, op=case.op, verdict=verdict)
        for case in cases
        for backend, verdict in next(verdicts[case.op]).items()
    ]
    return results


def _examine(lab: Lab, tasks: Sequence[Task], jobs: int | None, watcher: Watcher) -> tuple[Results, list[OpReport]]:
    start, reports = time.monotonic(), []
    with lab.examining(tasks if lab.sessions else [], jobs) as finished, watcher(len(tasks)) as advance:
        for report in finished:
            reports.append(report)
            advance(report)
    order = {op: k for k, op in enumerate(select())}
    reports.sort(key=lambda report: order[report.op])
    results = Results(
        version=version("opconform"),
        suite_version=SUITE_VERSION,
        seconds=round(time.monotonic() - start, 2),
        backends={
            session.name: BackendResult(
                about=session.capabilities.about, ops={report.op: report.results[session.name] for report in reports}
            )
            for session in lab.sessions
        },
        absent=lab.absent,
        findings=sorted((f for report in reports for f in report.findings), key=lambda finding: finding.severity),
        hazards=[hazard for report in reports for hazard in report.hazards],
    )
    return results, reports
