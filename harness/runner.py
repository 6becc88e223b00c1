"""The main jobs, as a library: run generated cases, fuzz, check given cases, and export and verify vectors."""

import hashlib
import inspect
import itertools
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import asdict, dataclass, field, replace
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
from opconform.gate.gate import setup_notices
from opconform.gate.known import KnownDivergences
from opconform.reference import definition
from opconform.reports.files import replacing, require_replaceable, write_text
from opconform.reports.results import KERNEL_SET, BackendResult, Checked, Gate, Plan, Results
from opconform.reports.verdicts import Verdict, tally
from opconform.run.jobs import default_jobs, running
from opconform.run.op_run import OpReport, OpTask
from opconform.run.shards import Shard, difference, identity, share
from opconform.spec import BadInput, Spec, load
from opconform.spec.catalogue import is_built_in, op_named
from opconform.triage.investigators import Experimenter, Inspector

Watcher = Callable[[int], AbstractContextManager[Callable[[Results], None]]]
"""Takes the number of ops to do, and gives a function to call with the results so far, first with none."""

_HOPELESS_AFTER = 2
"""The run ends after so many ops on which a worker was always lost, if it has answered on no other."""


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
    gate: Gate = field(default_factory=Gate)
    """The options of the gate, which are stored from the start so that --resume keeps them."""

    def plan(self) -> Plan:
        entries = self.expectations.known if self.expectations else []
        skips = [entry.model_dump(exclude={"reason"}) for entry in entries if entry.skip and entry.op in self.ops]
        extras = [*map(encode_case, self.pinned), *skips]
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
    """Runs the request's ops, or those that `earlier` did not finish. The gate, `apply_expectations`, comes after."""
    results = begun(pool, request.plan())
    results.shard, results.gate = request.shard, request.gate.model_copy(deep=True)
    if earlier and earlier.backends:
        before, now = (identity(each) | {"shard": each.shard} for each in (earlier, results))
        if differs := difference(before, now):
            raise BadInput(f"cannot resume: this run differs from the earlier one in {differs}; drop --resume")
        results.add(earlier.model_copy(update={"gate": Gate()}))
    source, done = partial(generate, selection=request.selection), results.finished_ops
    ops = [op for op in share(request.ops, request.shard) if op not in done]
    tasks = [OpTask(op, source, [case for case in request.pinned if case.op == op]) for op in ops]
    _run_tasks(pool.sessions, results, _informed(tasks, results, request.expectations), jobs, watcher)
    return results


def _informed(tasks: Sequence[OpTask], results: Results, file: KnownDivergences | None) -> Sequence[OpTask]:
    """Adds what the expectation file knows to each task, and notes in the results if it lacks a baseline."""
    if file is None:
        return tasks
    results.gate.notices = list(setup_notices(results, file))
    known = {name: file.about(name, backend) for name, backend in results.backends.items()}
    return [replace(t, known={name: each.for_op(t.op, results.plan) for name, each in known.items()}) for t in tasks]


def fuzz(
    pool: BackendPool,
    ops: Sequence[str],
    seconds: float,
    seed: int,
    jobs: int | None = None,
    watcher: Watcher = _unwatched,
) -> Results:
    from opconform.run.fuzz import search  # Hypothesis is slow to import.

    jobs = min(jobs or default_jobs(pool.sessions), len(ops))
    source = partial(search, seed=seed, seconds=seconds / -(-len(ops) // jobs))
    results = begun(pool, new_plan(command="fuzz", ops=list(ops), seed=seed))
    _run_tasks(pool.sessions, results, [OpTask(op, source) for op in ops], jobs, watcher)
    return results


def check(pool: BackendPool, cases: Sequence[Case], jobs: int | None = None, watcher: Watcher = _unwatched) -> Results:
    """Every case runs, and each is its own witness."""
    ops = list(dict.fromkeys(case.op for case in cases))
    results = begun(pool, new_plan(command="check", ops=ops))
    tasks = [
        OpTask(op, None, [case for case in cases if case.op == op], investigator=Experimenter, gives_up=False)
        for op in ops
    ]
    reports = _run_tasks(pool.sessions, results, tasks, jobs, watcher)
    verdicts = {report.op: iter(report.pinned_verdicts) for report in reports}
    results.checked = [
        Checked(backend=backend, op=case.op, verdict=verdict)
        for case in cases
        for backend, verdict in next(verdicts[case.op]).items()
    ]
    return results


def export(request: Request, folder: Path) -> int:
    """Writes the request's cases as vectors, and returns their number."""

    def groups(spec: Spec) -> Iterator[Group]:
        pinned = [Group.of(case) for case in request.pinned if case.op == spec.op]
        return vectors.with_controls(spec, itertools.chain(pinned, generate(spec, request.selection)))

    for name in (vectors.MANIFEST, vectors.INPUTS):
        require_replaceable(folder / name, vouched_by=folder / vectors.MANIFEST)
    with replacing(folder / vectors.INPUTS) as path, path.open("wb") as inputs:
        every = itertools.chain.from_iterable(groups(load(op)) for op in request.ops)
        manifest, count = vectors.write_vectors(every, request.plan().model_dump(exclude_none=True), inputs)
        write_text(folder / vectors.MANIFEST, manifest)
    return count


def verify(
    replay: Session, folder: Path, manifest: vectors.Manifest, jobs: int | None = None, watcher: Watcher = _unwatched
) -> Results:
    """Judges the outputs that a runtime stored for the vectors in `folder`."""
    read, by_op = vectors.read_groups, itertools.groupby(manifest.cases, lambda entry: op_named(entry["op"]))
    tasks = [
        OpTask(op, partial(read, folder=folder, entries=list(entries)), investigator=Inspector, gives_up=False)
        for op, entries in by_op
    ]
    plan = Plan.model_validate(manifest.plan | {"command": "verify"})
    results = Results(plan=plan, complete=False, backends={replay.name: _described(replay, required=True)})
    _run_tasks([replay], results, tasks, jobs, watcher)
    return results


def _described(session: Session, required: bool) -> BackendResult:
    own = session.capabilities
    machine = own.machine | ({KERNEL_SET: own.kernel_set} if own.kernel_set else {})
    return BackendResult(about=own.about, setup=own.setup, machine=machine, required=required)


def begun(pool: BackendPool, plan: Plan) -> Results:
    """Returns the results of a command that has started its backends and run nothing yet."""
    if not pool.sessions:
        raise RunFailed("no backend is present; `opconform backends` says why")
    backends = {session.name: _described(session, pool.required) for session in pool.sessions}
    return Results(plan=plan, complete=False, backends=backends, absent=pool.absent)


def _run_tasks(
    sessions: Sequence[Session], results: Results, tasks: Sequence[OpTask], jobs: int | None, watcher: Watcher
) -> list[OpReport]:
    """Adds each op to `results` as it is finished, so that they are of use however the run ends."""
    start, reports = time.monotonic() - results.seconds, []
    with running(sessions, tasks, jobs) as finished, watcher(len(tasks) + len(results.finished_ops)) as watch:
        with _uninterrupted():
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
    """Holds signals back. For example, an op that is counted but lacks its findings would pass when resumed."""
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
        lost = tally(counts, (Verdict.CRASH, Verdict.TIMEOUT))
        unsent = tally(counts, (Verdict.SKIPPED, Verdict.NOT_APPLICABLE))
        if len(backend.ops) >= _HOPELESS_AFTER and lost and lost + unsent == sum(counts.values()):
            last = next(finding.actual for finding in results.findings if finding.backend == name)
            raise RunFailed(f"the worker of {name} is lost on every case; the last time, {last[0]}")
