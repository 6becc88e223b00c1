"""The backends of a run, started and ready, and the processes that examine ops on them."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Self

from opconform.backends import Backend, backend_named, known_backends
from opconform.errors import RunFailed
from opconform.examine import OpReport, Task, examine
from opconform.processes import Nursery
from opconform.session import Absent, Limits, Session

_MOST_DEFAULT_JOBS = 8


class Lab:
    """A context manager. Backends that are named must be present; with no names, those that are present are used."""

    def __init__(self, backends: Sequence[str | Backend] = (), limits: Limits | None = None) -> None:
        named = [backend_named(backend) if isinstance(backend, str) else backend for backend in backends]
        self._required = bool(named)
        self._backends = {backend.name: backend for backend in named} or known_backends()
        self._limits = limits or Limits()
        self.sessions: list[Session] = []
        self.absent: dict[str, str] = {}

    def __enter__(self) -> Self:
        runtimes = dict.fromkeys(backend.runtime for backend in self._backends.values())
        self._nurseries = {runtime: Nursery(runtime) for runtime in runtimes}
        try:
            for backend in self._backends.values():
                self._admit(Session(backend, self._nurseries[backend.runtime], self._limits))
        except BaseException:
            self.__exit__()
            raise
        return self

    def _admit(self, session: Session) -> None:
        try:
            _ = session.capabilities
        except Absent as absent:
            if self._required:
                raise
            self.absent[session.name] = absent.reason
        else:
            self.sessions.append(session)
            if session.backend.exclusive:
                session.stop()  # The next backend may want the same device.

    def __exit__(self, *_: object) -> None:
        for session in self.sessions:
            session.stop()
        for nursery in self._nurseries.values():
            nursery.close()

    def default_jobs(self) -> int:
        if any(session.backend.exclusive for session in self.sessions):
            return 1
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        return min(cores, _MOST_DEFAULT_JOBS)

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
