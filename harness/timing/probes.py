"""Fixed tasks that involve no backend. When their times change, it is the machine that has changed."""

import hashlib
import statistics
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from opconform.adapters.hardware import cores


class Probes:
    def __init__(self) -> None:
        self._source, self._target = np.ones(2**20, np.float32), np.ones(2**20, np.float32)
        self._tasks = {"interpreter": self._interpret, "memory": self._copy, "all cores": self._hash_on_all_cores}
        self._times: dict[str, list[float]] = {name: [] for name in self._tasks}

    def _interpret(self) -> None:
        sorted({str(k): k for k in range(2000)})

    def _copy(self) -> None:
        np.copyto(self._target, self._source)

    def _hash_on_all_cores(self) -> None:
        with ThreadPoolExecutor(cores()) as pool:
            list(pool.map(hashlib.sha256, [self._source.data[: 2**18]] * cores()))

    def measure(self) -> None:
        for name, task in self._tasks.items():
            for _ in range(2):  # The first warms the caches.
                start = time.perf_counter()
                task()
                seconds = time.perf_counter() - start
            self._times[name].append(seconds)

    def take(self) -> dict[str, float]:
        """Returns each probe's typical time since the last call."""
        times, self._times = self._times, {name: [] for name in self._tasks}
        return {name: statistics.median(each) for name, each in times.items() if each}
