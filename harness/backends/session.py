"""One backend in use: cases go in, outcomes come out, and a lost worker is replaced."""

import contextlib
import os
import signal
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, NamedTuple

from opconform.adapters.hardware import processor
from opconform.adapters.worker.wire import Body, layout
from opconform.backends.backend import Backend
from opconform.backends.fingerprint import redacted, setup
from opconform.backends.processes import ForkServer, Worker, WorkerLost
from opconform.cases import Case
from opconform.errors import RunFailed
from opconform.spec.accuracy import ALGORITHMS, PRECISIONS, Declared
from opconform.spec.call import arrays_of
from opconform.spec.dtypes import Array

START_SECONDS = 120
_SIGNATURES_PER_WORKER = 600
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
    host: bool = False
    """The fallback was to a kernel that the framework supplies for every device."""
    idle: bool = False
    """The outputs are empty, and the device launched nothing."""
    joint: bool = False
    """It ran as part of a program that held other signatures too."""
    times: Mapping[str, float] = MappingProxyType({})
    """Of each stage, for a case that was loaded to be timed."""


@dataclass(frozen=True, slots=True)
class Limits:
    timeout: float = 30
    memory: int = 4 << 30


@dataclass(frozen=True, slots=True)
class Capabilities:
    about: dict[str, str]
    traits: list[str]
    validates: bool
    compiles: bool = False
    declared: Declared = Declared()
    setup: dict[str, str] = field(default_factory=dict)
    machine: dict[str, str] = field(default_factory=dict)
    joins: bool = False
    """It can compile several signatures as one program."""

    def __post_init__(self) -> None:
        """An error that the docs promise without naming a device is due from every backend that checks its input."""
        if self.validates:
            object.__setattr__(self, "traits", sorted({*self.traits, "validates"}))


class Absent(RunFailed):
    def __init__(self, name: str, reason: str) -> None:
        super().__init__(name, reason)
        self.name, self.reason = name, reason

    def __str__(self) -> str:
        return f"backend {self.name} is missing: {self.reason}"


class Session:
    """Raises Absent from any method that has to start a worker and cannot."""

    is_live = True
    """False if it can answer only for cases that ran earlier, so that none can be varied or shrunk."""

    def __init__(self, backend: Backend, nursery: ForkServer | None, limits: Limits) -> None:
        self.backend, self.name, self.limits, self.nursery = backend, backend.name, limits, nursery
        self.rivals: list[Session] = []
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

    def start(self) -> Worker:
        """The worker, which is started if none is running."""
        if self._worker is None:
            for rival in self.rivals:
                rival.stop()
            assert self.nursery
            backend, self._worker, self._signatures = self.backend, Worker(self.nursery, self.limits.memory), 0
            counter = backend.launch_counter and [backend.options["plugin"], backend.launch_counter]
            request = {"adapter": backend.adapter, "options": backend.options, "counter": counter}
            self._worker.send(request, (), START_SECONDS)
            try:
                hello, _ = self._worker.receive()
            except WorkerLost as lost:
                hello = {"absent": str(lost)}
            if hello.get("precision") not in (None, *PRECISIONS):
                hello = {"absent": f"its adapter's precision must be None or one of {', '.join(PRECISIONS)}"}
            if not set(hello.get("algorithms", ())) <= set(ALGORITHMS):
                hello = {"absent": f"its adapter's algorithms must be a list of some of {', '.join(ALGORITHMS)}"}
            if "absent" in hello:
                self.stop()
                raise Absent(self.name, self._clean(hello["absent"]))
            self._pid = hello["pid"]
            self._capabilities = self._capabilities or self._introduced(hello)
        return self._worker

    def _introduced(self, hello: dict[str, Any]) -> Capabilities:
        precision, algorithms, accumulate = self.backend.declared
        declared = Declared(precision or hello["precision"], algorithms.union(hello["algorithms"]), accumulate)
        return Capabilities(
            {key: self._clean(value) for key, value in hello["about"].items()},
            hello["traits"],
            hello["validates"],
            hello["compiles"],
            declared,
            setup(self.backend, hello["files"], declared, hello["counts_launches"]),
            {"processor": processor(), **hello["machine"]},
            hello["joins"],
        )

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
        """For a message that has one answer."""
        self.start().send(message, arrays, self.limits.timeout)
        return self._next_outcome()

    def submit(self, batch: Batch, timeout: float | None = None, joint: Collection[int] = ()) -> Iterator[Outcome]:
        """Starts the worker on the batch at once, and gives an outcome for each case in order.

        `joint` has the places of the signatures that may share a program.
        A caller that leaves the iterator early must do so straight after a crash or a timeout.
        """
        timeout = min(timeout or self.limits.timeout, self.limits.timeout)
        if self.capabilities.compiles and self._signatures > _SIGNATURES_PER_WORKER:
            self.stop()
        return self._outcomes(batch, timeout, self._send(batch, timeout, joint))

    def _send(self, batch: Batch, timeout: float, joint: Collection[int] = ()) -> bool:
        """Says whether it asked for a joint program."""
        sent = [g for g, cases in enumerate(batch) if cases]
        message = {"groups": [header(batch[g]) for g in sent], "joint": [k for k, g in enumerate(sent) if g in joint]}
        if sent:
            values = (value for cases in batch for case in cases for value in case.inputs.values())
            self.start().send(message, [a for value in values for a in arrays_of(value)], timeout)
            self._signatures += len(sent)
        return bool(message["joint"])

    def _outcomes(self, batch: Batch, timeout: float, joint: bool) -> Iterator[Outcome]:
        if joint:
            try:
                self.start().receive()
            except WorkerLost:  # No one case is to blame yet. The next worker takes them one by one.
                self.stop()
        for g, cases in enumerate(batch):
            for k in range(len(cases)):
                if self._worker is None:
                    self._send([cases[k:], *batch[g + 1 :]], timeout)
                yield self._next_outcome()

    def _next_outcome(self) -> Outcome:
        try:
            outcome = self._outcome(*self.start().receive())
        except WorkerLost as lost:
            outcome = Outcome(lost.verdict, self._clean(str(lost)))
        if outcome.status in ("crash", "timeout"):
            self.stop()
        return outcome

    def _outcome(self, answer: dict[str, Any], body: Body) -> Outcome:
        if "outputs" in answer:
            answer["outputs"] = list(map(body.take, answer["outputs"]))
        if "changed" in answer:
            answer["changed"] = [(k, body.take(shape)) for k, shape in answer["changed"]]
        if "message" in answer:
            answer["message"] = self._clean(answer["message"])
        return Outcome(**answer)

    def _clean(self, text: str) -> str:
        """Without lone surrogates or secrets."""
        return redacted(text.encode(errors="backslashreplace").decode(), self.backend)


def header(cases: Sequence[Case]) -> dict[str, Any]:
    """What a worker needs to know about cases of one signature."""
    first = cases[0]
    inputs = [[name, isinstance(v, list), list(map(layout, arrays_of(v)))] for name, v in first.inputs.items()]
    defaulted = [name for name, value in first.spec.defaults.items() if first.attrs[name] == value]
    return {"op": first.op, "attrs": first.attrs, "defaulted": defaulted, "inputs": inputs, "count": len(cases)}
