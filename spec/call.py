"""A spec applied to one set of inputs and attributes: the rule that they break, and the types of the outputs."""

import itertools
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from opconform.spec.dtypes import DTYPES, Array, DType, dtype_of
from opconform.spec.errors import BadInput, unknown
from opconform.spec.functions.shapes import broadcasts
from opconform.spec.model import Constraint, Spec
from opconform.spec.schema import Input
from opconform.spec.tensor import Tensor

Inputs = Mapping[str, Array | list[Array]]


class OutputType(NamedTuple):
    """The name, dtype and shape of one output tensor."""

    name: str
    dtype: DType
    shape: tuple[int | None, ...]
    """None stands for a size that depends on the data."""


def arrays_of(value: Array | list[Array]) -> list[Array]:
    """Returns the arrays of an input as a list, whether the input is a list or a single tensor."""
    return value if isinstance(value, list) else [value]


class Scope(dict[str, Any]):
    """The names that expressions and the reference use. Those under `let` are computed on first use."""

    __slots__ = ("spec",)
    spec: Spec

    def __missing__(self, name: str) -> Any:
        value = self[name] = self.spec.let[name](self)
        return value


class Call:
    """One signature of an op: its attributes, its static inputs, and the dtypes and shapes of its other inputs.

    `scope` holds the data that the call was made from. `scope_for` gives the scope of another case with the same
    signature.
    """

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
        """The first constraint that fails, or None. A lenient one is returned only if no other kind fails."""
        lenient = None
        for constraint in self.spec.constraints:
            if not constraint.rule(self.scope):
                if constraint.otherwise != "lenient":
                    return constraint
                lenient = lenient or constraint
        return lenient

    @property
    def well_formed(self) -> bool:
        """Whether the call has a defined result for suitable data: it breaks no constraint, or only lenient ones."""
        return self.broken is None or self.broken.otherwise == "lenient"

    @cached_property
    def is_elementwise(self) -> bool:
        """Whether the op is elementwise and the shapes of this call's inputs broadcast together."""
        return self.spec.file.elementwise and broadcasts(*(self.scope[name].shape for name in self.spec.inputs))

    @cached_property
    def preconditions(self) -> list[Constraint]:
        """The preconditions that apply to this signature. A call that is not well formed has none."""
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
        """How many elements a backend might allocate for this call, even if it overlooks a broken constraint."""
        return int(self.spec.allocates(self.scope))

    def dtype(self, type_name: str) -> DType:
        """Returns the dtype that a type variable has in this call, or the dtype with this name."""
        return self.types.get(type_name) or DTYPES[type_name]

    def scope_for(self, inputs: Inputs) -> Scope:
        """Returns the scope of another case with this signature.

        The `let` values that depend only on the signature are shared, and those that depend on data are computed again.
        """
        scope = Scope(self.scope)
        scope.spec = self.spec
        for name in self.spec.data_lets:
            scope.pop(name, None)
        for name, declared in self.spec.inputs.items():
            if declared.role != "static":
                scope[name] = _bound(declared, inputs[name])
        return scope

    def unmet(self, scope: Scope) -> Iterator[Constraint]:
        """Yields the preconditions that the data in `scope` break."""
        for precondition in self.preconditions:
            if precondition.each:
                name, holds = self._element_test(precondition)
                if not all(map(holds, scope[name])):
                    yield precondition
            elif not precondition.rule(scope):
                yield precondition

    def first_broken(self, scope: Scope) -> Constraint | None:
        """Returns the constraint or precondition that classifies the case, or None if the case is valid."""
        return next(self.unmet(scope), self.broken) if self.preconditions else self.broken

    def element_tests(self) -> list[tuple[str, Callable[[Any], bool]]]:
        """Returns, for each precondition marked `each`, the name of its input and a test of one element."""
        return [self._element_test(precondition) for precondition in self.preconditions if precondition.each]

    def _element_test(self, precondition: Constraint) -> tuple[str, Callable[[Any], bool]]:
        """The input that an `each` rule is about, and the rule as a function of one of its elements."""
        names, rule = precondition.rule.names, precondition.rule.function
        at = next(k for k, name in enumerate(names) if name in self.spec.inputs)
        before, after = [self.scope[name] for name in names[:at]], [self.scope[name] for name in names[at + 1 :]]
        return names[at], rule if len(names) == 1 else lambda element: rule(*before, element, *after)


def complete_attrs(spec: Spec, attrs: Mapping[str, Any]) -> dict[str, Any]:
    """Checks the attributes, and returns them in the spec's order with its defaults filled in."""
    given = spec.defaults | {name: spec.attr_value(name, value) for name, value in attrs.items()}
    for name in spec.attrs:
        if name not in given:
            raise BadInput(f"{spec.op} needs the attribute {name}", "attrs")
    return {name: given[name] for name in spec.attrs}


def _bound(declared: Input, value: Array | list[Array]) -> Any:
    """Returns an input as expressions see it: a static scalar is a number, a static vector a tuple, others a Tensor."""
    if isinstance(value, list):
        return [_bound(declared, array) for array in value]
    if declared.role != "static" or declared.form == "tensor":
        return Tensor(value)
    if declared.form == "scalar" and value.size == 1:
        return value.item()
    return tuple(value.ravel().tolist())


def _types(spec: Spec, inputs: Inputs, attrs: Mapping[str, Any]) -> dict[str, DType]:
    """Returns the dtype of each type variable, or raises BadInput if the inputs do not fit the op's signature."""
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
