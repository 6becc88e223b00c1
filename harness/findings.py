"""A cause and its witness, put into words."""

import hashlib
import math
from collections.abc import Collection, Sequence
from functools import partial

from opconform.cases.files import encode_case, encode_number, encode_tensor
from opconform.judge import must_reject
from opconform.reference import Expectation, describe
from opconform.reports.results import Finding, WrongElement
from opconform.reports.text import SHOWN_VALUES, listing
from opconform.script import standalone_script
from opconform.session import Outcome, Session
from opconform.spec import DType, dtype_of
from opconform.spec.dtypes import Array
from opconform.trials import Trial

_RULES = {
    "crash": ("survives", "No input may crash or hang a backend.", "ruling"),
    "timeout": ("survives", "No input may crash or hang a backend.", "ruling"),
    "rejects-valid": ("runs-valid-input", "Input that meets every constraint gives a result.", "documented"),
    "wrong-shape": ("output-shape", "The outputs have the number and the shapes that the spec gives.", "documented"),
    "wrong-dtype": ("output-dtype", "Each output has the dtype that the signature gives.", "documented"),
    "mutates-input": ("inputs-unchanged", "An input is left unchanged, unless an output aliases it.", "ruling"),
}


def new_finding(
    session: Session, trial: Trial, kind: str, classes: frozenset[str], dtypes: Collection[str], count: int, flaky: bool
) -> Finding:
    case, expectation, outcome, judgement = trial
    rule, says, basis = _rule(trial, classes)
    digest = hashlib.sha256(repr((session.name, case.op, kind, sorted(classes))).encode()).hexdigest()
    outputs = expectation.outputs or []
    finding = Finding(
        id=f"{case.op}-{digest[:10]}",
        backend=session.name,
        op=case.op,
        verdict=judgement.verdict,
        basis=basis,
        rule=rule,
        says=says,
        classes=sorted(classes),
        dtypes=sorted(dtypes),
        count=count,
        case=encode_case(case),
        acceptable=["an error"]
        if must_reject(expectation.broken, session.capabilities.traits)
        else _acceptable(expectation),
        actual=[
            *outcome_lines(outcome),
            *([judgement.message] if outcome.status == "returned" and judgement.message else []),
        ],
        wrong_elements=[
            WrongElement(
                output=outputs[k].name,
                index=list(mismatch.index),
                acceptable=describe(mismatch.acceptable, partial(_shown, outputs[k].dtype)),
                actual=_shown(outputs[k].dtype, mismatch.actual),
            )
            for k, mismatch in judgement.wrong[:8]
        ],
        flaky=flaky,
    )
    return finding.model_copy(update={"script": standalone_script(session, trial, finding) if session.is_live else ""})


def _rule(trial: Trial, classes: frozenset[str]) -> tuple[str, str, str]:
    """The name, the words and the basis of the rule that the case shows to be broken."""
    broken, verdict, accuracy = trial.expectation.broken, trial.judgement.verdict, trial.case.spec.accuracy
    if broken and verdict in ("accepts-invalid", "crash", "timeout"):
        return broken.name, broken.says, broken.basis
    if verdict == "rejects-valid" and "empty" in classes:  # The docs seldom say that a tensor may be empty.
        return (*_RULES[verdict][:2], "ruling")
    if verdict in _RULES:
        return _RULES[verdict]
    basis = accuracy.basis if verdict == "inaccurate" else accuracy.nan_basis if "nan" in classes else "documented"
    return accuracy.name, accuracy.says, broken.basis if broken else basis


def _shown(dtype: DType, number: object) -> str:
    return str(encode_number(number, dtype))


def _acceptable(expectation: Expectation) -> list[str]:
    if expectation.outputs is None:
        return ["any result, or an error"]
    examples = expectation.together.example() if expectation.together else None
    lines = []
    for k, output in enumerate(expectation.outputs):
        elements = output.elements if examples is None else examples[k]
        texts = [describe(element, partial(_shown, output.dtype)) for element in elements[:SHOWN_VALUES]]
        total = len(elements) if output.positions is None else math.prod(n or 0 for n in output.shape)
        lines.append(f"{output.name} = {listing(output.dtype, output.shape, [] if output.positions else texts, total)}")
    return [*(["for example"] if examples else []), *lines, *(["or an error"] if expectation.broken else [])]


def outcome_lines(outcome: Outcome) -> list[str]:
    return [_tensor_text(array) for array in outcome.outputs] if outcome.status == "returned" else [outcome.message]


def _tensor_text(array: Array) -> str:
    first: Sequence[object] = encode_tensor(array.ravel()[:SHOWN_VALUES])["values"]
    return listing(dtype_of(array), array.shape, first, array.size)
