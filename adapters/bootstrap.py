"""Makes `opconform.adapters` importable in an interpreter that may not have opconform, and starts a fork server.

python bootstrap.py [MODULE | ADAPTER]...
"""

import importlib.util
import os
import sys
import types


def _install() -> None:
    here = os.path.dirname(__file__)
    # Python puts a script's folder first, where this package's modules would shadow others.
    sys.path[:] = [
        entry for entry in sys.path if os.path.realpath(entry) != os.path.dirname(os.path.realpath(__file__))
    ]
    if importlib.util.find_spec("opconform") is None:
        sys.modules["opconform"] = types.ModuleType("opconform")
        sys.modules["opconform"].__path__ = []
    found = importlib.util.spec_from_file_location("opconform.adapters", os.path.join(here, "__init__.py"))
    assert found and found.loader
    module = sys.modules[found.name] = importlib.util.module_from_spec(found)
    vars(importlib.import_module("opconform"))["adapters"] = module
    found.loader.exec_module(module)


if __name__ == "__main__":
    _install()
    importlib.import_module("opconform.adapters.worker.forkserver").main()
