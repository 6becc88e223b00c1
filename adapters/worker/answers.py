"""Calling an adapter on one case, and putting what happened into a message."""

from __future__ import annotations

import os
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from typing import Any, Optional

import numpy as np

from opconform.adapters.base import Adapter, Attrs, DeviceError, Fallback, HostKernel, NoKernel, Rejected, Unsupported
from opconform.adapters.worker.wire import NAMES, Body, layout

Answer = tuple[dict[str, Any], list[Any]]
Arguments = tuple[str, dict[str, Any], Attrs]
"""The arguments of an adapter's `run`."""
Launches = Callable[[], Optional[int]]
NO_LAUNCH = "the launch counter did not move"
_MAX_MESSAGE = 1 << 16
"""The harness shortens a message much further, once it has masked the secrets in it."""
_STATUSES = {Rejected: "rejected", Unsupported: "unsupported", Fallback: "fallback", DeviceError: "crash"}


def arguments(group: dict[str, Any], body: Body) -> Arguments:
    """Reads the group's next case from a message. Its arrays are read-only."""
    inputs = {
        name: list(map(body.take, layouts)) if is_list else body.take(layouts[0])
        for name, is_list, layouts in group["inputs"]
    }
    attrs = Attrs({name: list(value) if isinstance(value, list) else value for name, value in group["attrs"].items()})
    attrs.defaulted = group["defaulted"]
    return group["op"], inputs, attrs


def copied(inputs: dict[str, Any]) -> dict[str, Any]:
    return {name: [a.copy() for a in v] if isinstance(v, list) else v.copy() for name, v in inputs.items()}


def flat(inputs: dict[str, Any]) -> list[Any]:
    return [array for value in inputs.values() for array in (value if isinstance(value, list) else [value])]


def run_group(adapter: Adapter, launches: Launches, cases: list[Arguments]) -> Iterator[Answer]:
    """Runs the cases of one signature, and yields an answer for each."""
    for k, (op, inputs, attrs) in enumerate(cases):
        handed = flat(fresh := copied(inputs))
        start = time.perf_counter()
        try:
            before = launches()
            answer, outputs = returned(adapter.run(op, fresh, attrs), before is not None and launches() == before)
        except NoKernel as error:
            yield from [(failed(error), [])] * (len(cases) - k)
            return
        except Exception as error:
            yield failed(error) | {"seconds": time.perf_counter() - start}, []
        else:
            answer["seconds"] = time.perf_counter() - start
            yield with_changes(answer, outputs, inputs, handed)


def with_changes(answer: dict[str, Any], outputs: list[Any], inputs: dict[str, Any], handed: list[Any]) -> Answer:
    """Adds the arrays that the adapter was handed and wrote to. What it did to their dict or list does not matter."""
    pairs = enumerate(zip(flat(inputs), handed))
    changed = {k: copy for k, (array, copy) in pairs if array.tobytes() != copy.tobytes()}
    if changed:
        answer["changed"] = [[k, layout(copy)] for k, copy in changed.items()]
    return answer, [*outputs, *changed.values()]


def returned(result: Any, idle: bool) -> Answer:
    """Turns a result into an answer. If the device was `idle`, it is a fallback unless the outputs are empty."""
    if not isinstance(result, (list, tuple)):
        raise TypeError(f"run must return a list of arrays, not {type(result).__name__}")
    arrays = [np.asarray(item) for item in result]
    for array in arrays:
        if array.dtype not in NAMES:
            raise TypeError(f"run returned an array of dtype {array.dtype}, which no op has")
        if idle and array.size:
            raise Fallback(NO_LAUNCH)
    answer: dict[str, Any] = {"status": "returned", "outputs": list(map(layout, arrays))}
    return (answer | {"idle": True} if idle else answer), arrays


def failed(error: Exception) -> dict[str, Any]:
    status = next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), None)
    if status is None:
        return {"status": "adapter-error", "message": trace()}
    message = f"the device failed: {error}" if status == "crash" else str(error)
    return {"status": status, "message": message[:_MAX_MESSAGE], "host": isinstance(error, HostKernel)}


def trace() -> str:
    """Returns the traceback of the current exception, without the worker's own frames."""
    kind, error, frames = sys.exc_info()
    while frames and os.path.dirname(frames.tb_frame.f_code.co_filename) == os.path.dirname(__file__):
        frames = frames.tb_next
    return "".join(traceback.format_exception(kind, error, frames))[-_MAX_MESSAGE:].rstrip()
