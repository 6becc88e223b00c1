"""The worker's side of `bench`: it holds one case on the device, and times calls of it."""

from __future__ import annotations

import gc
import os
import statistics
from collections.abc import Callable
from time import perf_counter
from typing import Any

from opconform.adapters.base import Adapter, Attrs, Fallback, Stages
from opconform.adapters.worker.answers import NO_LAUNCH, Answer, Launches, copied, failed, returned


class Stopwatch:
    def __init__(self, adapter: Adapter, launches: Launches) -> None:
        self._adapter, self._launches = adapter, launches
        self._placed: Any = None

    def load(self, op: str, inputs: dict[str, Any], attrs: Attrs) -> Answer:
        """Answers with the outputs of a call in the steady state, and the time of each stage."""
        whole = Stages(lambda: copied(inputs), lambda fresh: self._adapter.run(op, fresh, attrs), lambda out: out)
        return self._load(lambda: self._adapter.stages(op, copied(inputs), attrs), whole, True)

    def load_copy(self, array: Any) -> Answer:
        on_host = Stages(array.copy, lambda placed: [placed.copy()], list)
        return self._load(lambda: self._adapter.copy_stages(array.copy()), on_host, False)

    def _load(self, own: Callable[[], Stages | None], default: Stages, counted: bool) -> Answer:
        self._placed = None
        try:
            stages, preparing = _timed(own)
            self._stages = upload, call, download = stages or default
            self._counted, self._always_fresh = counted, counted and stages is None
            _, first = _timed(call, upload())
            self._placed, uploading = _timed(upload)
            before = self._launches()
            result, second = _timed(call, self._placed)
            idle = self._was_idle(before)
            outputs, downloading = _timed(download, result)
            answer, arrays = returned(outputs, idle)
        except Exception as error:
            return failed(error), []
        times = {"first": preparing + first} | ({"upload": uploading, "download": downloading} if stages else {})
        return answer | {"seconds": second, "times": times}, arrays

    def sample(self, request: dict[str, Any]) -> Answer:
        """The median time of a burst of calls. The first of them wakes threads and caches, and does not count."""
        upload, call, _ = self._stages
        times = []
        _start_on_core(request["turn"])
        gc.disable()
        try:
            for _ in range(request["calls"] + 1):
                placed = upload() if request["fresh"] or self._always_fresh else self._placed
                before = self._launches()
                times.append(_timed(call, placed)[1])
                if self._was_idle(before):
                    raise Fallback(NO_LAUNCH)
        except Exception as error:
            return failed(error), []
        finally:
            gc.enable()
        return {"status": "timed", "seconds": statistics.median(times[1:])}, []

    def _was_idle(self, before: int | None) -> bool:
        return self._counted and before is not None and self._launches() == before


def _start_on_core(turn: int) -> None:
    """Moves this thread to the next core. The core can change a time by half, and Linux would not move it."""
    if hasattr(os, "sched_setaffinity"):
        allowed = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, [allowed[turn % len(allowed)]])
        os.sched_setaffinity(0, allowed)


def _timed(function: Callable[..., Any], *arguments: Any) -> tuple[Any, float]:
    start = perf_counter()
    result = function(*arguments)
    return result, perf_counter() - start
