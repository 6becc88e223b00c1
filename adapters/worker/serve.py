"""The worker's side of the conversation: it loads one adapter, and answers for each case as soon as it has run."""

from __future__ import annotations

import ctypes
import os
import platform
from collections.abc import Collection

import numpy as np

from opconform.adapters.base import Adapter, Unavailable
from opconform.adapters.worker.answers import Launches, arguments, run_group, trace
from opconform.adapters.worker.heap import scramble_heap
from opconform.adapters.worker.joint import joins, run_jointly
from opconform.adapters.worker.loading import adapter_class
from opconform.adapters.worker.stopwatch import Stopwatch
from opconform.adapters.worker.wire import Channel


def serve(channel: Channel) -> None:
    try:
        if started := _start(channel):
            _answer(channel, *started)
    except (EOFError, ConnectionError):
        return


def _answer(channel: Channel, adapter: Adapter, launches: Launches) -> None:
    stopwatch = Stopwatch(adapter, launches)
    while True:
        request, body = channel.receive()
        if "method" in request:
            channel.send({"value": getattr(adapter, request["method"])(*request["arguments"])})
        elif "heap_fill" in request:
            scramble_heap(request["heap_fill"])
            channel.send({"status": "returned"})
        elif "load" in request:
            channel.send(*stopwatch.load(*arguments(request["load"], body)))
        elif "load_copy" in request:
            channel.send(*stopwatch.load_copy(body.take(request["load_copy"])))
        elif "sample" in request:
            channel.send(*stopwatch.sample(request["sample"]))
        else:
            groups = [[arguments(group, body) for _ in range(group["count"])] for group in request["groups"]]
            try:
                ready = run_jointly(adapter, {g: groups[g] for g in request["joint"]})
            except Exception:
                channel.send({"joined": False})
                return
            if request["joint"]:
                channel.send({"joined": True})
            for g, cases in enumerate(groups):
                for answer in ready.get(g) or run_group(adapter, launches, cases):
                    channel.send(*answer)


def _start(channel: Channel) -> tuple[Adapter, Launches] | None:
    request, _ = channel.receive()
    if request["heap_fill"]:
        scramble_heap(request["heap_fill"])
    try:
        adapter: Adapter = adapter_class(request["adapter"])(**request["options"])
        launches = _counter(*request["counter"]) if request["counter"] else adapter.launches
        hello = {
            "about": {str(key): str(value) for key, value in adapter.describe().items()},
            "machine": {"Python": platform.python_version(), "NumPy": np.__version__},
            "traits": _names(adapter.traits),
            "kernel_set": str(adapter.kernel_set),
            "validates": bool(adapter.validates),
            "compiles": bool(adapter.compiles),
            "joins": joins(adapter) and launches() is None,
            "precision": adapter.precision and str(adapter.precision).lower(),
            "accumulate": adapter.accumulate and str(adapter.accumulate).lower(),
            "algorithms": _names(adapter.algorithms),
            "counts_launches": launches() is not None,
            "files": list(map(os.fspath, adapter.files)),
            "pid": os.getpid(),
        }
    except Unavailable as error:
        channel.send({"absent": str(error)})
    except ModuleNotFoundError as error:
        channel.send({"absent": f"the Python module {error.name} is not installed"})
    except Exception:
        channel.send({"absent": f"its adapter failed to start:\n{trace()}"})
    else:
        channel.send(hello)
        return adapter, launches
    return None


def _names(given: Collection[str]) -> list[str]:
    return sorted(str(name).lower() for name in ([given] if isinstance(given, str) else given))


def _counter(library: str, symbol: str) -> Launches:
    """Reads a plugin's counter. Only a change matters, so the first four bytes serve whether it has 32 or 64 bits."""
    try:
        counter = ctypes.c_uint32.in_dll(ctypes.CDLL(library), symbol)
    except ValueError:
        raise Unavailable(f"{library} exports no launch counter named {symbol}") from None
    return lambda: counter.value
