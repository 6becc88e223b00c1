"""Finding the function that defines an op."""

import importlib
import inspect
import pkgutil
import runpy
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from opconform.reference import ops
from opconform.spec import BadInput, Spec, load
from opconform.spec.catalogue import is_built_in


def definition(op: str) -> Callable[..., Any]:
    """Returns the function that defines an op."""
    return definition_of(load(op))[0]


@cache
def definition_of(spec: Spec) -> tuple[Callable[..., Any], tuple[str, ...]]:
    """Returns the function that defines a spec's op, and the names of its parameters."""
    for names in _namespaces(spec):
        if inspect.isfunction(function := names.get(spec.op)):
            return function, tuple(inspect.signature(function).parameters)
    where = (
        f"under reference/ops/{spec.family}/" if is_built_in(spec) else f"to a .py file in {spec.document.path.parent}"
    )
    raise BadInput(f"{spec.op} has no definition; add a function named {spec.op} {where}")


def _namespaces(spec: Spec) -> Iterator[Mapping[str, Any]]:
    """Yields the globals of each module that may define the op: those of its family, or those beside a user's spec."""
    if not is_built_in(spec):
        for path in sorted(spec.document.path.parent.glob("*.py")):
            if f"def {spec.op}(".encode() in path.read_bytes():  # The folder's other scripts are not ours to run.
                yield _run(str(path))
        return
    folders = [str(Path(root, spec.family)) for root in ops.__path__]
    for found in pkgutil.iter_modules(folders, f"{ops.__name__}.{spec.family}."):
        yield vars(importlib.import_module(found.name))


@cache
def _run(path: str) -> Mapping[str, Any]:
    try:
        return runpy.run_path(path)
    except Exception as error:
        raise BadInput(f"{path}: cannot be imported: {type(error).__name__}: {error}") from None
