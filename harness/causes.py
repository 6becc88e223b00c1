"""Telling causes apart: which of a failing case's input classes its failure needs."""

from collections.abc import Sequence

from opconform.cases import Group
from opconform.cases.classes import VALUE_CLASSES, structure_classes, value_classes, without_classes
from opconform.session import Session
from opconform.spec import Call
from opconform.trials import Trial, attempt, patience

_Places = set[tuple[int, tuple[int, ...]]]


def is_malformed(trial: Trial) -> bool:
    """Whether the case has no result to judge. The constraint that it breaks is then all of its class."""
    return trial.expectation.outputs is None or trial.judgement.verdict == "accepts-invalid"


def fixed_classes(trial: Trial) -> frozenset[str]:
    """The classes that do not depend on the data."""
    broken = frozenset([trial.expectation.broken.name] if trial.expectation.broken else [])
    return broken if is_malformed(trial) else broken | structure_classes(trial.case)


def classify(session: Session, call: Call, failures: Sequence[Trial]) -> list[frozenset[str]]:
    """The classes of each failing case of one signature. Variations keep the signature, so they cost no compile."""
    result, settled = [], {}
    for trial in failures:
        present = frozenset() if is_malformed(trial) else value_classes(trial.case)
        key = (trial.judgement.verdict, present, trial.expectation.broken)
        if key not in settled or trial.judgement.wrong:
            settled[key] = fixed_classes(trial) | _needed(session, call, trial, present)
        result.append(settled[key])
    return result


def _needed(session: Session, call: Call, trial: Trial, present: frozenset[str]) -> frozenset[str]:
    """The value classes without which the failure goes away.

    Wrong elements are followed one by one, so that a NaN bug shows beside another bug in the same case.
    """
    if not present:
        return present
    suspects = _places(trial) - _still_failing(session, call, trial, present)
    if not suspects or not _repeats(session, call, trial):
        return frozenset()
    removed: frozenset[str] = frozenset()
    for name in sorted(present, key=VALUE_CLASSES.index):
        if removed | {name} != present and (left := suspects & _still_failing(session, call, trial, removed | {name})):
            suspects, removed = left, removed | {name}
    return present - removed


def _repeats(session: Session, call: Call, trial: Trial) -> bool:
    """If a failure comes and goes by itself, its going says nothing about the values."""
    again = attempt(session, [Group(call, [trial.case])], patience(trial))[0]
    return again.judgement.verdict == trial.judgement.verdict


def _places(trial: Trial) -> _Places:
    """Where a case went wrong. Rounding errors come and go with the last bits, so for them it is the whole case."""
    by_element = trial.judgement.verdict == "wrong-value"
    return {(k, mismatch.index) for k, mismatch in trial.judgement.wrong if by_element} or {(-1, ())}


def _still_failing(session: Session, call: Call, trial: Trial, removed: frozenset[str]) -> _Places:
    about_values = trial.judgement.verdict in ("wrong-value", "inaccurate")
    variants = [without_classes(trial.case, removed, variant) for variant in range(3 if about_values else 1)]
    return {
        place
        for again in attempt(session, [Group(call, variants)], patience(trial))
        if again.judgement.verdict == trial.judgement.verdict
        for place in _places(again)
    }
