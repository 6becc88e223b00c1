"""Finding, selecting and loading spec files."""

import fnmatch
from collections.abc import Iterable
from functools import cache, reduce
from pathlib import Path
from typing import Any

from opconform.spec.document import read
from opconform.spec.errors import BadInput, unknown
from opconform.spec.model import Spec
from opconform.spec.schema import SpecFile

_HERE = Path(__file__).parent


@cache
def _paths() -> dict[str, Path]:
    return {path.stem: path for path in sorted(_HERE.glob("ops/*/*.yaml"))}


def add_folder(folder: Path) -> None:
    """Adds a folder's specs to the catalogue of this process, as a family with the folder's name."""
    found = sorted(path for path in folder.glob("*") if path.suffix.lower() in (".yaml", ".yml"))
    if not found:
        raise BadInput(f"{folder} is not a folder with specs in it")
    for path in found:
        taken = next((other for op, other in _paths().items() if op.lower() == path.stem.lower()), path)
        if taken != path:
            raise BadInput(f"{path}: there is already an op named {taken.stem}; choose another name")
        _paths()[path.stem] = path


def is_built_in(spec: Spec) -> bool:
    return spec.document.path.is_relative_to(_HERE)


def families() -> dict[str, list[str]]:
    """The names of the ops in each family."""
    grouped: dict[str, list[str]] = {}
    for op, path in _paths().items():
        grouped.setdefault(path.parent.name, []).append(op)
    return grouped


@cache
def selections() -> dict[str, list[str]]:
    """The named sets of ops that cut across families."""
    return dict(read(_HERE / "selections.yaml").value)


def select(patterns: Iterable[str] = ()) -> list[str]:
    """The ops that names, globs, families and selections stand for, in any letter case. No pattern selects all."""
    chosen, groups = set(), selections() | families()
    for pattern in [part.strip() for given in patterns for part in given.split(",")] or ["*"]:
        matched = [op for op in _paths() if fnmatch.fnmatchcase(op.lower(), pattern.lower())]
        matched += [op for name, ops in groups.items() if name.lower() == pattern.lower() for op in ops]
        if not matched:
            raise unknown("op or family", pattern, [*_paths(), *groups])
        chosen.update(matched)
    return [op for op in _paths() if op in chosen]


def op_named(name: str, *place: str | int) -> str:
    """The op's name in its proper letter case."""
    for op in [name] if name in _paths() else _paths():
        if op.lower() == name.lower():
            return op
    raise unknown("op", name, _paths(), *place)


@cache
def load(op: str) -> Spec:
    return load(op_named(op)) if op not in _paths() else load_file(_paths()[op])


def load_file(path: Path) -> Spec:
    document = read(path)
    with document.blame():
        file = SpecFile.model_validate(_with_template(document.value))
        if file.op != path.stem:
            raise BadInput(f"the file of {file.op} must be named {file.op}.yaml", "op")
        return Spec(file, document)


def _with_template(own: Any) -> Any:
    """A spec with the template, or the list of them, that its `like` names. Each adds to those before it."""
    if not isinstance(own, dict) or "like" not in own:
        return own
    own = dict(own)
    names = like if isinstance(like := own.pop("like"), list) else [like]
    return reduce(_extended, [*(_template(str(name).lower()) for name in names), own])


def _extended(base: dict[str, Any], more: dict[str, Any]) -> dict[str, Any]:
    """Sections are joined key by key. A key that is given again keeps its place, or is dropped if it is null."""
    shared = [key for key, value in more.items() if isinstance(value, dict) and isinstance(base.get(key), dict)]
    joined = {
        key: {
            name: value for name, value in (base[key] | more[key]).items() if value is not None or name not in base[key]
        }
        for key in shared
    }
    return base | more | joined


@cache
def _template(name: str) -> dict[str, Any]:
    paths = {path.stem: path for path in _HERE.glob("templates/*.yaml")}
    if name not in paths:
        raise unknown("template", name, sorted(paths), "like")
    return dict(_with_template(read(paths[name]).value))
