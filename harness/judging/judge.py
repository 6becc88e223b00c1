"""From an expectation and an outcome to a verdict. Nothing here has a side effect."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from opconform.backends.session import Outcome
from opconform.cases import Case
from opconform.reference import Expectation, ExpectedOutput, Mismatch
from opconform.reference.acceptable import Disc, Interval, OneOf, Parts, accepts, ideal, modulus
from opconform.spec import Constraint, DType, Tensor, dtype_of
from opconform.spec.dtypes import Array


class Judgement(NamedTuple):
    verdict: str
    message: str = ""
    wrong: Sequence[tuple[int, Mismatch]] = ()
    """Elements that are not acceptable, each with the number of its output."""


PASS, UNDEFINED = Judgement("pass"), Judgement("undefined")


def must_reject(broken: Constraint | None, traits: Collection[str]) -> bool:
    return broken is not None and (broken.otherwise == "reject" or broken.error_with in traits)


def judge(case: Case, expectation: Expectation, outcome: Outcome, traits: Collection[str]) -> Judgement:
    """A `pass` for a rejection stands only if the backend runs a valid case too, which the caller must establish."""
    broken = expectation.broken
    if outcome.status not in ("returned", "rejected"):
        return Judgement(outcome.status, outcome.message)
    if must_reject(broken, traits):
        return PASS if outcome.status == "rejected" else Judgement("accepts-invalid")
    conforming = UNDEFINED if broken and broken.otherwise == "undefined" else PASS
    if outcome.status == "rejected":
        return conforming if broken else Judgement("rejects-valid", outcome.message)
    if expectation.outputs is None:
        return UNDEFINED
    return (
        _wrong_form(expectation.outputs, outcome.outputs)
        or _wrong_values(case, expectation, outcome.outputs)
        or (_mutation(case, outcome) if outcome.changed else None)
        or (UNDEFINED if expectation.judges_nothing else conforming)
    )


def _wrong_form(expected: Sequence[ExpectedOutput], actual: Sequence[Array]) -> Judgement | None:
    if len(expected) != len(actual):
        return Judgement("wrong-shape", f"the number of outputs is {len(actual)}, not {len(expected)}")
    for output, array in zip(expected, actual):
        if not output.has_shape(array.shape):
            return Judgement("wrong-shape", f"{output.name} has shape {list(array.shape)}, not {list(output.shape)}")
        if array.dtype != output.dtype.numpy:
            return Judgement("wrong-dtype", f"{output.name} has dtype {dtype_of(array)}, not {output.dtype}")
    return None


def _wrong_values(case: Case, expectation: Expectation, actual: Sequence[Array]) -> Judgement | None:
    if expectation.together:
        violation = expectation.together.check(map(Tensor, actual))
        roughly = expectation.together.roughly
        is_near = violation and roughly and roughly(*map(Tensor, actual)) is None
        return Judgement("inaccurate" if is_near else "wrong-value", violation) if violation else None
    outputs = expectation.outputs or []
    wrong = [(k, mismatch) for k, output in enumerate(outputs) for mismatch in output.mismatches(actual[k])]
    if not wrong:
        return None
    far = (
        [(k, miss) for k, miss in wrong if not _is_near(miss, outputs[k].dtype)] if case.spec.accuracy.rounds else wrong
    )
    return Judgement("wrong-value" if far else "inaccurate", wrong=far or wrong)


def _is_near(mismatch: Mismatch, dtype: DType) -> bool:
    """Whether about half of the digits are right: those of the result or, where terms cancel, of its terms."""
    element, actual = mismatch.acceptable, mismatch.actual
    while isinstance(element, OneOf):
        element = element.options[0]
    if not dtype.precision:
        return False
    if isinstance(element, Parts):
        parts = [Mismatch((), element.real, actual.real), Mismatch((), element.imag, actual.imag)]
        return all(accepts(p.acceptable, p.actual) or _is_near(p, dtype.component) for p in parts)
    exact = ideal(element)
    radius = (
        element.high - exact if isinstance(element, Interval) else element.radius if isinstance(element, Disc) else 0
    )
    share, scale = min(4 * math.sqrt(dtype.eps), 1 / 16), max(modulus(exact), radius / dtype.eps)
    return bool(0 < modulus(actual - exact) <= share * scale < math.inf)


def _mutation(case: Case, outcome: Outcome) -> Judgement | None:
    """An input that an output aliases may be left as it was or become that output (ruling 12)."""
    names = [name for name, _ in case.tensors()]
    aliases = {output.aliases: k for k, output in enumerate(case.spec.outputs) if output.aliases}
    for place, after in outcome.changed:
        name = names[place]
        if name not in aliases:
            return Judgement("mutates-input", f"the input {name} was changed")
        if after.tobytes() != outcome.outputs[aliases[name]].tobytes():
            return Judgement(
                "mutates-input", f"the input {name} was changed, and differs from the output that aliases it"
            )
    return None
