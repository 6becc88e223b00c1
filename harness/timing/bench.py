"""Timing workloads on backends, in rounds of fresh processes."""

import random
import time
from collections.abc import Callable, Sequence
from datetime import UTC, datetime

from opconform.backends.pool import BackendPool
from opconform.cases.generator.workloads import SIZES, dispatch_floor, workloads
from opconform.reports.results import Results
from opconform.reports.timing import BackendTiming, Timing
from opconform.run.pipeline import Pipeline
from opconform.runner import begun, new_plan
from opconform.spec import load
from opconform.timing.changes import ROUNDS, STAGES, excused, interleaved
from opconform.timing.probes import Probes
from opconform.timing.subjects import Call, Copy, Subject
from opconform.triage.investigators import Shrinker

_BURST_SECONDS = 0.001
_MOST_CALLS = 100
_SECONDS_PER_ROUND = 0.03
"""For one benchmark on one backend in the first stage. Later stages have few benchmarks, and give each more."""
_BURSTS = range(4, 9)

Progress = Callable[[float, str], None]
"""Takes the rounds done so far, and what is being done."""
_Row = Sequence[Subject]
"""One workload on each backend."""


class Bench:
    """With `compared`, the pool has two backends, and the second is the old one."""

    def __init__(
        self, pool: BackendPool, ops: Sequence[str], compared: bool, threshold: float, label: str = ""
    ) -> None:
        self._pool, self._probes, self._random = pool, Probes(), random.Random()
        self.results = begun(pool, new_plan(command="bench", ops=list(ops)))
        self._timing = Timing(
            started=datetime.now(UTC).isoformat(timespec="milliseconds"), label=label, threshold=threshold
        )
        self._timing.against = pool.sessions[1].name if compared else None
        self._pipelines = {op: [Pipeline(s, load(op), Shrinker(s)) for s in pool.sessions] for op in ops}
        self._rows: list[_Row] = [
            [Call(session, workload, pipeline) for session, pipeline in zip(pool.sessions, self._pipelines[op])]
            for op in ops
            for workload in workloads(load(op))
        ]
        self._timing.remarks = [f"{op} has no workload in its spec." for op in ops if not load(op).file.workload]
        self._floors = [Call(session, dispatch_floor(), None) for session in pool.sessions]
        self._copies = [[Copy(session, size, n) for session in pool.sessions] for size, n in SIZES.items()]

    def run(self, progress: Progress = lambda done, text: None) -> Results:
        start = time.monotonic()
        pending: list[_Row] = [self._floors, *self._copies, *self._rows]
        for stage, rounds in enumerate(STAGES):
            for turn in range(rounds):
                # Importing a framework takes longer than a round of a later stage, so those share one import.
                if turn if stage == 0 else turn == 0:
                    self._pool.renew()
                self._round(pending, stage, turn, progress)
            self._summarise()
            unsettled = {change.name for change in self._timing.changes if change.outcome == "noisy"}
            if not (pending := [row for row in self._rows if row[0].benchmark.name in unsettled]):
                break
        self._conclude()
        self.results.seconds = round(time.monotonic() - start, 2)
        return self.results

    def _round(self, rows: Sequence[_Row], stage: int, turn: int, progress: Progress) -> None:
        for session in self._pool.sessions:
            session.stop()
            with session.alone():
                session.start()  # No import or start-up may overlap a measurement.
        for k, row in enumerate(rows):
            progress(
                (turn + k / len(rows)) * ROUNDS / STAGES[stage], f"{'· again ' * bool(stage)}· {row[0].benchmark.name}"
            )
            self._measure(row, 2 if stage else 1)
            self._probes.measure()
        for name, seconds in self._probes.take().items():
            self._timing.probes.setdefault(name, []).append(seconds)

    def _measure(self, row: _Row, effort: int) -> None:
        for subject in self._shuffled(row):
            subject.load()
        seconds = max((subject.seconds for subject in row if not subject.failed), default=0) or 1e-9
        calls = min(max(round(_BURST_SECONDS / seconds), 1), _MOST_CALLS)
        bursts = min(max(round(_SECONDS_PER_ROUND / seconds / (calls + 1)), _BURSTS[0]), _BURSTS[-1])
        for turn in range(bursts * effort):
            for subject in self._shuffled(row):
                subject.sample(calls, turn)

    def _shuffled(self, row: _Row) -> list[Subject]:
        working = [subject for subject in row if not subject.failed]
        return self._random.sample(working, len(working))

    def _summarise(self) -> None:
        timing = self._timing
        for k, session in enumerate(self._pool.sessions):
            own = [row[k] for row in self._rows]
            timing.backends[session.name] = BackendTiming(
                whole_call=not any(subject.has_stages for subject in own),
                floor=self._floors[k].summary(),
                copies={row[k].benchmark.size: row[k].summary() for row in self._copies},
                benchmarks=[subject.summary() for subject in own],
            )
        if timing.against:
            (name, new), (_, old) = timing.backends.items()
            timing.changes = interleaved(old, new, name, timing.threshold)

    def _conclude(self) -> None:
        results = self.results
        for session in self._pool.sessions:
            session.stop()  # Each worker is paused.
        for op, pipelines in self._pipelines.items():
            for pipeline in pipelines:
                results.backends[pipeline.session.name].ops[op], findings = pipeline.finish()
                results.findings += findings
        if old := self._timing.against:
            earlier = [finding for finding in results.findings if finding.backend == old]
            results.findings = excused(results.findings, earlier, {old: self._pool.sessions[0].name})
        results.timing, results.complete = self._timing, True
        results.sort()
