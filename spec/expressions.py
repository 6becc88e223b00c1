"""The expression language: a checked subset of Python, compiled once to a function of the names it uses."""

import ast
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any

from opconform.spec.errors import BadInput, unknown
from opconform.spec.vocabulary import ATTRIBUTES, VOCABULARY

_SYNTAX = (
    *(ast.Constant, ast.Name, ast.Attribute, ast.Subscript, ast.Slice, ast.Call, ast.keyword, ast.Starred),
    *(ast.Tuple, ast.List, ast.ListComp, ast.GeneratorExp, ast.comprehension),
    *(ast.BoolOp, ast.BinOp, ast.UnaryOp, ast.Compare, ast.IfExp),
    *(ast.boolop, ast.operator, ast.unaryop, ast.cmpop, ast.expr_context),
)
_METADATA = frozenset({"shape", "ndim", "size", "dtype"})
MAX_LENGTH = 1000


@dataclass(frozen=True, slots=True)
class Expression:
    """A compiled expression. Calling it with a scope, which maps names to values, evaluates it."""

    text: str
    names: tuple[str, ...]
    """The names that it takes from its scope, in the order that `function` takes them."""
    function: Callable[..., Any]
    reads_values: frozenset[str]
    """Those of `names` that it uses for more than their shape or dtype: `y`, but not `x`, in `x.ndim + max(y)`."""

    def __call__(self, scope: Mapping[str, Any]) -> Any:
        return self.function(*map(scope.__getitem__, self.names))


def compile_expression(text: str, known: Collection[str], *place: str | int) -> Expression:
    """Compiles `text`, which may use the `known` names and the shared vocabulary."""
    text = " ".join(text.split())
    if len(text) > MAX_LENGTH:
        raise BadInput(f"longer than the limit of {MAX_LENGTH} characters; name its parts under `let`", *place)
    try:
        tree = ast.parse(text, mode="eval").body
    except SyntaxError as error:
        raise BadInput(f"not an expression ({error.msg}): {text}", *place) from None
    for node in ast.walk(tree):
        if not isinstance(node, _SYNTAX):
            raise BadInput(f"{type(node).__name__} is not part of the expression language: {text}", *place)
        if isinstance(node, ast.Attribute) and node.attr not in ATTRIBUTES:
            raise unknown("attribute", node.attr, ATTRIBUTES, *place)
    free = _free_names(tree)
    for name in sorted(free - {*known, *VOCABULARY}):
        raise unknown("name", name, [*known, *VOCABULARY], *place)
    names = tuple(sorted(name for name in free if name in known))
    function = eval(f"lambda {', '.join(names)}: ({ast.unparse(tree)})", {"__builtins__": {}, **VOCABULARY})
    return Expression(text, names, function, frozenset(_names_with_values_read(tree).intersection(names)))


def _names_with_values_read(node: ast.AST) -> set[str]:
    if isinstance(node, ast.Name):
        return {node.id}
    if isinstance(node, ast.Attribute) and node.attr in _METADATA and isinstance(node.value, ast.Name):
        return set()
    return {name for child in ast.iter_child_nodes(node) for name in _names_with_values_read(child)}


def _free_names(node: ast.AST) -> set[str]:
    if isinstance(node, ast.Name):
        return {node.id}
    if not isinstance(node, ast.ListComp | ast.GeneratorExp):
        return {name for child in ast.iter_child_nodes(node) for name in _free_names(child)}
    free = _free_names(node.elt)
    for clause in reversed(node.generators):
        free = free.union(*map(_free_names, clause.ifs)) - _free_names(clause.target) | _free_names(clause.iter)
    return free
