"""The configuration file: a vendor's backends and ops. docs/vendors.md explains the keys."""

import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import entry_points
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, JsonValue

from opconform.backends.backend import BUILT_IN, FRAMEWORKS, Backend, backend_named, runtime_for
from opconform.backends.claims import NotClaimed
from opconform.backends.fields import Accumulation, Algorithms, Precision, Words, one_of
from opconform.cases import Case, read_cases
from opconform.spec import BadInput
from opconform.spec.accuracy import Declared
from opconform.spec.catalogue import add_folder
from opconform.spec.document import read
from opconform.spec.errors import unknown
from opconform.spec.schema import Names, Strict

DEFAULT = Path("opconform.yaml")


class _Backend(Strict):
    adapter: str = "tensorflow"
    device: str | None = Field(None, pattern=r"^[A-Za-z]\w*(:\d{1,4})?$")
    mode: Annotated[str, one_of("mode", ["eager", "graph", "xla"])] | None = None
    python: str | None = None
    environment: dict[Annotated[str, Field(pattern=r"^[^=\x00]+$")], Annotated[str, Field(pattern=r"^[^\x00]*$")]] = {}
    report_environment: Words = []
    plugin: str | None = None
    op_libraries: Names = []
    launch_counter: str | None = None
    precision: Precision | None = None
    algorithms: Algorithms = []
    accumulate: Accumulation | None = None
    not_claimed: NotClaimed = NotClaimed()
    options: dict[str, JsonValue] = {}


class _Contents(Strict):
    format: Literal[1]
    ops: Annotated[Names, BeforeValidator(lambda value: value or [])] = []
    backends: Annotated[dict[str, Any], BeforeValidator(lambda value: value or {})] = {}


@dataclass(frozen=True, slots=True, eq=False)
class Config:
    backends: Sequence[Backend] = ()
    op_folders: Sequence[Path] = ()

    def chosen(self, names: Sequence[str] | None, folder: Path = Path()) -> list[Backend]:
        """Returns the named backends, or else the file's. An empty list stands for all that are present."""
        return [backend_named(name, folder, self.backends) for name in names] if names else list(self.backends)

    def pinned(self) -> list[Case]:
        folders = [folder / "cases" for folder in self.op_folders]
        return [case for folder in folders if any(folder.glob("*")) for case in read_cases(folder)]


_NONE = Config()


def read_config(path: Path | None = None) -> Config:
    """Also adds the file's ops to the catalogue. With no path, the working folder's file serves if it has one."""
    if path is None and not DEFAULT.exists():
        return _NONE
    document = read(path or DEFAULT)
    base, backends = document.path.parent, dict[str, Backend]()
    with document.blame():
        contents = _Contents.model_validate({"format": 1} if document.value is None else document.value)
    folders = [Path(_located(base, folder)) for folder in contents.ops]
    with document.blame("ops"):
        for folder in folders:
            add_folder(folder)
    for name, given in contents.backends.items():
        with document.blame("backends", name):
            if name.lower() in BUILT_IN or name.lower() in backends:
                raise BadInput("another backend has this name; choose a new one")
            if isinstance(given, dict) and isinstance(variables := given.get("environment"), dict):
                # `010`, `1.10` and `true` are text here.
                typed = {key: document.spellings.get(("backends", name, "environment", key)) for key in variables}
                variables.update(
                    {key: text for key, text in typed.items() if text is not None and text.lower() not in ("null", "~")}
                )
            backends[name.lower()] = _backend(name, _Backend.model_validate(given or {}), base)
    return Config(list(backends.values()), folders)


def _located(base: Path, path: str) -> str:
    """Makes a path absolute without following links, since a virtual environment's interpreter is a link."""
    return os.path.abspath(base / os.path.expanduser(path))


def _backend(name: str, given: _Backend, base: Path) -> Backend:
    framework = given.adapter.lower()
    if given.launch_counter and not given.plugin:
        raise BadInput("it names a variable in the plugin, so give `plugin` too", "launch_counter")
    if given.plugin and not given.device and framework in FRAMEWORKS:
        raise BadInput("give the `device` that the plugin registers, or CPU if it only replaces kernels", "plugin")
    if framework == "jax" and (given.mode or given.op_libraries):
        raise BadInput("this key is for TensorFlow", "mode" if given.mode else "op_libraries")
    options = {
        "device": given.device,
        "mode": given.mode,
        "plugin": given.plugin and _located(base, given.plugin),
        "op_libraries": [_located(base, library) for library in given.op_libraries],
        "precision": given.precision if framework in FRAMEWORKS else None,
    }
    python = given.python or sys.executable
    return Backend(
        name,
        FRAMEWORKS[framework][0] if framework in FRAMEWORKS else _adapter(given.adapter, base),
        {key: value for key, value in options.items() if value} | given.options,
        runtime_for(
            framework, given.device or "", given.environment, _located(base, python) if "/" in python else python
        ),
        given.launch_counter,
        Declared(given.precision, frozenset(given.algorithms), given.accumulate),
        given.not_claimed,
        given.report_environment,
        [variable for variable in given.environment if variable not in given.report_environment],
        list(given.options),
    )


def _adapter(name: str, base: Path) -> str:
    where, colon, class_name = name.rpartition(":")
    if colon:
        return f"{_located(base, where)}:{class_name}" if where.endswith(".py") else name
    if name.endswith(".py"):
        raise BadInput(f"name the adapter's class too, as in {name}:MyAdapter", "adapter")
    installed = {entry.name: entry.value for entry in entry_points(group="opconform.adapters")}
    if name not in installed:
        raise unknown("adapter", name, [*FRAMEWORKS, *installed], "adapter")
    return installed[name]
