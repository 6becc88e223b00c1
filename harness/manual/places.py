"""Finding the files that hold an op's spec, reference, JAX lowering and NumPy version."""

import ast
import inspect
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from opconform import spec as spec_package
from opconform.reference import definition
from opconform.spec import Spec
from opconform.spec.catalogue import is_built_in

ROOT = Path(spec_package.__file__).resolve().parents[1]
"""The repository, or the installed package, which has the same folders but for tests/."""

CODE_FOLDERS = {"reference": "reference/ops", "lowering": "adapters/lowerings", "numpy": "tests/backends/numpy_ops"}


def places(spec: Spec) -> dict[str, list[Path]]:
    """Returns the files that define the op, by their role.

    The paths of a built-in op are relative to the repository. The sources are parsed and not imported, so that JAX
    need not start.
    """
    if not is_built_in(spec):
        return {"spec": [spec.document.path], "reference": [Path(inspect.getfile(definition(spec.op)))]}
    found = {"spec": sorted(ROOT.glob(f"spec/ops/*/{spec.op}.yaml"))}
    for role, folder in CODE_FOLDERS.items():
        if (ROOT / folder).is_dir():
            found[role] = _definitions(ROOT / folder).get(spec.op, [])
    return {role: [path.relative_to(ROOT) for path in paths] for role, paths in found.items()}


@cache
def _definitions(folder: Path) -> dict[str, list[Path]]:
    """Returns the file of every definition of each name under a folder. An import is not a definition."""
    found: dict[str, list[Path]] = {}
    for path in sorted(folder.rglob("*.py")):
        for name in _defined_names(ast.parse(path.read_bytes())):
            found.setdefault(name, []).append(path)
    return found


def _defined_names(module: ast.Module) -> Iterator[str]:
    for statement in module.body:
        if isinstance(statement, ast.FunctionDef):
            yield statement.name
        elif isinstance(statement, ast.Assign):
            nodes = (node for target in statement.targets for node in ast.walk(target))
            yield from (node.id for node in nodes if isinstance(node, ast.Name))
