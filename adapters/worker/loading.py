"""Importing an adapter's class."""

from __future__ import annotations

import functools
import importlib
import importlib.util
import os
import sys
from typing import Any

from opconform.adapters.base import Adapter, Unavailable


@functools.cache
def adapter_class(target: str) -> Any:
    """Returns the class that `module:Class` or `file.py:Class` names."""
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


def preload_adapter(target: str) -> bool:
    """Imports a user's adapter in a fork server, and returns whether the process can still be forked safely.

    It cannot if the import started a thread, or opened a device, a socket or a pipe.
    """
    before = _unforkable_state()
    try:
        adapter_class(target)
    except Exception:  # The worker's own import meets the same error, and reports it.
        return False
    return _unforkable_state() <= before


def _unforkable_state() -> set[str]:
    """Lists this process's threads, and the descriptors that are not regular files."""
    # Thread pools that know about forking, such as OpenBLAS's, stop here and so do not count.
    if (child := os.fork()) == 0:
        os._exit(0)
    os.waitpid(child, 0)
    descriptors = [f"/proc/self/fd/{number}" for number in os.listdir("/proc/self/fd")]
    special = [os.readlink(path) for path in descriptors if os.path.lexists(path) and not os.path.isfile(path)]
    return {*os.listdir("/proc/self/task"), *special}
