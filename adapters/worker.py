"""The worker's side of the conversation: it loads one adapter, and answers for each case as soon as it has run."""

from __future__ import annotations

import importlib
import importlib.util
import os
import sys
import time
import traceback
from typing import Any

import numpy as np

from opconform.adapters.base import Adapter, Fallback, Rejected, Unavailable, Unsupported
from opconform.adapters.wire import NAMES, Body, Channel, layout

_MAX_MESSAGE = 2000


def serve(channel: Channel) -> None:
    try:
        adapter = _start(channel)
        while adapter is not None:
            request, body = channel.receive()
            if "method" in request:
                channel.send({"value": getattr(adapter, request["method"])(*request["arguments"])})
            for group in request.get("groups", ()):
                for _ in range(group["count"]):
                    channel.send(*_run(adapter, group, body))
    except (EOFError, ConnectionError):
        return


def _start(channel: Channel) -> Adapter | None:
    request, _ = channel.receive()
    try:
        adapter: Adapter = adapter_class(request["adapter"])(**request["options"])
        about = {str(key): str(value) for key, value in adapter.describe().items()}
        flags = {"validates": bool(adapter.validates), "compiles": bool(adapter.compiles)}
    except Unavailable as error:
        channel.send({"absent": str(error)})
    except ModuleNotFoundError as error:
        channel.send({"absent": f"the Python module {error.name} is not installed"})
    except Exception:
        channel.send({"absent": f"its adapter failed to start:\n{_trace()}"})
    else:
        channel.send({"about": about, "traits": sorted(adapter.traits), **flags})
        return adapter
    return None


def adapter_class(target: str) -> Any:
    where, _, name = target.rpartition(":")
    if where.endswith(".py"):
        sys.path.insert(0, os.path.dirname(where))
        found = importlib.util.spec_from_file_location("opconform_user_adapter", where)
        assert found and found.loader
        module = sys.modules[found.name] = importlib.util.module_from_spec(found)
        found.loader.exec_module(module)
    else:
        module = importlib.import_module(where)
    adapter = getattr(module, name, None)
    if not (isinstance(adapter, type) and issubclass(adapter, Adapter)):
        raise Unavailable(f"{where} has no subclass of opconform.adapters.Adapter named {name}")
    return adapter


def _run(adapter: Adapter, group: dict[str, Any], body: Body) -> tuple[dict[str, Any], list[Any]]:
    originals, inputs = [], {}
    for name, is_list, layouts in group["inputs"]:
        pairs = [(array, array.copy()) for array in map(body.take, layouts)]
        originals += pairs
        inputs[name] = [copy for _, copy in pairs] if is_list else pairs[0][1]
    attrs = {name: list(value) if isinstance(value, list) else value for name, value in group["attrs"].items()}
    start = time.perf_counter()
    try:
        outputs = _arrays(adapter.run(group["op"], inputs, attrs))
    except (Rejected, Unsupported, Fallback) as error:
        status = (
            "rejected" if isinstance(error, Rejected) else "fallback" if isinstance(error, Fallback) else "unsupported"
        )
        return {"status": status, "message": str(error)[:_MAX_MESSAGE], "seconds": time.perf_counter() - start}, []
    except Exception:
        return {"status": "adapter-error", "message": _trace()}, []
    answer = {"status": "returned", "seconds": time.perf_counter() - start, "outputs": list(map(layout, outputs))}
    changed = {k: copy for k, (array, copy) in enumerate(originals) if array.tobytes() != copy.tobytes()}
    if changed:
        answer["changed"] = [[k, layout(copy)] for k, copy in changed.items()]
    return answer, [*outputs, *changed.values()]


def _arrays(result: Any) -> list[Any]:
    if not isinstance(result, list | tuple):
        raise TypeError(f"run must return a list of arrays, not {type(result).__name__}")
    arrays = [np.asarray(item) for item in result]
    for array in arrays:
        if array.dtype not in NAMES:
            raise TypeError(f"run returned an array of dtype {array.dtype}, which no op has")
    return arrays


def _trace() -> str:
    """The current exception, without this module's frames."""
    kind, error, trace = sys.exc_info()
    while trace and trace.tb_frame.f_code.co_filename == __file__:
        trace = trace.tb_next
    return "".join(traceback.format_exception(kind, error, trace))[-_MAX_MESSAGE:].rstrip()
