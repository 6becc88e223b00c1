"""One call of an op, and a group of calls that share a signature."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from opconform.spec import Call, Inputs, Spec, load
from opconform.spec.call import arrays_of
from opconform.spec.dtypes import Array


@dataclass(frozen=True, slots=True, eq=False)
class Case:
    """The arguments that an adapter's `run` takes. `attrs` has every attribute, defaults included."""

    op: str
    inputs: Inputs
    attrs: Mapping[str, Any]

    @property
    def spec(self) -> Spec:
        return load(self.op)

    def call(self) -> Call:
        return Call(self.spec, self.inputs, self.attrs)

    def tensors(self, *roles: str) -> Iterator[tuple[str, Array]]:
        """Each tensor with the name of its input, for the inputs of the given roles, or all."""
        declared = self.spec.inputs
        for name, value in self.inputs.items():
            if not roles or declared[name].role in roles:
                for array in arrays_of(value):
                    yield name, array

    @property
    def size(self) -> int:
        """The number of elements in all the inputs that are not static."""
        return sum(array.size for _, array in self.tensors("data", "index", "shape"))

    def with_value(self, name: str, value: Any) -> "Case":
        """A copy with another value for one input or attribute."""
        if name in self.inputs:
            return Case(self.op, {**self.inputs, name: value}, self.attrs)
        return Case(self.op, self.inputs, {**self.attrs, name: value})

    def mapped(self, change: Callable[[Array], Array], roles: Collection[str], only: str = "") -> "Case":
        """A copy with `change` applied to each tensor of the inputs with these roles, or of `only` that input."""
        inputs = dict(self.inputs)
        for name, value in inputs.items():
            if self.spec.inputs[name].role in roles and only in ("", name):
                changed = [np.asarray(change(array)) for array in arrays_of(value)]
                inputs[name] = changed if isinstance(value, list) else changed[0]
        return Case(self.op, inputs, self.attrs)

    def rederived(self) -> "Case":
        """A copy whose derived inputs agree with the others again."""
        case = self
        for name, expression in self.spec.derived.items():
            old = case.value(name)
            if old.size and (call := case.call()).well_formed:
                case = case.with_value(name, np.asarray(expression(call.scope)).astype(old.dtype).reshape(old.shape))
        return case

    def value(self, name: str) -> Any:
        return self.inputs[name] if name in self.inputs else self.attrs[name]


@dataclass(frozen=True, slots=True)
class Group:
    """Cases with the same shapes, dtypes, attributes and static inputs, which a backend compiles once."""

    call: Call
    cases: list[Case]

    @classmethod
    def of(cls, *cases: Case) -> "Group":
        return cls(cases[0].call(), list(cases))
