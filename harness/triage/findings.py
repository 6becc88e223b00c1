"""Describing a cause and its witness as a finding."""

import bisect
import hashlib
import math
from collections.abc import Collection, Iterator, Sequence
from functools import partial

import numpy as np

from opconform.backends.outcome import Outcome, Status
from opconform.backends.session import Session
from opconform.cases import Case
from opconform.cases.formats.files import encode_case, encode_number, encode_tensor
from opconform.judging.judge import must_reject
from opconform.judging.trials import Trial
from opconform.reference import Expectation, accepts, describe
from opconform.reports.results import Finding, ShownElement, WrongElement
from opconform.reports.rules import COMMON_RULES
from opconform.reports.text.values import SHOWN_VALUES, listing
from opconform.reports.verdicts import Verdict
from opconform.spec import DType, Index, dtype_of
from opconform.spec.dtypes import Array
from opconform.spec.tensor import index_at, position_of

_EXCERPT = 12
"""Elements of each output that has a wrong one."""


def new_finding(
    session: Session, trial: Trial, classes: frozenset[str], dtypes: Collection[str], count: int
) -> Finding:
    case, expectation, outcome, judgement = trial
    rule, says, basis = _rule(trial, classes)
    digest = hashlib.sha256(
        repr((session.name, case.op, judgement.verdict.kind.value, sorted(classes))).encode()
    ).hexdigest()
    outputs = expectation.outputs or []
    return Finding(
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
            *([judgement.message] if outcome.status is Status.RETURNED and judgement.message else []),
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
        excerpt=list(_excerpt(trial)),
        subjects=case.spec.subjects(broken.rule) if (broken := expectation.broken) and broken.name == rule else [],
    )


def _rule(trial: Trial, classes: frozenset[str]) -> tuple[str, str, str]:
    """Returns the name, the words and the basis of the rule that the case shows to be broken."""
    broken, verdict, accuracy = trial.expectation.broken, trial.judgement.verdict, trial.case.spec.accuracy
    if broken and verdict in (Verdict.ACCEPTS_INVALID, Verdict.CRASH, Verdict.TIMEOUT):
        return broken.name, broken.says, broken.basis
    is_ruled = trial.expectation.outputs is not None and trial.case.spec.ruled(trial.case.call().scope)
    # The docs seldom say that a tensor may be empty, or what undefined data gives.
    if trial.expectation.forms or (verdict is Verdict.REJECTS_VALID and (is_ruled or "empty" in classes)):
        return (*COMMON_RULES[verdict][:2], "ruling")
    if verdict in COMMON_RULES:
        return COMMON_RULES[verdict]
    basis = (
        accuracy.basis if verdict is Verdict.INACCURATE else accuracy.nan_basis if "nan" in classes else "documented"
    )
    is_complex = any(output.dtype.is_complex for output in trial.expectation.outputs or [])
    if is_ruled or (verdict is Verdict.INACCURATE and is_complex):  # IEEE 754 gives no bound for complex arithmetic.
        basis = "ruling"
    return accuracy.name, accuracy.says, broken.basis if broken else basis


def _shown(dtype: DType, number: object) -> str:
    return str(encode_number(number, dtype))


def _excerpt(trial: Trial) -> Iterator[ShownElement]:
    """The first wrong element of each output, among its judged neighbours."""
    case, expectation, outcome, judgement = trial
    is_elementwise = case.call().is_elementwise
    first = {k: mismatch.index for k, mismatch in reversed(judgement.wrong)}
    for k, index in sorted(first.items()):
        output, array = (expectation.outputs or [])[k], outcome.outputs[k]
        positions, show = output.positions or range(array.size), partial(_shown, output.dtype)
        place = bisect.bisect_left(positions, position_of(index, array.shape))
        start = max(min(place - _EXCERPT // 3, len(positions) - _EXCERPT), 0)
        for position, element in zip(positions[start : start + _EXCERPT], output.elements[start:]):
            value, where = array.item(position), index_at(position, array.shape)
            yield ShownElement(
                output=output.name,
                index=list(where),
                acceptable=describe(element, show),
                actual=show(value),
                wrong=not accepts(element, value),
                operands=_operands(case, array, where) if is_elementwise else {},
            )


def _operands(case: Case, output: Array, index: Index) -> dict[str, str]:
    return {name: _shown(dtype_of(x), np.broadcast_to(x, output.shape).item(index)) for name, x in case.tensors()}


def _acceptable(expectation: Expectation) -> list[str]:
    if expectation.outputs is None:
        forms = [listing(output.dtype, output.shape, ["…"], 1) for output in expectation.forms or ()]
        return [f"any values in {', '.join(forms)}, or an error" if forms else "any result, or an error"]
    if expectation.together and expectation.together.says:
        return [expectation.together.says]
    examples = expectation.together.example() if expectation.together else None
    lines = []
    for k, output in enumerate(expectation.outputs):
        if output.opaque:
            lines.append(f"{output.name} = any tensor of {output.dtype}")
            continue
        elements = output.elements if examples is None else examples[k]
        texts = [describe(element, partial(_shown, output.dtype)) for element in elements[:SHOWN_VALUES]]
        total = len(elements) if output.positions is None else math.prod(n or 0 for n in output.shape)
        lines.append(f"{output.name} = {listing(output.dtype, output.shape, [] if output.positions else texts, total)}")
    return [*(["for example"] if examples else []), *lines, *(["or an error"] if expectation.broken else [])]


def outcome_lines(outcome: Outcome) -> list[str]:
    return (
        [_tensor_text(array) for array in outcome.outputs] if outcome.status is Status.RETURNED else [outcome.message]
    )


def _tensor_text(array: Array) -> str:
    first: Sequence[object] = encode_tensor(array.ravel()[:SHOWN_VALUES])["values"]
    return listing(dtype_of(array), array.shape, first, array.size)
