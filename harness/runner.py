"""The main job, as a library: run generated cases, fuzz, or check given cases."""

import hashlib
import inspect
import itertools
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import asdict, dataclass
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from opconform.backends.pool import BackendPool
from opconform.backends.session import Session
from opconform.cases import Case, Group, Selection, generate
from opconform.cases.formats import vectors
from opconform.cases.formats.files import encode_case
from opconform.cases.generator.generate import SUITE_VERSION
from opconform.errors import RunFailed
from opconform.gate.gate import gated, unseen
from opconform.gate.known import Entry, KnownDivergences, read_expectations
from opconform.judging.trials import attempt_one
from opconform.reference import definition
from opconform.reports.folder import replacing, write_text
from opconform.reports.results import BackendResult, Checked, Plan, Results
from opconform.reports.verdicts import CONFORMS, tally
from opconform.run.op_run import GIVEN_UP, OpReport, Task
from opconform.run.shards import Shard, difference, identity, share
from opconform.spec import BadInput, Spec, load
from opconform.spec.catalogue import is_built_in, op_named

Watcher = Callable[[int], AbstractContextManager[Callable[[Results], None]]]
"""Takes the number of ops to do, and gives a function to call with the results so far, first with none."""

_HOPELESS_AFTER = 2
"""Ops on which a worker was always lost, with no answer on any other, that end the run."""


@contextmanager
def _unwatched(total: int) -> Iterator[Callable[[Results], None]]:
    yield lambda results: None


@dataclass(frozen=True, slots=True)
class Request:
    ops: Sequence[str]
    selection: Selection = Selection()
    pinned: Sequence[Case] = ()
    """Cases to run as well. Those of other ops are left out."""
    expectations: KnownDivergences | None = None
    shard: Shard | None = None

    @property
    def skips(self) -> list[Entry]:
        return [entry for entry in self.expectations.known if entry.skip] if self.expectations else []

    def plan(self) -> Plan:
        extras = [*map(encode_case, self.pinned), *(entry.model_dump(exclude={"reason"}) for entry in self.skips)]
        extras += [_sources(spec) for spec in map(load, self.ops) if not is_built_in(spec)]
        digest = hashlib.sha256(repr(extras).encode()).hexdigest()[:12] if extras else None
        return new_plan(ops=list(self.ops), extras=digest, **asdict(self.selection))


def _sources(spec: Spec) -> dict[str, Any]:
    return {"spec": spec.file.model_dump(), "reference": inspect.getsource(definition(spec.op))}


def new_plan(**fields: object) -> Plan:
    return Plan.model_validate({"version": version("opconform"), "suite_version": SUITE_VERSION, **fields})


def run(
    pool: BackendPool,
    request: Request,
    jobs: int | None = None,
    watcher: Watcher = _unwatched,
    earlier: Results | None = None,
) -> Results:
    """Runs the request's ops, or those that `earlier` did not finish. The gate is `apply_expectations`."""
    results = begun(pool, request.plan())
    results.shard = request.shard
    if earlier and earlier.backends:
        before, now = (identity(each) | {"shard": each.shard} for each in (earlier, results))
        if differs := difference(before, now):
            raise BadInput(f"cannot resume: this run differs from the earlier one in {differs}; drop --resume")
        results.add(earlier.model_copy(update={"gate": results.gate}))
        unmarked: dict[str, Any] = {"known": None, "partly_known": None, "new_dtypes": []}
        results.findings = [f.model_copy(update=unmarked) for f in results.findings]
    source, done = partial(generate, selection=request.selection), results.finished_ops
    tasks = [
        Task(op, source, [case for case in request.pinned if case.op == op], _skips(pool, request.skips, op))
        for op in share(request.ops, request.shard)
        if op not in done
    ]
    _examine(pool, results, tasks, jobs, watcher)
    return results


def _skips(pool: BackendPool, entries: list[Entry], op: str) -> dict[str, list[Entry]]:
    return {
        session.name: [e for e in entries if e.op == op and e.applies_to(session.name, session.capabilities.about)]
        for session in pool.sessions
    }


def fuzz(
    pool: BackendPool,
    ops: Sequence[str],
    seconds: float,
    seed: int,
    jobs: int | None = None,
    watcher: Watcher = _unwatched,
) -> Results:
    from opconform.run.fuzz import search  # Hypothesis is slow to import.

    jobs = min(jobs or pool.default_jobs(), len(ops))
    source = partial(search, seed=seed, seconds=seconds / -(-len(ops) // jobs))
    results = begun(pool, new_plan(command="fuzz", ops=list(ops), seed=seed))
    _examine(pool, results, [Task(op, source) for op in ops], jobs, watcher)
    return results


def check(pool: BackendPool, cases: Sequence[Case], jobs: int | None = None, watcher: Watcher = _unwatched) -> Results:
    ops = list(dict.fromkeys(case.op for case in cases))
    results = begun(pool, new_plan(command="check", ops=ops))
    tasks = [Task(op, None, [case for case in cases if case.op == op]) for op in ops]
    verdicts = {report.op: iter(report.pinned_verdicts) for report in _examine(pool, results, tasks, jobs, watcher)}
    results.checked = [
        Checked(backend=backend, op=case.op, verdict=verdict)
        for case in cases
        for backend, verdict in next(verdicts[case.op]).items()
    ]
    return results


def export(request: Request, folder: Path) -> int:
    """Gives the number of cases."""

    def groups(spec: Spec) -> Iterator[Group]:
        pinned = [Group.of(case) for case in request.pinned if case.op == spec.op]
        return vectors.with_controls(spec, itertools.chain(pinned, generate(spec, request.selection)))

    with replacing(folder / vectors.INPUTS) as path, path.open("wb") as inputs:
        every = itertools.chain.from_iterable(groups(load(op)) for op in request.ops)
        manifest, count = vectors.write_vectors(every, request.plan().model_dump(exclude_none=True), inputs)
    write_text(folder / vectors.MANIFEST, manifest)
    return count


def verify(
    pool: BackendPool, folder: Path, manifest: vectors.Manifest, jobs: int | None = None, watcher: Watcher = _unwatched
) -> Results:
    """The pool holds a Replay session."""
    by_op = itertools.groupby(manifest.cases, lambda entry: op_named(entry["op"]))
    tasks = [Task(op, partial(vectors.read_groups, folder=folder, entries=list(entries))) for op, entries in by_op]
    results = begun(pool, Plan.model_validate(manifest.plan | {"command": "verify"}))
    _examine(pool, results, tasks, jobs, watcher)
    return results


def stale_entries(pool: BackendPool, results: Results, file: KnownDivergences) -> list[int]:
    """The places of the entries that the run did not meet, and whose witness, if they have one, now conforms."""
    sessions = {session.name: session for session in pool.sessions}
    return [
        k
        for k, entry in unseen(file, results).items()
        if (case := entry.witness_case()) is None
        or attempt_one(sessions[entry.backend], case).judgement.verdict in CONFORMS
    ]


def apply_expectations(pool: BackendPool, results: Results, file: KnownDivergences) -> Results:
    results.gate.expect = file.path.name
    marked = gated(results, file, stale_entries(pool, results, file))
    marked.sort()
    return marked


def updated(pool: BackendPool, results: Results, file: KnownDivergences) -> KnownDivergences:
    """Rewrites the file so that it expects these results, unless the run failed and so says nothing."""
    from opconform.gate.update import updated_text

    if results.failures:
        return file
    write_text(file.path, updated_text(file, results, stale_entries(pool, results, file)))
    return read_expectations(file.path)


def _described(session: Session) -> BackendResult:
    capabilities = session.capabilities
    return BackendResult(about=capabilities.about, setup=capabilities.setup, machine=capabilities.machine)


def begun(pool: BackendPool, plan: Plan) -> Results:
    if not pool.sessions:
        raise RunFailed("no backend is present; `opconform backends` says why")
    backends = {session.name: _described(session) for session in pool.sessions}
    return Results(plan=plan, complete=False, backends=backends, absent=pool.absent)


def _examine(
    pool: BackendPool, results: Results, tasks: Sequence[Task], jobs: int | None, watcher: Watcher
) -> list[OpReport]:
    """Adds each op to `results` as it is finished, so that they are of use however the run ends."""
    start, reports = time.monotonic() - results.seconds, []
    with pool.examining(tasks, jobs) as finished, watcher(len(tasks) + len(results.finished_ops)) as watch:
        watch(results)
        for report in finished:
            reports.append(report)
            backends = {name: BackendResult(ops={report.op: result}) for name, result in report.results.items()}
            with _uninterrupted():
                results.add(
                    Results(plan=results.plan, backends=backends, findings=report.findings, hazards=report.hazards)
                )
            results.seconds = round(time.monotonic() - start, 2)
            watch(results)
            _end_if_hopeless(results)
    results.complete = True
    results.sort()
    return reports


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """An op that is counted but lacks its findings would pass when the run is resumed."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    caught: list[int] = []
    handlers = {n: signal.signal(n, lambda number, _: caught.append(number)) for n in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if caught:
            signal.raise_signal(caught[0])


def _end_if_hopeless(results: Results) -> None:
    for name, backend in results.backends.items():
        counts = backend.counts
        lost = tally(counts, ("crash", "timeout"))
        if len(backend.ops) >= _HOPELESS_AFTER and lost and lost + tally(counts, _UNSENT) == sum(counts.values()):
            last = next(finding.actual for finding in results.findings if finding.backend == name)
            raise RunFailed(f"the worker of {name} is lost on every case; the last time, {last[0]}")


_UNSENT = (GIVEN_UP.status, "not-applicable")
