"""The backends of a command, started and ready to take cases."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Self

from opconform.backends.backend import Backend, Runtime, backend_named, known_backends
from opconform.backends.live import Absent, Limits, LiveSession
from opconform.backends.processes import ForkServer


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
        self.required = required and bool(named)
        self._backends = {backend.name: backend for backend in named} or known_backends()
        self._limits = limits or Limits()
        self._for_timing = for_timing
        self._fork_servers: dict[tuple[Runtime, str], ForkServer] = {}
        self.sessions: list[LiveSession] = []
        self.absent: dict[str, str] = {}

    def __enter__(self) -> Self:
        with self.starting() as fork_servers:
            for backend, fork_server in zip(self._backends.values(), fork_servers):
                self._admit(backend, fork_server)
        return self

    @contextmanager
    def starting(self) -> Iterator[list[ForkServer | str]]:
        """Imports the frameworks side by side, while the body runs. Enter the pool afterwards."""
        try:
            yield [backend.lacks() or self._fork_server(backend) for backend in self._backends.values()]
        except BaseException:
            self.__exit__()
            raise

    def _fork_server(self, backend: Backend) -> ForkServer | str:
        """Returns the backend's fork server, or why it cannot start."""
        key = runtime, _ = backend.preloaded_runtime, backend.name if self._for_timing else ""
        try:
            if key not in self._fork_servers:
                self._fork_servers[key] = ForkServer(runtime, self._for_timing)
        except OSError as error:
            return f"{runtime.python} cannot be run: {error.strerror}"
        return self._fork_servers[key]

    def _admit(self, backend: Backend, fork_server: ForkServer | str) -> None:
        try:
            if isinstance(fork_server, str):
                raise Absent(backend.name, fork_server)
            session = LiveSession(backend, fork_server, self._limits)
            if backend.accelerator and not self._for_timing:
                session.rivals = [other for other in self.sessions if other.backend.accelerator == backend.accelerator]
            _ = session.capabilities
        except Absent as absent:
            if self.required:
                raise
            self.absent[backend.name] = absent.reason
        else:
            self.sessions.append(session)
            for rival in session.rivals:
                rival.rivals.append(session)

    def __exit__(self, *_: object) -> None:
        for session in self.sessions:
            session.stop()
        for fork_server in self._fork_servers.values():
            fork_server.close()
        self._fork_servers.clear()

    def renew(self) -> None:
        """Replaces every process. Workers of one fork server share its memory layout, which can bias their timings."""
        self.__exit__()
        for session in self.sessions:
            fork_server = self._fork_server(session.backend)
            if isinstance(fork_server, str):
                raise Absent(session.name, fork_server)
            session.fork_server = fork_server
