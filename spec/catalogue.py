"""Finding, selecting and loading spec files."""

import fnmatch
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from opconform.spec.document import read
from opconform.spec.errors import BadInput, unknown
from opconform.spec.model import Spec
from opconform.spec.schema import SpecFile
from opconform.spec.templating import with_templates

_HERE = Path(__file__).parent


@cache
def _paths() -> dict[str, Path]:
    return {path.stem: path for path in sorted(_HERE.glob("ops/*/[!_]*.yaml"))}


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
    """Returns whether the spec ships with the package, and is not one of a user's own."""
    return spec.document.path.is_relative_to(_HERE)


def families() -> dict[str, list[str]]:
    """Returns the names of the ops in each family."""
    grouped: dict[str, list[str]] = {}
    for op, path in _paths().items():
        grouped.setdefault(path.parent.name, []).append(op)
    return grouped


@cache
def selections() -> dict[str, list[str]]:
    """Returns the named sets of ops that cut across families, such as `founding`."""
    return dict(read(_HERE / "selections.yaml").value)


def select(patterns: Iterable[str] = ()) -> list[str]:
    """Returns the ops that match any of the names, globs, families or selections, ignoring case, or all by default."""
    chosen, groups = set(), selections() | families()
    for pattern in [part.strip() for given in patterns for part in given.split(",")] or ["*"]:
        matched = [op for op in _paths() if fnmatch.fnmatchcase(op.lower(), pattern.lower())]
        matched += [op for name, ops in groups.items() if name.lower() == pattern.lower() for op in ops]
        if not matched:
            raise unknown("op or family", pattern, [*_paths(), *groups])
        chosen.update(matched)
    return [op for op in _paths() if op in chosen]


def op_named(name: str, *place: str | int) -> str:
    """Returns the op's name in its proper letter case, or raises BadInput with the nearest name."""
    for op in [name] if name in _paths() else _paths():
        if op.lower() == name.lower():
            return op
    raise unknown("op", name, _paths(), *place)


@cache
def load(op: str) -> Spec:
    """Returns the spec of an op in the catalogue. The name may be in any letter case."""
    return load(op_named(op)) if op not in _paths() else load_file(_paths()[op])


def load_file(path: Path) -> Spec:
    """Reads and checks a spec file, which need not be in the catalogue."""
    document = with_templates(read(path))
    with document.blame():
        file = SpecFile.model_validate(document.value)
        if file.op != path.stem:
            raise BadInput(f"the file of {file.op} must be named {file.op}.yaml", "op")
        return Spec(file, document)
