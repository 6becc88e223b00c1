"""One thing to time on one backend, across all the processes in which it is timed."""

import hashlib
import statistics
from abc import ABC, abstractmethod

import numpy as np

from opconform.backends.live import LiveSession, header
from opconform.backends.outcome import Outcome
from opconform.cases.classes import dtype_label
from opconform.cases.generator.workloads import Workload
from opconform.judging.judge import judge
from opconform.judging.trials import Trial, expectations
from opconform.reports.timing import Benchmark
from opconform.run.pipeline import Pipeline
from opconform.timing.statistics import median_estimate


class Subject(ABC):
    """Once it has failed, in any process, it has no times and is left alone."""

    in_place = False

    def __init__(self, session: LiveSession, benchmark: Benchmark) -> None:
        self.session, self.benchmark = session, benchmark
        self.seconds = 0.0
        """The time of the last call that `load` made."""
        self._stages: dict[str, list[float]] = {}

    @property
    def failed(self) -> bool:
        return self.benchmark.verdict != "pass"

    @property
    def has_stages(self) -> bool:
        return "upload" in self._stages

    @abstractmethod
    def _loaded(self) -> tuple[Outcome, str]:
        """Sends the case, and gives the outcome and its verdict."""

    def load(self) -> None:
        with self.session.alone():
            outcome, verdict = self._loaded()
        if verdict != "pass":
            self._fail(outcome, verdict)
            return
        self.seconds = outcome.seconds
        self.benchmark.samples.append([])
        for name, seconds in outcome.times.items():
            self._stages.setdefault(name, []).append(seconds)

    def sample(self, calls: int, turn: int) -> None:
        with self.session.alone():
            outcome = self.session.request({"sample": {"calls": calls, "turn": turn, "fresh": self.in_place}})
        if outcome.status == "timed":
            self.benchmark.samples[-1].append(max(float(f"{outcome.seconds:.4g}"), 1e-9))
        else:
            self._fail(outcome, self._verdict_of_failure(outcome))

    def _verdict_of_failure(self, outcome: Outcome) -> str:
        return outcome.status

    def _fail(self, outcome: Outcome, verdict: str) -> None:
        self.benchmark.verdict, self.benchmark.message = verdict, outcome.message
        self.benchmark.samples.clear()

    def summary(self) -> Benchmark:
        if not self.benchmark.samples:
            return self.benchmark
        run = median_estimate(self.benchmark.medians)
        stages = {name: statistics.median(times) for name, times in self._stages.items()}
        compiling = max(stages.pop("first") - run.value, 0)
        return self.benchmark.model_copy(
            update={"run": run, "compile": compiling if self.session.capabilities.compiles else None, **stages}
        )


class Call(Subject):
    """A workload. Its result is judged in every process, and the pipeline turns a wrong one into a finding."""

    def __init__(self, session: LiveSession, workload: Workload, pipeline: Pipeline | None) -> None:
        case, call = workload.case, workload.group.call
        elements = case.size or sum(array.size for _, array in case.tensors())
        facts = {"dtype": dtype_label(call), "elements": elements, "bytes": workload.bytes, "flops": workload.flops}
        named = {"op": case.op, "size": workload.size, "workload": workload.digest}
        super().__init__(session, Benchmark.model_validate(named | facts))
        self._workload, self._pipeline, self.in_place = workload, pipeline, workload.in_place
        self._passed = b""
        """A hash of the last result. The same bits need not be judged again."""

    def _loaded(self) -> tuple[Outcome, str]:
        case = self._workload.case
        if unclaimed := self.session.backend.not_claimed.withholding(self._workload.group):
            return unclaimed, self._judged(unclaimed)
        outcome = self.session.request({"load": header([case])}, [array for _, array in case.tensors()])
        digest = hashlib.sha256(repr((outcome.status, [(a.dtype, a.shape) for a in outcome.outputs])).encode())
        for array in outcome.outputs:
            digest.update(array.tobytes())
        verdict = "pass" if digest.digest() == self._passed else self._judged(outcome)
        self._passed = digest.digest()
        return outcome, verdict

    def _verdict_of_failure(self, outcome: Outcome) -> str:
        return self._judged(outcome)

    def _judged(self, outcome: Outcome) -> str:
        capabilities, group = self.session.capabilities, self._workload.group
        expectation = expectations(group, capabilities.declared)[0]
        judgement = judge(group.cases[0], expectation, outcome, capabilities.traits)
        if self._pipeline is None or (self._passed and judgement.verdict == "pass"):
            return judgement.verdict
        return self._pipeline.add(group.call, [Trial(group.cases[0], expectation, outcome, judgement)])[
            0
        ].judgement.verdict


class Copy(Subject):
    """The yardstick for bandwidth."""

    def __init__(self, session: LiveSession, size: str, n: int) -> None:
        self._array = np.arange(n, dtype=np.float32)
        super().__init__(session, Benchmark(op="copy", size=size, dtype="float32", elements=n, bytes=8 * n))

    def _loaded(self) -> tuple[Outcome, str]:
        outcome = self.session.request({"load_copy": ["float32", self._array.shape]}, [self._array])
        if outcome.status != "returned":
            return outcome, outcome.status
        return outcome, "pass" if [a.tobytes() for a in outcome.outputs] == [self._array.tobytes()] else "wrong-value"
