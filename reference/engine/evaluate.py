"""Evaluates an op's definition at the elements of its outputs, which gives the expectation of a case."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

import gmpy2

from opconform.reference.acceptable import ANY, Element, Number, Property, accepts
from opconform.reference.engine.forms import Lines, Sized
from opconform.reference.engine.lookup import definition_of
from opconform.reference.engine.sampling import sample
from opconform.reference.engine.significance import any_judged, count_judged
from opconform.reference.rounding import WORKING_PRECISION, flushing, is_subnormal
from opconform.spec import Call, Constraint, DType, Index, Inputs, Shape, Tensor, dtype_of, load
from opconform.spec.accuracy import Declared
from opconform.spec.call import OutputType, Scope, complete_attrs
from opconform.spec.dtypes import Array
from opconform.spec.tensor import index_at, indices, position_of

_PRECISE = gmpy2.context(precision=WORKING_PRECISION)


@dataclass(frozen=True, slots=True)
class Mismatch:
    index: Index
    acceptable: Element
    actual: Number


@dataclass(slots=True)
class ExpectedOutput:
    name: str
    dtype: DType
    shape: tuple[int | None, ...]
    elements: list[Element] = field(default_factory=list)
    """What is acceptable for each element, in row-major order. The list is empty if a Property judges the values."""
    positions: list[int] | None = None
    """The row-major position of each of `elements`, if they are a sample."""
    opaque: bool = False
    """If true, only the dtype is judged."""

    def has_shape(self, shape: Shape) -> bool:
        return (
            shape == self.shape
            or self.opaque
            or (len(shape) == len(self.shape) and all(n in (None, size) for n, size in zip(self.shape, shape)))
        )

    def joined(self, more: "ExpectedOutput") -> "ExpectedOutput":
        """Returns this sample together with another of the same output."""
        if not (self.positions and more.positions):
            return self
        by_position = dict(zip([*self.positions, *more.positions], [*self.elements, *more.elements]))
        positions = sorted(by_position)
        return replace(self, elements=[by_position[position] for position in positions], positions=positions)

    def judged(self, actual: Array) -> list[Number]:
        """Returns the values of `actual` at the positions of `elements`."""
        values: list[Number] = (actual.ravel() if self.positions is None else actual.flat[self.positions]).tolist()
        return values

    def mismatches(self, actual: Array) -> list[Mismatch]:
        values = self.judged(actual)
        if (not self.dtype.precision and values == self.elements) or all(map(accepts, self.elements, values)):
            return []
        return [
            Mismatch(index_at(position, actual.shape), element, value)
            for position, element, value in zip(self.positions or range(len(values)), self.elements, values)
            if not accepts(element, value)
        ]


@dataclass(slots=True)
class Expectation:
    broken: Constraint | None
    """The rule that the inputs break, if any. Its `otherwise` says whether a backend must or may give an error."""
    outputs: list[ExpectedOutput] | None = None
    """This is None if the inputs have no result that could be judged."""
    together: Property | None = None
    forms: list[ExpectedOutput] | None = None
    """For undefined data in a well-formed call, the shapes and dtypes that a result must still have."""
    screened: int = 0
    """How many elements a screen has looked at, to choose some of those that are judged here."""

    def joined(self, more: "Expectation") -> "Expectation":
        """Returns this expectation with the elements that `more` has for the same case."""
        return replace(self, outputs=[own.joined(other) for own, other in zip(self.outputs or [], more.outputs or [])])

    @property
    def judges_nothing(self) -> bool:
        """Whether there are elements, and none has a bound that is tight enough to count as judged (ruling 15)."""
        if self.outputs is None or (self.together and self.together.judges_nothing):
            return True
        filled = [output for output in self.outputs if output.elements]
        return bool(filled) and not any(any_judged(output.elements, output.dtype) for output in filled)

    @property
    def judged_elements(self) -> int:
        """How many output elements count as judged (ruling 15).

        A Property judges outputs as a whole, so all their elements count. A size that depends on the data counts as 1.
        """
        if self.outputs is None or (self.together and self.together.judges_nothing):
            return 0
        if self.together:
            shapes = [output.shape for output in self.outputs if not output.opaque]
            return sum(math.prod(1 if size is None else size for size in shape) for shape in shapes)
        return sum(count_judged(output.elements, output.dtype) for output in self.outputs)

    def admits(self, results: Sequence[Array]) -> bool:
        """Whether `results` may be returned for these inputs."""
        if self.outputs is None:
            is_undefined = self.broken is not None and self.broken.otherwise == "undefined"
            return is_undefined and (self.forms is None or Expectation(None, self.forms).admits(results))
        return (
            len(results) == len(self.outputs)
            and all(
                dtype_of(result) is output.dtype and output.has_shape(result.shape) and not output.mismatches(result)
                for output, result in zip(self.outputs, results)
            )
            and not (self.together and self.together.check(map(Tensor, results)))
        )


def expect(
    op: str,
    inputs: Inputs,
    attrs: Mapping[str, Any] | None = None,
    precision: str | None = None,
    algorithms: Iterable[str] = (),
    accumulate: str | None = None,
) -> Expectation:
    """What `op` may do with these NumPy inputs. Attributes are as in a case file, and may leave out defaults.

    The last three parameters are what the backend declares about its arithmetic.
    """
    spec = load(op)
    call = Call(spec, inputs, complete_attrs(spec, attrs or {}))
    return expect_call(call, call.scope, Declared(precision, frozenset(algorithms), accumulate))


def expect_call(call: Call, scope: Scope, declared: Declared, only: Sequence[list[int] | None] = ()) -> Expectation:
    """`only` has, for each output, the ascending row-major positions to evaluate in place of the usual ones."""
    broken = call.first_broken(scope)
    if broken and broken.otherwise != "lenient" and not broken.each:
        return Expectation(broken, forms=_forms(call) if call.well_formed else None)
    places = only or [None] * len(call.outputs)
    scope.update(declared._asdict(), accuracy=call.spec.accuracy)
    function, parameters = definition_of(call.spec)
    with gmpy2.context(_PRECISE):
        if call.spec.unpaired and not call.is_elementwise:
            return Expectation(broken, [ExpectedOutput(*call.outputs[0], [call.spec.unpaired(scope)])])
        if call.spec.file.elementwise:
            return Expectation(
                broken, [_elementwise(call, scope, function, parameters, bool(broken and broken.each), places[0])]
            )
        result = function(*[scope[name] for name in parameters])
        if isinstance(result, Property):
            used = len(call.outputs) - result.unset
            outputs = [ExpectedOutput(*output, opaque=k >= used) for k, output in enumerate(call.outputs)]
            return Expectation(broken, outputs, result)
        forms = result if isinstance(result, list) else [result]
        for k, output in enumerate(call.outputs):
            if output.name in call.spec.opaque:
                forms.insert(k, None)
        return Expectation(
            broken, [_output(*each, call.terms) for each in zip(call.outputs, forms, places, strict=True)]
        )


def _forms(call: Call) -> list[ExpectedOutput]:
    """Among several outputs, a spec gives the shape (0,) to one that the attributes leave unset."""
    unset = (0,) if len(call.outputs) > 1 else None
    return [ExpectedOutput(*o, [], [], o.name in call.spec.opaque or o.shape == unset) for o in call.outputs]


def _output(output: OutputType, form: Any, only: list[int] | None, terms: int) -> ExpectedOutput:
    if form is None:
        return ExpectedOutput(*output, [], [], opaque=True)
    if isinstance(form, Sized):
        output, form = output._replace(shape=form.shape), form.element
    by_line = isinstance(form, Lines)
    positions, where = (
        _judged_indices(output.shape, terms, by_line) if only is None else _indices_at(only, output.shape)
    )
    return ExpectedOutput(*output, form.at(where) if by_line else list(map(form, where)), positions)


def _indices_at(positions: list[int], shape: Any) -> tuple[list[int], list[Index]]:
    return positions, [index_at(position, shape) for position in positions]


@lru_cache(maxsize=16)
def _judged_indices(shape: Shape, terms: int, by_line: bool) -> tuple[list[int] | None, list[Index]]:
    positions = None if by_line and sample(shape, 1) is None else sample(shape, terms)
    return (None, list(indices(shape))) if positions is None else _indices_at(positions, shape)


def _elementwise(
    call: Call,
    scope: Scope,
    function: Callable[..., Element],
    parameters: Sequence[str],
    partly_undefined: bool,
    only: list[int] | None,
) -> ExpectedOutput:
    """Each output element is the definition applied to the input elements that broadcasting pairs with it."""
    output, inputs = call.outputs[0], call.spec.inputs
    positions = only or _judged_indices(output.shape, 1, False)[0]
    operands = {name: _paired(scope[name], output.shape, positions) for name in inputs}
    types = [call.dtype(declared.type) for declared in inputs.values()]
    fixed = [scope[name] for name in parameters[len(inputs) :]]
    tests = call.element_tests() if partly_undefined else []

    def apply(*elements: Number) -> Element:
        return function(*elements, *fixed)

    rows = list(zip(*operands.values()))
    undefined = {k for name, holds in tests for k, x in enumerate(operands[name]) if not holds(x)}
    computed = zip(operands.values(), types) if call.spec.accuracy.name != "moves-data" else ()
    flushable = {k for values, T in computed for k in _subnormals(values, T)}
    elements = [
        ANY if k in undefined else flushing(apply, row, types) if k in flushable else function(*row, *fixed)
        for k, row in enumerate(rows)
    ]
    return ExpectedOutput(*output, elements, positions)


def _subnormals(values: list[Number], T: DType) -> list[int]:
    if T.is_complex:
        return [k for k, z in enumerate(values) if is_subnormal(z, T)]
    tiny = T.smallest_normal
    return [k for k, x in enumerate(values) if -tiny < x < tiny and x] if tiny else []


def _paired(operand: Tensor, shape: Any, positions: list[int] | None) -> list[Number]:
    """Returns the element of `operand` for each of these positions of an output of `shape`, or for all."""
    if operand.shape == shape:
        return list(operand) if positions is None else [operand[position] for position in positions]
    own = _broadcast_positions(operand.shape, shape, None if positions is None else tuple(positions))
    return [operand[position] for position in own]


@lru_cache(maxsize=16)
def _broadcast_positions(own: Shape, shape: Shape, positions: tuple[int, ...] | None) -> list[int]:
    """Shapes align at their last dimension, and a size of 1 serves every index."""
    missing = len(shape) - len(own)
    where = indices(shape) if positions is None else (index_at(position, shape) for position in positions)
    return [position_of(tuple(0 if size == 1 else k for size, k in zip(own, index[missing:])), own) for index in where]
