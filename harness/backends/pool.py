"""The backends of a run, started and ready, and the processes that examine ops on them."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Self

from opconform.adapters.hardware import cores
from opconform.backends.backend import Backend, Runtime, backend_named, known_backends
from opconform.backends.processes import ForkServer
from opconform.backends.session import Absent, Limits, Session
from opconform.errors import RunFailed
from opconform.run.op_run import OpReport, Task, examine

_MOST_DEFAULT_JOBS = 8


class BackendPool:
    """A context manager. Backends that are named must be present; with no names, those that are present are used."""

    def __init__(
        self,
        backends: Sequence[str | Backend] = (),
        limits: Limits | None = None,
        *,
        required: bool = True,
        for_timing: bool = False,
    ) -> None:
        named = [backend_named(backend) if isinstance(backend, str) else backend for backend in backends]
        self._required = required and bool(named)
        self._backends = {backend.name: backend for backend in named} or known_backends()
        self._limits = limits or Limits()
        self._for_timing = for_timing
        self._nurseries: dict[tuple[Runtime, str], ForkServer] = {}
        self.sessions: list[Session] = []
        self.absent: dict[str, str] = {}

    def __enter__(self) -> Self:
        with self.starting() as nurseries:
            for backend, nursery in zip(self._backends.values(), nurseries):
                self._admit(backend, nursery)
        return self

    @contextmanager
    def starting(self) -> Iterator[list[ForkServer | str]]:
        """The frameworks are imported side by side, and while the body runs. Enter the pool afterwards."""
        try:
            yield [backend.lacks() or self._nursery(backend) for backend in self._backends.values()]
        except BaseException:
            self.__exit__()
            raise

    def _nursery(self, backend: Backend) -> ForkServer | str:
        """Or why there is none."""
        key = backend.runtime, backend.name if self._for_timing else ""
        try:
            if key not in self._nurseries:
                self._nurseries[key] = ForkServer(backend.runtime, self._for_timing)
        except OSError as error:
            return f"{backend.runtime.python} cannot be run: {error.strerror}"
        return self._nurseries[key]

    def _admit(self, backend: Backend, nursery: ForkServer | str) -> None:
        try:
            if isinstance(nursery, str):
                raise Absent(backend.name, nursery)
            session = Session(backend, nursery, self._limits)
            if backend.accelerator and not self._for_timing:
                session.rivals = [other for other in self.sessions if other.backend.accelerator == backend.accelerator]
            _ = session.capabilities
        except Absent as absent:
            if self._required:
                raise
            self.absent[backend.name] = absent.reason
        else:
            self.sessions.append(session)
            for rival in session.rivals:
                rival.rivals.append(session)

    def __exit__(self, *_: object) -> None:
        for session in self.sessions:
            session.stop()
        for nursery in self._nurseries.values():
            nursery.close()
        self._nurseries.clear()

    def renew(self) -> None:
        """Replaces every process. Workers forked from one nursery share its memory layout, and so its luck."""
        self.__exit__()
        for session in self.sessions:
            nursery = self._nursery(session.backend)
            if isinstance(nursery, str):
                raise Absent(session.name, nursery)
            session.nursery = nursery

    def default_jobs(self) -> int:
        return 1 if any(session.backend.accelerator for session in self.sessions) else min(cores(), _MOST_DEFAULT_JOBS)

    @contextmanager
    def examining(self, tasks: Sequence[Task], jobs: int | None) -> Iterator[Iterator[OpReport]]:
        """Gives reports as they are finished. Enter it before starting any thread, because it forks."""
        jobs = min(jobs or self.default_jobs(), len(tasks))
        if jobs <= 1:
            yield (examine(task, self.sessions) for task in tasks)
            return
        for session in self.sessions:
            session.stop()  # Each job starts workers of its own.
        pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("fork"), _start_job, (self.sessions,))
        others = set(multiprocessing.active_children())
        try:
            futures = [pool.submit(_examine_in_job, task) for task in tasks]
            yield (future.result() for future in as_completed(futures))
        except BrokenProcessPool:
            raise RunFailed("a job's process was killed, perhaps for want of memory; try fewer --jobs") from None
        finally:
            for process in set(multiprocessing.active_children()) - others:
                process.kill()  # Its workers follow when their control sockets close.
            pool.shutdown(cancel_futures=True)


_job_sessions: list[Session] = []


def _start_job(sessions: list[Session]) -> None:
    _job_sessions[:] = sessions
    gc.freeze()
    gc.set_threshold(100_000)  # A batch keeps many small objects alive, and hardly any in a cycle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _examine_in_job(task: Task) -> OpReport:
    return examine(task, _job_sessions)
