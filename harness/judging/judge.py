"""From an expectation and an outcome to a verdict. Nothing here has a side effect."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from opconform.backends.outcome import Outcome, Status
from opconform.cases import Case
from opconform.reference import Expectation, ExpectedOutput, Mismatch
from opconform.reference.acceptable import Disc, Element, Interval, Number, OneOf, Parts, accepts, ideal, modulus
from opconform.reports.verdicts import Verdict
from opconform.spec import Constraint, DType, Tensor, dtype_of
from opconform.spec.dtypes import Array


class Judgement(NamedTuple):
    verdict: Verdict
    message: str = ""
    wrong: Sequence[tuple[int, Mismatch]] = ()
    """Elements that are not acceptable, each with the number of its output."""
    nearly_right: Sequence[tuple[int, Mismatch]] = ()
    """With the verdict `wrong-value`, the further elements that are merely inaccurate."""
    passes_in_storage: bool = False
    """The values would be acceptable from a backend that declared `accumulate: storage`."""


PASS, UNDEFINED = Judgement(Verdict.PASS), Judgement(Verdict.UNDEFINED)


def must_reject(broken: Constraint | None, traits: Collection[str]) -> bool:
    return broken is not None and (broken.otherwise == "reject" or (broken.error_with or "").lower() in traits)


def judge(case: Case, expectation: Expectation, outcome: Outcome, traits: Collection[str]) -> Judgement:
    """A `pass` for a rejection is provisional, until `Controls` has seen the backend run a valid case too."""
    broken = expectation.broken
    if outcome.status not in (Status.RETURNED, Status.REJECTED):
        return Judgement(Verdict(outcome.status), outcome.message)
    if must_reject(broken, traits):
        return PASS if outcome.status is Status.REJECTED else Judgement(Verdict.ACCEPTS_INVALID)
    conforming = UNDEFINED if broken and broken.otherwise == "undefined" else PASS
    if outcome.status is Status.REJECTED:
        return conforming if broken else Judgement(Verdict.REJECTS_VALID, outcome.message)
    if expectation.outputs is None:
        return (expectation.forms and _wrong_form(expectation.forms, outcome.outputs)) or UNDEFINED
    return (
        _wrong_form(expectation.outputs, outcome.outputs)
        or _wrong_values(case, expectation, outcome.outputs)
        or (_mutation(case, outcome) if outcome.changed else None)
        or (UNDEFINED if expectation.judges_nothing else conforming)
    )


def _wrong_form(expected: Sequence[ExpectedOutput], actual: Sequence[Array]) -> Judgement | None:
    if len(expected) != len(actual):
        return Judgement(Verdict.WRONG_SHAPE, f"the number of outputs is {len(actual)}, not {len(expected)}")
    for output, array in zip(expected, actual):
        if not output.has_shape(array.shape):
            return Judgement(
                Verdict.WRONG_SHAPE, f"{output.name} has shape {list(array.shape)}, not {list(output.shape)}"
            )
        if array.dtype != output.dtype.numpy:
            return Judgement(Verdict.WRONG_DTYPE, f"{output.name} has dtype {dtype_of(array)}, not {output.dtype}")
    return None


def _wrong_values(case: Case, expectation: Expectation, actual: Sequence[Array]) -> Judgement | None:
    if expectation.together:
        violation = expectation.together.check(map(Tensor, actual))
        roughly = expectation.together.roughly
        is_near = violation and roughly and roughly(*map(Tensor, actual)) is None
        return Judgement(Verdict.INACCURATE if is_near else Verdict.WRONG_VALUE, violation) if violation else None
    outputs = expectation.outputs or []
    wrong = [(k, mismatch) for k, output in enumerate(outputs) for mismatch in output.mismatches(actual[k])]
    if not wrong:
        return None
    rounds = case.spec.accuracy.rounds
    far, near = list[tuple[int, Mismatch]](), list[tuple[int, Mismatch]]()
    typical = {k: typical_size(outputs[k]) for k in {k for k, _ in wrong} if rounds}
    for k, miss in wrong:
        (near if rounds and _is_near(miss, outputs[k].dtype, typical[k]) else far).append((k, miss))
    return Judgement(Verdict.WRONG_VALUE, "", far, near) if far else Judgement(Verdict.INACCURATE, "", near)


def radius_of(element: Element) -> Number:
    """Returns how far an acceptable value may be from the exact one."""
    while isinstance(element, OneOf):
        element = element.options[0]
    if isinstance(element, Interval):
        return element.high - element.exact
    return element.radius if isinstance(element, Disc) else 0


def typical_size(output: ExpectedOutput) -> float:
    """Returns the median size of the exact results that are finite."""
    sizes = sorted(size for element in output.elements[:1024] if (size := modulus(ideal(element) or 0)) < math.inf)
    return sizes[len(sizes) // 2] if sizes else 0.0


def _is_near(mismatch: Mismatch, dtype: DType, typical: float) -> bool:
    """Whether about half of the digits are right: those of the result or, where terms cancel, of a typical result."""
    element, actual = mismatch.acceptable, mismatch.actual
    while isinstance(element, OneOf):
        element = element.options[0]
    if not dtype.precision:
        return False
    if isinstance(element, Parts):
        parts = [Mismatch((), element.real, actual.real), Mismatch((), element.imag, actual.imag)]
        return all(accepts(p.acceptable, p.actual) or _is_near(p, dtype.component, typical) for p in parts)
    exact = ideal(element)
    share, scale = (
        min(4 * math.sqrt(dtype.eps), 1 / 16),
        max(modulus(exact), min(radius_of(element) / dtype.eps, typical)),
    )
    return bool(0 < modulus(actual - exact) <= share * scale < math.inf)


def _mutation(case: Case, outcome: Outcome) -> Judgement | None:
    """An input that an output aliases may be left as it was or become that output (ruling 12)."""
    names = [name for name, _ in case.tensors()]
    aliases = {output.aliases: k for k, output in enumerate(case.spec.outputs) if output.aliases}
    for place, after in outcome.changed:
        name = names[place]
        if name not in aliases:
            return Judgement(Verdict.MUTATES_INPUT, f"the input {name} was changed")
        if after.tobytes() != outcome.outputs[aliases[name]].tobytes():
            return Judgement(
                Verdict.MUTATES_INPUT, f"the input {name} was changed, and differs from the output that aliases it"
            )
    return None
