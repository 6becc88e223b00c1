"""A spec applied to inputs and attributes: which constraint they break, and what the outputs look like."""

import itertools
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from opconform.spec.dtypes import DTYPES, Array, DType, dtype_of
from opconform.spec.errors import BadInput, unknown
from opconform.spec.functions.basics import broadcasts
from opconform.spec.model import Constraint, Spec
from opconform.spec.schema import Input
from opconform.spec.tensor import Tensor

Inputs = Mapping[str, Array | list[Array]]


class OutputType(NamedTuple):
    name: str
    dtype: DType
    shape: tuple[int | None, ...]
    """None stands for a size that depends on the data."""


def arrays_of(value: Array | list[Array]) -> list[Array]:
    return value if isinstance(value, list) else [value]


class Scope(dict[str, Any]):
    """The names that expressions and the reference use. Those under `let` are computed on first use."""

    __slots__ = ("spec",)
    spec: Spec

    def __missing__(self, name: str) -> Any:
        value = self[name] = self.spec.let[name](self)
        return value


class Call:
    """One signature of an op. `scope_for` gives the scope of another case with the same signature."""

    def __init__(self, spec: Spec, inputs: Inputs, attrs: Mapping[str, Any]) -> None:
        self.spec = spec
        self.types = _types(spec, inputs, attrs)
        self.scope = Scope(attrs, **self.types)
        self.scope.spec = spec
        for name, declared in spec.inputs.items():
            self.scope[name] = _bound(declared, inputs[name])
            self.scope[f"{name}_shapes"] = [array.shape for array in arrays_of(inputs[name])]

    @cached_property
    def broken(self) -> Constraint | None:
        """The first constraint that fails. A leniency counts only if nothing else does."""
        lenient = None
        for constraint in self.spec.constraints:
            if not constraint.rule(self.scope):
                if constraint.otherwise != "lenient":
                    return constraint
                lenient = lenient or constraint
        return lenient

    @property
    def well_formed(self) -> bool:
        """Whether the call has a natural result, given suitable data."""
        return self.broken is None or self.broken.otherwise == "lenient"

    @cached_property
    def is_elementwise(self) -> bool:
        """Whether the op is, and broadcasting pairs the elements of these inputs."""
        return self.spec.file.elementwise and broadcasts(*(self.scope[name].shape for name in self.spec.inputs))

    @cached_property
    def preconditions(self) -> list[Constraint]:
        """Those that apply to this signature."""
        if not self.well_formed:
            return []
        return [rule for rule in self.spec.preconditions if rule.when is None or rule.when(self.scope)]

    @cached_property
    def outputs(self) -> list[OutputType]:
        """The flat list of outputs of a well-formed call."""
        return [
            OutputType(f"{output.name}[{k}]" if output.is_list else output.name, dtype, tuple(shape))
            for output in self.spec.outputs
            for dtypes in [output.dtypes(self.scope) if output.dtypes else itertools.repeat(self.dtype(output.type))]
            for k, (shape, dtype) in enumerate(zip(output.shapes(self.scope), dtypes))
        ]

    @cached_property
    def terms(self) -> int:
        """How many input elements go into one output element."""
        return max(1, int(self.spec.terms(self.scope)))

    @property
    def allocates(self) -> int:
        """How many elements the operands ask for, even of a backend that overlooks a broken constraint."""
        return int(self.spec.allocates(self.scope))

    def dtype(self, type_name: str) -> DType:
        return self.types.get(type_name) or DTYPES[type_name]

    def scope_for(self, inputs: Inputs) -> Scope:
        scope = Scope(self.scope)
        scope.spec = self.spec
        for name, declared in self.spec.inputs.items():
            if declared.role != "static":
                scope[name] = _bound(declared, inputs[name])
        return scope

    def unmet(self, scope: Scope) -> Iterator[Constraint]:
        """The preconditions that the data in `scope` break."""
        for precondition in self.preconditions:
            if precondition.each:
                name, holds = self._element_test(precondition)
                if not all(map(holds, scope[name])):
                    yield precondition
            elif not precondition.rule(scope):
                yield precondition

    def first_broken(self, scope: Scope) -> Constraint | None:
        """The constraint or precondition that classifies the case, or None if it is valid."""
        return next(self.unmet(scope), self.broken) if self.preconditions else self.broken

    def element_tests(self) -> list[tuple[str, Callable[[Any], bool]]]:
        return [self._element_test(precondition) for precondition in self.preconditions if precondition.each]

    def _element_test(self, precondition: Constraint) -> tuple[str, Callable[[Any], bool]]:
        """The input that an `each` rule is about, and the rule as a function of one of its elements."""
        names, rule = precondition.rule.names, precondition.rule.function
        at = next(k for k, name in enumerate(names) if name in self.spec.inputs)
        before, after = [self.scope[name] for name in names[:at]], [self.scope[name] for name in names[at + 1 :]]
        return names[at], rule if len(names) == 1 else lambda element: rule(*before, element, *after)


def complete_attrs(spec: Spec, attrs: Mapping[str, Any]) -> dict[str, Any]:
    """Checked attributes, in the spec's order and with its defaults."""
    given = spec.defaults | {name: spec.attr_value(name, value) for name, value in attrs.items()}
    for name in spec.attrs:
        if name not in given:
            raise BadInput(f"{spec.op} needs the attribute {name}", "attrs")
    return {name: given[name] for name in spec.attrs}


def _bound(declared: Input, value: Array | list[Array]) -> Any:
    """Static scalars and vectors are Python values; any other input is a Tensor."""
    if isinstance(value, list):
        return [_bound(declared, array) for array in value]
    if declared.role != "static" or declared.form == "tensor":
        return Tensor(value)
    if declared.form == "scalar" and value.size == 1:
        return value.item()
    return tuple(value.ravel().tolist())


def _types(spec: Spec, inputs: Inputs, attrs: Mapping[str, Any]) -> dict[str, DType]:
    for name in inputs:
        if name not in spec.inputs:
            raise unknown(f"input of {spec.op}", name, spec.inputs, "inputs", name)
    types: dict[str, DType] = {}
    for name, declared in spec.inputs.items():
        if name not in inputs:
            raise BadInput(f"{spec.op} needs the input {name}", "inputs")
        arrays = arrays_of(inputs[name])
        if isinstance(inputs[name], list) != bool(declared.at_least) or not arrays:
            expected = "a list of one tensor or more" if declared.at_least else "one tensor, not a list"
            raise BadInput(f"expected {expected}", "inputs", name)
        for dtype in map(dtype_of, arrays):
            _require(spec, declared.type, dtype, "inputs", name)
            first = types.setdefault(declared.type, dtype)
            if first is not dtype and not declared.mixed:
                cause = f"{dtype} differs from the {first} before it; both are of type {declared.type}"
                raise BadInput(cause, "inputs", name)
    for name in spec.types:
        if name in attrs:
            types[name] = DTYPES[attrs[name]]
            _require(spec, name, types[name], "attrs", name)
    return {name: types[name] for name in spec.types}


def _require(spec: Spec, type_name: str, dtype: DType, *place: str) -> None:
    allowed = spec.types.get(type_name) or (DTYPES[type_name],)
    if dtype not in allowed:
        raise BadInput(f"{spec.op} does not take {dtype} here; it takes {', '.join(map(str, allowed))}", *place)
