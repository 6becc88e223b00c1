"""One backend in use: cases go in, outcomes come out, and a lost worker is replaced."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from opconform.adapters.wire import Body, layout
from opconform.backends import Backend
from opconform.cases import Case
from opconform.errors import RunFailed
from opconform.processes import Nursery, Worker, WorkerLost
from opconform.spec.call import arrays_of
from opconform.spec.dtypes import Array

START_SECONDS = 120
_SIGNATURES_PER_WORKER = 1500
"""Compilers keep every program, so a worker that has compiled this many is replaced."""

Batch = Sequence[Sequence[Case]]
"""Lists of cases, each with one signature."""


class Outcome(NamedTuple):
    """What happened, before any judgement."""

    status: str
    """`returned`, `rejected`, or the verdict that follows without looking further."""
    message: str = ""
    outputs: Sequence[Array] = ()
    changed: Sequence[tuple[int, Array]] = ()
    """The inputs that the call changed, by their place among the case's tensors."""
    seconds: float = 0


@dataclass(frozen=True, slots=True)
class Limits:
    timeout: float = 30
    memory: int = 4 << 30


@dataclass(frozen=True, slots=True)
class Capabilities:
    about: dict[str, str]
    traits: list[str]
    validates: bool
    compiles: bool


class Absent(RunFailed):
    def __init__(self, name: str, reason: str) -> None:
        super().__init__(name, reason)
        self.name, self.reason = name, reason

    def __str__(self) -> str:
        return f"backend {self.name} is missing: {self.reason}"


class Session:
    """Raises Absent from any method that has to start a worker and cannot."""

    def __init__(self, backend: Backend, nursery: Nursery, limits: Limits) -> None:
        self.backend, self.name, self.limits = backend, backend.name, limits
        self._nursery = nursery
        self._worker: Worker | None = None
        self._capabilities: Capabilities | None = None
        self._signatures = 0

    @property
    def capabilities(self) -> Capabilities:
        if self._capabilities is None:
            self._running()
        assert self._capabilities
        return self._capabilities

    def _running(self) -> Worker:
        if self._worker is None:
            self._worker, self._signatures = Worker(self._nursery, self.limits.memory), 0
            self._worker.send({"adapter": self.backend.adapter, "options": self.backend.options}, (), START_SECONDS)
            try:
                hello, _ = self._worker.receive()
            except WorkerLost as lost:
                hello = {"absent": str(lost)}
            if "absent" in hello:
                self.stop()
                raise Absent(self.name, hello["absent"])
            hello["about"] |= self.backend.fingerprint()
            self._capabilities = Capabilities(**hello)
        return self._worker

    def stop(self) -> None:
        """Ends the worker. The next use starts another."""
        if self._worker:
            self._worker.close()
        self._worker = None

    def ask(self, method: str, *arguments: Any) -> Any:
        """Calls one of the adapter's optional methods."""
        worker = self._running()
        worker.send({"method": method, "arguments": arguments}, (), START_SECONDS)
        try:
            return worker.receive()[0]["value"]
        except WorkerLost as lost:
            raise RunFailed(f"the {method} method of {self.name}'s adapter failed: {lost}") from None

    def submit(self, batch: Batch, timeout: float | None = None) -> Iterator[Outcome]:
        """Starts the worker on the batch at once, and gives an outcome for each case in order.

        A caller that leaves the iterator early must do so straight after a crash or a timeout.
        """
        timeout = min(timeout or self.limits.timeout, self.limits.timeout)
        if self.capabilities.compiles and self._signatures > _SIGNATURES_PER_WORKER:
            self.stop()
        self._send(batch, timeout)
        return self._outcomes(batch, timeout)

    def _send(self, batch: Batch, timeout: float) -> None:
        groups = [_header(cases) for cases in batch if cases]
        if groups:
            values = (value for cases in batch for case in cases for value in case.inputs.values())
            self._running().send({"groups": groups}, [a for value in values for a in arrays_of(value)], timeout)
            self._signatures += len(groups)

    def _outcomes(self, batch: Batch, timeout: float) -> Iterator[Outcome]:
        for g, cases in enumerate(batch):
            for k in range(len(cases)):
                if self._worker is None:
                    self._send([cases[k:], *batch[g + 1 :]], timeout)
                try:
                    yield _outcome(*self._running().receive())
                except WorkerLost as lost:
                    self.stop()
                    yield Outcome(lost.verdict, str(lost))


def _header(cases: Sequence[Case]) -> dict[str, Any]:
    first = cases[0]
    inputs = [[name, isinstance(v, list), list(map(layout, arrays_of(v)))] for name, v in first.inputs.items()]
    return {"op": first.op, "attrs": first.attrs, "inputs": inputs, "count": len(cases)}


def _outcome(answer: dict[str, Any], body: Body) -> Outcome:
    outputs = list(map(body.take, answer.get("outputs", ())))
    changed = [(k, body.take(shape)) for k, shape in answer.get("changed", ())]
    message = answer.get("message", "").encode(errors="backslashreplace").decode()  # Without lone surrogates.
    return Outcome(answer["status"], message, outputs, changed, answer.get("seconds", 0))
