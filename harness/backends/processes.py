"""The harness's hold on nurseries and workers."""

import contextlib
import os
import re
import socket
import subprocess
import tempfile
from collections.abc import Iterable
from typing import IO, Any

from opconform.adapters import bootstrap
from opconform.adapters.worker.forkserver import REQUEST
from opconform.adapters.worker.wire import Body, Channel
from opconform.backends.backend import Runtime

# glibc then fills new memory with a pattern. An output that a kernel forgets to write cannot hold the right answer
# from an earlier case, and a read past an input gives the same verdict in every run.
_SCRAMBLED_HEAP = {"MALLOC_PERTURB_": "165"}
_FATAL = re.compile(r"^F\d{4} |: F |Check failed|Fatal Python error")


class WorkerLost(Exception):
    """A worker died or hung. The message says how, with its last output."""

    def __init__(self, verdict: str, message: str) -> None:
        super().__init__(message)
        self.verdict = verdict


class ForkServer:
    """A process that forks workers. Processes forked from this one may use it too; it ends when all have gone."""

    def __init__(self, runtime: Runtime, for_timing: bool = False) -> None:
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
    def __init__(self, nursery: ForkServer, memory_limit: int) -> None:
        self._nursery = nursery
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self._logged = 0
        connection, their_connection = socket.socketpair()
        self._control, their_control = socket.socketpair()
        self._channel = Channel(connection)
        with their_connection, their_control, contextlib.suppress(ConnectionError):
            descriptors = [their_connection.fileno(), their_control.fileno(), self._log.fileno()]
            socket.send_fds(nursery.requests, [REQUEST.pack(memory_limit)], descriptors)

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
            verdict, cause = "timeout", f"gave no answer in {self._channel.connection.gettimeout():g} s"
        except (EOFError, ConnectionError):
            verdict, cause = "crash", self._end()
        output = _last_output(self._log, self._logged) if cause else _last_output(self._nursery.log, 0)
        raise WorkerLost(verdict, f"the worker {cause or 'could not be started'}\n{output}".rstrip())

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
    lines = [line[:400] for line in text.splitlines() if line.strip() and not line.lstrip().startswith(("@", "***"))]
    return "\n".join(list(filter(_FATAL.search, lines))[:1] or lines[-3:])
