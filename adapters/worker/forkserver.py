"""A process that imports a framework once, and then forks a worker whenever the harness asks.

The import takes seconds and a fork a fraction of one, so a crash is cheap and every job shares the import. Nothing
here starts a device runtime or a thread, neither of which survives a fork.

The arguments name the modules, or the adapter, to import. Standard input is a socket. Each request carries three
descriptors: the worker's channel, a control socket and its log.
"""

from __future__ import annotations

import contextlib
import gc
import importlib
import os
import select
import signal
import socket
import struct
import sys
import threading
import traceback
from collections.abc import Callable
from typing import NoReturn

from opconform.adapters.worker.loading import preload_adapter
from opconform.adapters.worker.serve import serve
from opconform.adapters.worker.wire import Channel

REQUEST = struct.Struct("<Q")
"""The most memory that the worker may hold, in bytes."""
OUT_OF_MEMORY = "was stopped for holding more than"


def main() -> NoReturn:
    script, folder, environment = sys.argv[0], os.getcwd(), dict(os.environ)
    requests = socket.socket(fileno=os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    for name in sys.argv[1:]:
        if ":" not in name:
            with contextlib.suppress(Exception):  # The adapter's own import meets the same error, and reports it.
                importlib.import_module(name)
        elif not preload_adapter(name):  # Start again without it, so that each worker imports it by itself.
            os.dup2(requests.fileno(), 0)
            os.chdir(folder)
            os.execve(sys.executable, [sys.executable, "-u", script], environment)
    gc.freeze()
    gc.set_threshold(20_000)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while True:
        request, descriptors, _, _ = socket.recv_fds(requests, REQUEST.size, 3)
        if not request:
            os._exit(0)
        if os.fork() == 0:
            requests.close()
            _then_exit(_supervise, *descriptors, *REQUEST.unpack(request))
        for descriptor in descriptors:
            os.close(descriptor)


def _then_exit(function: Callable[..., None], *arguments: int) -> NoReturn:
    try:
        function(*arguments)
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


def _supervise(channel: int, control: int, log: int, memory_limit: int) -> None:
    """Runs a worker until it ends or the harness closes `control`, and says there how it ended."""
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    pid = os.fork()
    if pid == 0:
        os.close(control)
        _then_exit(_work, channel, log)
    os.close(channel)
    reasons: list[str] = []

    def kill() -> None:
        for target in (pid, -pid):
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.kill(target, signal.SIGKILL)

    def watch() -> None:
        while not select.select([control], [], [], 0.05)[0]:
            if _resident_bytes(pid) > memory_limit:
                reasons.append(f"{OUT_OF_MEMORY} {memory_limit >> 20} MiB of memory")
                break
        kill()

    threading.Thread(target=watch, daemon=True).start()
    code = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(pid, signal.SIGKILL)  # Whatever the adapter started.
    reasons.append(f"died of signal {-code} ({signal.strsignal(-code)})" if code < 0 else f"exited with status {code}")
    with contextlib.suppress(BrokenPipeError):
        os.write(control, reasons[0].encode())


def _work(channel: int, log: int) -> None:
    os.setpgid(0, 0)
    os.set_inheritable(channel, False)
    os.dup2(log, 1)
    os.dup2(log, 2)
    serve(Channel(socket.socket(fileno=channel)))


def _resident_bytes(pid: int) -> int:
    try:
        with open(f"/proc/{pid}/statm") as statm:
            return int(statm.read().split()[1]) * os.sysconf("SC_PAGESIZE")
    except OSError:
        return 0
