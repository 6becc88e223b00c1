"""Importing an adapter's class."""

from __future__ import annotations

import importlib
import importlib.util
import os
import sys
from typing import Any

from opconform.adapters.base import Adapter, Unavailable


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
