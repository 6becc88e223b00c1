"""Timing a command from a cold start."""

import contextlib
import os
import subprocess
import sys
import threading
import time
from pathlib import Path


def timed(*arguments, cwd=None):
    """Runs Python. Gives its output, the seconds, and the MB of its largest process, workers included."""
    mark, peaks, ended = f"OPCONFORM_BENCHMARK={os.getpid()}", [0], threading.Event()

    def watch():
        while not ended.wait(0.5):
            for folder in Path("/proc").glob("[0-9]*"):
                with contextlib.suppress(OSError, IndexError):
                    if mark.encode() in (folder / "environ").read_bytes():
                        peaks.append(int((folder / "status").read_text().split("VmHWM:")[1].split()[0]) >> 10)

    threading.Thread(target=watch, daemon=True).start()
    environment, start = os.environ | dict([mark.split("=")]), time.perf_counter()
    done = subprocess.run(
        [sys.executable, *map(str, arguments)], capture_output=True, text=True, env=environment, cwd=cwd
    )
    seconds = time.perf_counter() - start
    ended.set()
    if done.returncode > 1 or "Traceback" in done.stderr:
        sys.exit(done.stdout[-1000:] + done.stderr[-3000:])
    return done.stdout, seconds, max(peaks)
