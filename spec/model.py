"""A spec with its names resolved and its expressions compiled."""

import keyword
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field, FiniteFloat, TypeAdapter, ValidationError

from opconform.spec import schema
from opconform.spec.accuracy import ACCURACY, Basis
from opconform.spec.document import Document
from opconform.spec.dtypes import DTYPES, DType, dtype_named, expand
from opconform.spec.errors import BadInput, unknown
from opconform.spec.expressions import Expression, compile_expression

_Int64 = Annotated[int, Field(ge=-(2**63), lt=2**63)]
_ATTR_TYPES: dict[str, TypeAdapter[Any]] = {
    "bool": TypeAdapter(bool),
    "int": TypeAdapter(_Int64),
    "float": TypeAdapter(FiniteFloat),
    "string": TypeAdapter(str),
    "dtype": TypeAdapter(str),
    "ints": TypeAdapter(list[_Int64]),
    "floats": TypeAdapter(list[FiniteFloat]),
    "shape": TypeAdapter(list[Annotated[_Int64, Field(ge=-1)]]),
}


@dataclass(frozen=True, slots=True, eq=False)
class Constraint:
    """A named condition on a call, and what a backend may do when it does not hold."""

    name: str
    says: str
    basis: Basis
    otherwise: Literal["reject", "lenient", "undefined"]
    rule: Expression
    each: bool = False
    """The rule tests one element of an input, and is applied to every element."""
    when: Expression | None = None
    error_with: str | None = None
    """A backend with this trait must reject input that breaks the rule. For other backends the result is undefined."""
    needs_check: bool = False
    """The lenient result may not fit its dtype, so only a backend that validates its input can be judged on it."""


@dataclass(frozen=True, slots=True)
class Output:
    """One declared output, which is a tensor or a list of tensors."""

    name: str
    type: str
    shapes: Expression
    is_list: bool
    aliases: str | None
    dtypes: Expression | None


class Spec:
    """The specification of one op.

    Its `constraints` read shapes, attributes and static inputs, and its `preconditions` read the data.
    """

    def __init__(self, file: schema.SpecFile, document: Document) -> None:
        self.file, self.document = file, document
        self.op, self.family = file.op, document.path.parent.name
        self.inputs, self.attrs = file.inputs, file.attrs
        self._check_names()
        if file.accuracy not in ACCURACY:
            raise unknown("accuracy class", file.accuracy, ACCURACY, "accuracy")
        self.accuracy = ACCURACY[file.accuracy]
        self.types: dict[str, tuple[DType, ...]] = {
            **{name: expand(names, "types", name) for name, names in file.types.items()},
            **{
                name: expand(attr.values or ["all"], "attrs", name)
                for name, attr in self.attrs.items()
                if attr.type == "dtype"
            },
        }
        self._check_types()
        self.defaults = {
            name: self.attr_value(name, attr.default) for name, attr in self.attrs.items() if attr.default is not None
        }
        self._known = [*self.types, *self.inputs, *self.attrs]
        self.let: dict[str, Expression] = {}
        self.data_lets: set[str] = set()
        """The `let` names that read the elements of an input that is not static, and so vary within a signature."""
        data = {name for name, given in self.inputs.items() if given.role != "static"}
        for name, text in file.let.items():
            self.let[name] = expression = self._compile(text, "let", name)
            self._known.append(name)
            if expression.reads_values & data or self.data_lets.intersection(expression.names):
                self.data_lets.add(name)
        self.constraints = (*self._implied_constraints(), *self._constraints())
        self.preconditions = tuple(self._preconditions())
        self.outputs = tuple(self._outputs())
        self.opaque = frozenset(name for name, output in file.outputs.items() if output.opaque)
        """The names of the outputs that are judged by dtype alone. `Call.outputs` gives them the shape `(None,)`."""
        self.ruled = self._compile(file.ruled, "ruled")
        self.terms = self._compile(file.terms, "terms")
        self.unpaired = self._compile(file.unpaired, "unpaired") if file.unpaired else None
        self.landmarks = compile_expression(file.landmarks, self.types, "landmarks")
        self.allocates = self._compile(file.allocates, "allocates")
        self.derived = {
            name: self._compile(given.derived, "inputs", name, "derived")
            for name, given in self.inputs.items()
            if given.derived
        }

    def __repr__(self) -> str:
        return f"Spec({self.op})"

    def attr_value(self, name: str, value: Any) -> Any:
        """Checks a value from a case file, and returns it converted to the attribute's type."""
        if name not in self.attrs:
            if name in self.types or (name == "N" and any(given.at_least for given in self.inputs.values())):
                raise BadInput(f"{name} follows from the inputs; leave it out", "attrs", name)
            raise unknown(f"attribute of {self.op}", name, self.attrs, "attrs", name)
        try:
            value = _ATTR_TYPES[self.attrs[name].type].validate_python(value)
        except ValidationError as error:
            raise BadInput(error.errors()[0]["msg"], "attrs", name) from None
        return dtype_named(value, "attrs", name).name if name in self.types else value

    def subjects(self, expression: Expression) -> list[str]:
        """Returns the inputs and attributes that an expression reads, directly or through `let`."""
        direct = (name.removesuffix("_shapes") for name in expression.names)
        names = [self.subjects(self.let[name]) if name in self.let else [name] for name in direct]
        return sorted({name for group in names for name in group if name in self.inputs or name in self.attrs})

    def _compile(self, text: str, *place: str) -> Expression:
        return compile_expression(text, self._known, *place)

    def _check_names(self) -> None:
        seen = set()
        sections: Mapping[str, Mapping[str, Any]] = self.file.model_dump(include={"types", "inputs", "attrs", "let"})
        for section, names in sections.items():
            for name in names:
                if not name.isidentifier() or keyword.iskeyword(name) or name in seen:
                    raise BadInput("a name must be an identifier, and name one thing only", section, name)
                seen.add(name)

    def _check_types(self) -> None:
        typed = [("inputs", *item) for item in self.inputs.items()] + [
            ("outputs", *item) for item in self.file.outputs.items()
        ]
        for section, name, declared in typed:
            if declared.type not in self.types and declared.type not in DTYPES:
                raise unknown("type", declared.type, [*self.types, *DTYPES], section, name)
        for name in self.file.types.keys() - {declared.type for declared in self.inputs.values()}:
            raise BadInput("no input has this type; make it an attribute of type dtype", "types", name)

    def _implied_constraints(self) -> Iterator[Constraint]:
        """Yields the constraints that follow from declarations: list lengths, forms and enumerated values."""

        def implied(name: str, says: str, rule: str, basis: Basis = "documented", lenient: bool = False) -> Constraint:
            compiled = compile_expression(rule, [*self._known, *(f"{name}_shapes" for name in self.inputs)])
            if lenient:
                return Constraint(name, says, "ruling", "lenient", compiled)
            return Constraint(name, says, basis, "reject", compiled)

        for name, declared in self.inputs.items():
            every = f"all({{}} for s in {name}_shapes)".format
            if (least := declared.at_least or 0) > 1:
                yield implied(f"{name}-has-{least}", f"{name} has {least} tensors or more.", f"len({name}) >= {least}")
            if declared.form == "scalar":
                yield implied(f"{name}-is-scalar", f"{name} is a scalar.", every("s in ((), (1,))"), declared.basis)
                yield implied(f"{name}-not-boxed", f"{name} is not a vector of one.", every("s == ()"), lenient=True)
            elif declared.form != "tensor":
                yield implied(
                    f"{name}-is-vector", f"{name} has one dimension at most.", every("len(s) <= 1"), declared.basis
                )
            if declared.form == "vector":
                yield implied(f"{name}-not-bare", f"{name} is not a scalar.", every("s != ()"), lenient=True)
        for name, attr in self.attrs.items():
            if attr.type == "string" and attr.values:
                says = f"{name} is one of {', '.join(attr.values)}."
                yield implied(f"{name}-is-known", says, f"{name} in {attr.values!r}")

    def _constraints(self) -> Iterator[Constraint]:
        for name, given in self.file.constraints.items():
            rule = self._compile(given.rule, "constraints", name, "rule")
            yield Constraint(name, given.says, given.basis, given.otherwise, rule, needs_check=given.needs_check)

    def _preconditions(self) -> Iterator[Constraint]:
        for name, given in self.file.preconditions.items():
            rule = self._compile(given.rule, "preconditions", name, "rule")
            when = self._compile(given.when, "preconditions", name, "when") if given.when else None
            if given.each and (not self.file.elementwise or len(self.inputs.keys() & rule.names) != 1):
                raise BadInput("`each` is for a rule about one input of an elementwise op", "preconditions", name)
            yield Constraint(name, given.says, given.basis, given.otherwise, rule, given.each, when, given.error_with)

    def _outputs(self) -> Iterator[Output]:
        for name, given in self.file.outputs.items():
            if (given.shape is not None) + (given.shapes is not None) + given.opaque != 1:
                raise BadInput("give one of `shape`, `shapes` for a list of tensors, and `opaque`", "outputs", name)
            if given.aliases and given.aliases not in self.inputs:
                raise unknown("input", given.aliases, self.inputs, "outputs", name, "aliases")
            shapes = self._compile(given.shapes or f"[{given.shape or (None,)}]", "outputs", name)
            dtypes = self._compile(given.dtypes, "outputs", name, "dtypes") if given.dtypes else None
            yield Output(name, given.type, shapes, given.shapes is not None, given.aliases, dtypes)
