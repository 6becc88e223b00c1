"""Starting, talking to and ending fork servers and their workers."""

import contextlib
import os
import re
import socket
import subprocess
import tempfile
from collections.abc import Iterable
from typing import IO, Any

from opconform.adapters import bootstrap
from opconform.adapters.worker.forkserver import OUT_OF_MEMORY, REQUEST
from opconform.adapters.worker.wire import Body, Channel
from opconform.backends.backend import Runtime
from opconform.backends.outcome import Status

HEAP_FILL = 165
"""Chooses the pattern in a worker's new memory. An output that a kernel forgets to write then cannot hold the right
answer from an earlier case, and a read past an input gives the same verdict in every run."""
# These reach the processes that an adapter starts, too. glibc does not fill the blocks in its per-thread caches.
_SCRAMBLED_HEAP = {"MALLOC_PERTURB_": str(HEAP_FILL), "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"}
_FATAL = re.compile(r"^F\d{4} |: F |Check failed|Fatal Python error")


class WorkerLost(Exception):
    """A worker died or hung. The message says how, with its last output."""

    def __init__(self, status: Status, cause: str, output: str) -> None:
        super().__init__(f"the worker {cause or 'could not be started'}\n{output}".rstrip())
        self.status, self.hit_a_limit = status, status is Status.TIMEOUT or cause.startswith(OUT_OF_MEMORY)


class ForkServer:
    """A process that forks workers. Processes forked from this one may use it too; it ends when all have gone."""

    def __init__(self, runtime: Runtime, for_timing: bool = False) -> None:
        self.for_timing = for_timing
        self.requests, theirs = socket.socketpair()
        self.log = tempfile.TemporaryFile()  # noqa: SIM115
        with theirs:
            # A session of its own keeps Ctrl-C away.
            self._process = subprocess.Popen(
                [runtime.python, "-u", bootstrap.__file__, *runtime.preload],
                stdin=theirs.fileno(),
                stdout=self.log,
                stderr=self.log,
                env=({} if for_timing else _SCRAMBLED_HEAP) | os.environ | dict(runtime.environment),
                start_new_session=True,
            )

    def close(self) -> None:
        self.requests.close()
        self._process.kill()
        self._process.wait()
        self.log.close()


class Worker:
    def __init__(self, fork_server: ForkServer, memory_limit: int) -> None:
        self._fork_server = fork_server
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self._logged = 0
        connection, their_connection = socket.socketpair()
        self._control, their_control = socket.socketpair()
        self._channel = Channel(connection)
        with their_connection, their_control, contextlib.suppress(ConnectionError):
            descriptors = [their_connection.fileno(), their_control.fileno(), self._log.fileno()]
            socket.send_fds(fork_server.requests, [REQUEST.pack(memory_limit)], descriptors)

    def send(self, header: dict[str, Any], arrays: Iterable[Any], timeout: float) -> None:
        """`timeout` applies to each answer. A worker that is gone shows in `receive`."""
        self._channel.connection.settimeout(timeout)
        self._logged = os.fstat(self._log.fileno()).st_size
        with contextlib.suppress(ConnectionError, TimeoutError):
            self._channel.send(header, arrays)

    def receive(self) -> tuple[dict[str, Any], Body]:
        try:
            return self._channel.receive()
        except TimeoutError:
            status, cause = Status.TIMEOUT, f"gave no answer in {self._channel.connection.gettimeout():g} s"
        except (EOFError, ConnectionError):
            status, cause = Status.CRASH, self._end()
        output = _last_output(self._log, self._logged) if cause else _last_output(self._fork_server.log, 0)
        raise WorkerLost(status, cause, output)

    def _end(self) -> str:
        """Ends the worker if it still runs, and says how it ended."""
        with contextlib.suppress(OSError):
            self._control.settimeout(5)
            self._control.shutdown(socket.SHUT_WR)
            return self._control.recv(1024).decode()
        return ""

    def close(self) -> None:
        self._end()
        for resource in (self._control, self._channel, self._log):
            resource.close()


def _last_output(log: IO[bytes], start: int) -> str:
    size = os.fstat(log.fileno()).st_size
    text = os.pread(log.fileno(), 1 << 16, max(start, size - (1 << 16))).decode(errors="replace")
    # A native stack trace would push out the line that says what went wrong.
    lines = [line for line in text.splitlines() if line.strip() and not line.lstrip().startswith(("@", "***"))]
    return "\n".join(list(filter(_FATAL.search, lines))[:1] or lines[-3:])
