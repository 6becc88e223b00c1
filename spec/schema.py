"""The keys of a spec file. docs/specs.md explains each."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from opconform.spec.accuracy import Basis


class Strict(BaseModel):
    """A part of a file that people write, in which an unknown key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


Names = Annotated[list[str], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]
Code = Annotated[str, BeforeValidator(lambda value: str(value) if isinstance(value, bool) else value)]


class Input(Strict):
    type: str
    role: Literal["data", "index", "static", "shape"] = "data"
    form: Literal["tensor", "scalar", "vector", "scalar-or-vector"] = "tensor"
    basis: Basis = "documented"
    """`ruling` if the docs do not give the input's rank, so that the constraint which `form` implies is ours."""
    sign_class: bool = False
    """A failure that needs a negative element of this input gets the input class `negative`."""
    at_least: int | None = Field(None, ge=1)
    """Makes the input a list of at least so many tensors."""
    mixed: bool = False
    """The tensors of the list may differ in dtype. The type variable is then that of the first."""
    ceiling: int | None = None
    """The largest value that the generator may write here to break a rule, since a backend may allocate that much."""
    derived: Code | None = None
    """Computes the input from the others, so that it stays consistent when a failing case is varied or shrunk."""


class Attr(Strict):
    type: Literal["bool", "int", "float", "string", "dtype", "ints", "floats", "shape"]
    default: Any = None
    values: Names | None = None


class Output(Strict):
    type: str
    shape: Code | None = None
    shapes: Code | None = None
    """Makes the output a list, with one tensor for each of these shapes."""
    dtypes: Code | None = None
    """The dtype of each tensor of the list, if they differ."""
    aliases: str | None = None
    opaque: bool = False
    """The backend may choose the shape and the values. Only the dtype is judged."""


class Rule(Strict):
    says: str
    basis: Basis


class Constraint(Rule):
    rule: Code
    otherwise: Literal["reject", "lenient", "undefined"] = Field("reject", alias="else")
    needs_check: bool = False


class Precondition(Rule):
    rule: Code
    otherwise: Literal["undefined", "lenient"] = Field("undefined", alias="else")
    each: bool = False
    when: Code | None = None
    error_with: str | None = None


class SpecFile(Strict):
    format: Literal[1]
    op: str = Field(pattern=r"^[A-Z][A-Za-z0-9_]*$")
    summary: str
    notes: list[str] = []
    types: dict[str, Names] = {}
    omits: dict[str, str] = {}
    inputs: dict[str, Annotated[Input, BeforeValidator(lambda v: {"type": v} if isinstance(v, str) else v)]]
    attrs: dict[str, Attr] = {}
    let: dict[str, Code] = {}
    constraints: dict[str, Constraint] = {}
    preconditions: dict[str, Precondition] = {}
    outputs: dict[str, Output]
    elementwise: bool = False
    unpaired: Code | None = None
    """The scalar result of an elementwise op whose constraints allow shapes that do not broadcast."""
    landmarks: Code = "()"
    """Magnitudes of an operand near which an elementwise op is hard to compute."""
    accuracy: str
    ruled: Code = "False"
    """True for the signatures whose result depends on a ruling in `notes`, and not on the docs alone."""
    terms: Code = "1"
    allocates: Code = "0"
    draw: dict[str, Code]
    layers: dict[str, dict[str, Code]] = {}
    """Named shapes that libraries specialise for. Their entries take precedence over those of `draw`."""
    largest: int | None = Field(None, ge=0)
    """The most elements in one input or output of a layer case, for an op that is slow or cannot be large."""
    workload: dict[str, Code] = {}
    weight: float = Field(1, gt=0, le=16)
    examples: list[dict[str, Any]] = []
