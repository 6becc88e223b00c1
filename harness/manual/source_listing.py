"""The source of a definition, with everything of ours that it reaches."""

import ast
import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from opconform.reports.html.manual import Listing


class _Statement(NamedTuple):
    text: str
    summary: str
    reads: list[tuple[str, str]]
    """Each global name, with the attribute that is taken of it, if any."""


@cache
def _statements(file: str) -> dict[str, _Statement]:
    """A file's definitions and assignments, by the names that they bind."""
    source = Path(file).read_bytes()
    lines, end = [line.decode("utf-8-sig", "replace") for line in source.splitlines()], 0
    found: dict[str, _Statement] = {}
    for node in ast.parse(source).body:
        start, end = end, node.end_lineno or end
        text = "\n".join(lines[start:end]).strip("\n")  # With the comments and decorators before it.
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names, summary = [node.name], (ast.get_docstring(node) or "").partition("\n\n")[0]
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            names, summary = [n.id for t in targets for n in ast.walk(t) if isinstance(n, ast.Name)], ""
        else:
            continue
        found |= dict.fromkeys(names, _Statement(text, summary, _reads(node)))
    return found


def _reads(statement: ast.AST) -> list[tuple[str, str]]:
    reads, bound = list[tuple[str, str]](), set[str]()
    for node in ast.walk(statement):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            reads.append((node.id, ""))
        elif isinstance(node, ast.Name):
            bound.add(node.id)
        elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            reads.append((node.value.id, node.attr))
        elif isinstance(node, ast.arg):
            bound.add(node.arg)
    return [read for read in dict.fromkeys(reads) if read[0] not in bound]


class Listings:
    def __init__(self) -> None:
        self.shared: dict[str, Listing] = {}
        """The listings of the helpers that the definitions so far use from other files."""

    def of(self, definition: Callable[..., Any], name: str) -> Listing:
        """`name` may be bound to a function of another name, or to one that a call made."""
        own = inspect.unwrap(definition)
        namespace = vars(inspect.getmodule(own)) if inspect.isclass(own) else own.__globals__
        file = inspect.getfile(own)
        statements = _statements(file)
        reached = [each for each in dict.fromkeys([name, own.__qualname__.partition(".")[0]]) if each in statements]
        for each in reached:
            names = dict.fromkeys(read for read, _ in statements[each].reads)
            reached += [read for read in names if read in statements and read not in reached]
        reads = [read for each in reached for read in statements[each].reads if read[0] not in statements]
        return Listing(
            name,
            "/".join(own.__module__.split(".")[1:]) + ".py" if _is_ours(own) else Path(file).name,
            next((statements[each].summary for each in reached), ""),
            "\n\n\n".join(dict.fromkeys(statements[each].text for each in reached)),
            self.keys(_looked_up(reads, namespace)),
        )

    def keys(self, things: Iterable[Any]) -> list[str]:
        """Adds opconform's own functions and classes among `things` to `shared`, and returns their keys."""
        ours = {
            f"{thing.__module__.removeprefix('opconform.')}.{thing.__name__}": thing
            for thing in filter(_is_ours, things)
        }
        for key, thing in ours.items():
            if key not in self.shared:
                self.shared[key] = self.of(thing, thing.__name__)
        return list(ours)


def _looked_up(reads: Iterable[tuple[str, str]], namespace: Mapping[str, Any]) -> Iterator[Any]:
    for name, attribute in reads:
        thing = namespace.get(name)
        yield getattr(thing, attribute, None) if inspect.ismodule(thing) else thing


def _is_ours(thing: Any) -> bool:
    """The classes of the spec, such as that of a tensor, are in every signature and would explain nothing."""
    if inspect.isclass(thing):
        return thing.__module__.startswith("opconform.reference.")
    return inspect.isfunction(inspect.unwrap(thing)) and str(thing.__module__).startswith(
        ("opconform.reference.", "opconform.spec.")
    )
