"""Running ops side by side, each job in a process of its own."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager

from opconform.adapters.hardware import cores
from opconform.backends.session import Session
from opconform.errors import RunFailed
from opconform.run.op_run import OpReport, OpTask, run_op

_MOST_DEFAULT_JOBS = 8

_job_sessions: list[Session] = []


def default_jobs(sessions: Sequence[Session]) -> int:
    return 1 if any(session.backend.accelerator for session in sessions) else min(cores(), _MOST_DEFAULT_JOBS)


@contextmanager
def running(sessions: Sequence[Session], tasks: Sequence[OpTask], jobs: int | None) -> Iterator[Iterator[OpReport]]:
    """Gives the reports as they are finished. Enter it before starting any thread, because it forks."""
    jobs = min(jobs or default_jobs(sessions), len(tasks))
    if jobs <= 1:
        yield (run_op(task, sessions) for task in tasks)
        return
    for session in sessions:
        session.stop()  # Each job starts workers of its own.
    executor = ProcessPoolExecutor(jobs, multiprocessing.get_context("fork"), _start_job, (sessions,))
    others = set(multiprocessing.active_children())
    try:
        futures = [executor.submit(_run_in_job, task) for task in tasks]
        yield (future.result() for future in as_completed(futures))
    except BrokenProcessPool:
        raise RunFailed("a job's process was killed, perhaps for want of memory; try fewer --jobs") from None
    finally:
        for process in set(multiprocessing.active_children()) - others:
            process.kill()  # Its workers follow when their control sockets close.
        executor.shutdown(cancel_futures=True)


def _start_job(sessions: Sequence[Session]) -> None:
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


def _run_in_job(task: OpTask) -> OpReport:
    return run_op(task, _job_sessions)
