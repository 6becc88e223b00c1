"""A session whose cases run in a worker process, which is replaced whenever it is lost."""

import contextlib
import os
import signal
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from opconform.adapters.hardware import processor
from opconform.adapters.worker.wire import Body, layout
from opconform.backends.backend import Backend
from opconform.backends.fields import unknown_trait
from opconform.backends.fingerprint import setup
from opconform.backends.outcome import WORKER_LOST, Outcome, Status
from opconform.backends.processes import HEAP_FILL, ForkServer, Worker, WorkerLost
from opconform.backends.secrets import Secrets
from opconform.backends.session import Batch, Capabilities
from opconform.cases import Case
from opconform.errors import RunFailed
from opconform.spec.accuracy import ACCUMULATIONS, ALGORITHMS, PRECISIONS, Declared
from opconform.spec.call import arrays_of
from opconform.spec.dtypes import Array

START_SECONDS = 120
_LONGEST_MESSAGE = 2000
_SIGNATURES_PER_WORKER = 600
"""Compilers keep every program, so a worker that has compiled this many is replaced."""


@dataclass(frozen=True, slots=True)
class Limits:
    timeout: float = 30
    memory: int = 4 << 30


class Absent(RunFailed):
    def __init__(self, name: str, reason: str) -> None:
        super().__init__(name, reason)
        self.name, self.reason = name, reason

    def __str__(self) -> str:
        return f"backend {self.name} is missing: {self.reason}"


class LiveSession:
    """Raises Absent from any method that has to start a worker and cannot."""

    def __init__(self, backend: Backend, fork_server: ForkServer, limits: Limits) -> None:
        self.backend, self.name, self.limits, self.fork_server = backend, backend.name, limits, fork_server
        self.secrets = Secrets(backend)
        self.rivals: list[LiveSession] = []
        """Sessions on the same accelerator. Their workers end before one of this session's starts."""
        self._worker: Worker | None = None
        self._capabilities: Capabilities | None = None
        self._signatures = self._pid = 0

    @property
    def capabilities(self) -> Capabilities:
        if self._capabilities is None:
            self.start()
        assert self._capabilities
        return self._capabilities

    def start(self, heap_fill: int = HEAP_FILL) -> Worker:
        """Returns the worker. If none is running it starts one, whose new memory is filled as `heap_fill` says."""
        if self._worker is None:
            for rival in self.rivals:
                rival.stop()
            backend, self._worker, self._signatures = self.backend, Worker(self.fork_server, self.limits.memory), 0
            counter = backend.launch_counter and [backend.options["plugin"], backend.launch_counter]
            request = {"adapter": backend.adapter, "options": backend.options, "counter": counter}
            self._worker.send(request | {"heap_fill": not self.fork_server.for_timing and heap_fill}, (), START_SECONDS)
            try:
                hello, _ = self._worker.receive()
            except WorkerLost as lost:
                hello = {"absent": str(lost)}
            if hello.get("precision") not in (None, *PRECISIONS):
                hello = {"absent": f"its adapter's precision must be None or one of {', '.join(PRECISIONS)}"}
            if not set(hello.get("algorithms", ())) <= set(ALGORITHMS):
                hello = {"absent": f"its adapter's algorithms must be a list of some of {', '.join(ALGORITHMS)}"}
            if hello.get("accumulate") not in (None, *ACCUMULATIONS):
                hello = {"absent": f"its adapter's accumulate must be None or one of {', '.join(ACCUMULATIONS)}"}
            if problem := unknown_trait(hello.get("traits", ())):
                hello = {"absent": f"its adapter has an {problem}"}
            if "absent" in hello:
                self.stop()
                raise Absent(self.name, self._clean(hello["absent"]))
            self._pid = hello["pid"]
            self._capabilities = self._capabilities or self._introduced(hello)
        return self._worker

    def _introduced(self, hello: dict[str, Any]) -> Capabilities:
        precision, algorithms, accumulate = self.backend.declared
        declared = Declared(
            precision or hello["precision"], algorithms.union(hello["algorithms"]), accumulate or hello["accumulate"]
        )
        return Capabilities(
            {self._clean(key): self._clean(value) for key, value in hello["about"].items()},
            hello["traits"],
            hello["validates"],
            hello["compiles"],
            declared,
            setup(self.backend, hello["files"], declared, hello["counts_launches"]),
            {"processor": processor(), **hello["machine"]},
            hello["joins"],
            self._clean(hello["kernel_set"]),
        )

    def refill_heap(self) -> None:
        """Returns a running worker to the usual pattern in new memory."""
        if self._worker and not self.fork_server.for_timing:
            self.request({"heap_fill": HEAP_FILL})

    def stop(self) -> None:
        """Ends the worker. The next use starts another."""
        if self._worker:
            self._worker.close()
        self._worker = None

    @contextlib.contextmanager
    def alone(self) -> Iterator[None]:
        """Leaves the worker paused. An idle thread pool spins, and would take a core from the backend being timed."""
        self._signal(signal.SIGCONT)
        yield
        self._signal(signal.SIGSTOP)

    def _signal(self, number: int) -> None:
        if self._worker:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self._pid, number)

    def ask(self, method: str, *arguments: Any) -> Any:
        """Calls one of the adapter's optional methods."""
        worker = self.start()
        worker.send({"method": method, "arguments": arguments}, (), START_SECONDS)
        try:
            return worker.receive()[0]["value"]
        except WorkerLost as lost:
            self.stop()
            raise RunFailed(f"the {method} method of {self.name}'s adapter failed: {self._clean(str(lost))}") from None

    def request(self, message: dict[str, Any], arrays: Iterable[Array] = ()) -> Outcome:
        """Sends a message that has one answer, and returns that."""
        self.start().send(message, arrays, self.limits.timeout)
        return self._next_outcome()

    def submit(self, batch: Batch, timeout: float | None = None, joint: Collection[int] = ()) -> Iterator[Outcome]:
        timeout = min(timeout or self.limits.timeout, self.limits.timeout)
        if self.capabilities.compiles and self._signatures > _SIGNATURES_PER_WORKER:
            self.stop()
        return self._outcomes(batch, timeout, self._send(batch, timeout, joint))

    def _send(self, batch: Batch, timeout: float, joint: Collection[int] = ()) -> list[int]:
        """Returns the places of the signatures for which it asked for a joint program."""
        sent = [g for g, cases in enumerate(batch) if cases]
        message = {"groups": [header(batch[g]) for g in sent], "joint": [k for k, g in enumerate(sent) if g in joint]}
        if sent:
            values = (value for cases in batch for case in cases for value in case.inputs.values())
            self.start().send(message, [a for value in values for a in arrays_of(value)], timeout)
            self._signatures += len(sent)
        return [g for g in sent if g in joint]

    def _outcomes(self, batch: Batch, timeout: float, joint: list[int]) -> Iterator[Outcome]:
        """If the joint program crashes and none of its signatures does alone, its last case takes the blame."""
        unexplained = self._joint_crash() if joint else None
        for g, cases in enumerate(batch):
            for k in range(len(cases)):
                if self._worker is None:
                    self._send([cases[k:], *batch[g + 1 :]], timeout)
                outcome = self._next_outcome()
                if outcome.status in WORKER_LOST and g in joint:
                    unexplained = None
                yield unexplained if unexplained and (g, k) == (joint[-1], len(cases) - 1) else outcome

    def _joint_crash(self) -> Outcome | None:
        """Waits for the joint program. If it fails, the next worker takes its signatures one by one."""
        try:
            if not self.start().receive()[0]["joined"]:
                self.stop()
        except WorkerLost as lost:
            self.stop()
            if not lost.hit_a_limit:  # The limits of time and memory are meant for one signature.
                return Outcome(lost.status, self._clean(str(lost)), joint=True)
        return None

    def _next_outcome(self) -> Outcome:
        try:
            outcome = self._outcome(*self.start().receive())
        except WorkerLost as lost:
            outcome = Outcome(lost.status, self._clean(str(lost)))
        if outcome.status in WORKER_LOST:
            self.stop()
        return outcome

    def _outcome(self, answer: dict[str, Any], body: Body) -> Outcome:
        if "outputs" in answer:
            answer["outputs"] = list(map(body.take, answer["outputs"]))
        if "changed" in answer:
            answer["changed"] = [(k, body.take(shape)) for k, shape in answer["changed"]]
        if "message" in answer:
            answer["message"] = self._clean(answer["message"])
        return Outcome(Status(answer.pop("status")), **answer)

    def _clean(self, text: str) -> str:
        """Returns the text without lone surrogates or secrets, and without its middle if it is long."""
        text, half = self.secrets.masked(text.encode(errors="backslashreplace").decode()), _LONGEST_MESSAGE // 2
        return text if len(text) <= _LONGEST_MESSAGE else f"{text[:half]} … {text[-half:]}"


def header(cases: Sequence[Case]) -> dict[str, Any]:
    """Returns what a worker needs to know about cases of one signature."""
    first = cases[0]
    inputs = [[name, isinstance(v, list), list(map(layout, arrays_of(v)))] for name, v in first.inputs.items()]
    defaulted = [name for name, value in first.spec.defaults.items() if first.attrs[name] == value]
    return {"op": first.op, "attrs": first.attrs, "defaulted": defaulted, "inputs": inputs, "count": len(cases)}
