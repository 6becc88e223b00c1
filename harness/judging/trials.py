"""Running chosen cases on one backend and judging them, as triage, fuzzing and controls need to."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from opconform.backends.outcome import Outcome
from opconform.backends.session import Session
from opconform.cases import Case, Group
from opconform.judging.judge import Judgement, judge, typical_size
from opconform.judging.screen import screened
from opconform.reference import Expectation, expect_call
from opconform.reference.acceptable import ideal, modulus
from opconform.reference.engine.lookup import definition_of
from opconform.reports.verdicts import Verdict
from opconform.spec.accuracy import Declared

PATIENCE = 3.0
"""Seconds to wait for a variation of a case that hung. The finished witness gets the whole timeout."""


class Trial(NamedTuple):
    """One case on one backend: what the reference accepts, what happened, and the verdict."""

    case: Case
    expectation: Expectation
    outcome: Outcome
    judgement: Judgement


def expectations(group: Group, declared: Declared) -> list[Expectation]:
    return [expect_call(group.call, group.call.scope_for(case.inputs), declared) for case in group.cases]


def judged(
    session: Session, cases: Sequence[Case], expected: Sequence[Expectation], outcomes: Iterable[Outcome]
) -> list[Trial]:
    """Takes one of the outcomes for each case, screens it if it is large, and judges it."""
    traits, declared, trials = session.capabilities.traits, session.capabilities.declared, []
    for case, sample, outcome in zip(cases, expected, outcomes):
        expectation = screened(case, sample, outcome.outputs, declared)
        judgement = judge(case, expectation, outcome, traits)
        if judgement.wrong and _passes_in_storage(Trial(case, expectation, outcome, judgement), declared):
            judgement = judgement._replace(passes_in_storage=True)
        trials.append(Trial(case, expectation, outcome, judgement))
    return trials


def _passes_in_storage(trial: Trial, declared: Declared) -> bool:
    """Whether only ruling 14 stands against these values, at the elements that the expectation has.

    For a long sum the bound of a 16-bit accumulator admits anything, so there the values must also be roughly right.
    """
    case, expectation, outcome, judgement = trial
    outputs = expectation.outputs or []
    if "accumulate" not in definition_of(case.spec)[1] or declared.accumulate == "storage":
        return False
    if not any(array.itemsize == 2 for array in (*outcome.outputs, *(array for _, array in case.tensors("data")))):
        return False
    call, positions = case.call(), [output.positions for output in outputs]
    rough = {k: typical_size(output) / 4 for k, output in enumerate(outputs) if call.terms * output.dtype.eps > 0.5}
    for k, miss in judgement.wrong:
        if k in rough and not modulus(miss.actual - (exact := ideal(miss.acceptable))) <= max(rough[k], abs(exact) / 4):
            return False
    return expect_call(call, call.scope, declared._replace(accumulate="storage"), positions).admits(outcome.outputs)


def attempt(session: Session, groups: Sequence[Group], timeout: float | None = None) -> list[Trial]:
    outcomes = session.submit([group.cases for group in groups], timeout)
    expected = [each for group in groups for each in expectations(group, session.capabilities.declared)]
    return judged(session, [case for group in groups for case in group.cases], expected, outcomes)


def attempt_one(session: Session, case: Case, timeout: float | None = None) -> Trial:
    return attempt(session, [Group.of(case)], timeout)[0]


def patience(trial: Trial) -> float | None:
    return PATIENCE if trial.judgement.verdict is Verdict.TIMEOUT else None
