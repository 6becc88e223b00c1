"""Telling causes apart: which of a failing case's input classes its failure needs."""

from collections import Counter

from opconform.backends.session import Session
from opconform.cases import Group
from opconform.cases.classes import VALUE_CLASSES, structure_classes, without_classes
from opconform.judging.trials import Trial, attempt, patience
from opconform.reports.verdicts import Verdict
from opconform.spec import Call

JOINT = "joint"
"""The class of a failure that shows only in a program that holds other signatures too."""

_Places = set[tuple[int, tuple[int, ...]]]


def is_malformed(trial: Trial) -> bool:
    """Whether the case has no values to judge. The constraint that it breaks is then its only class."""
    return trial.expectation.outputs is None or trial.judgement.verdict is Verdict.ACCEPTS_INVALID


def fixed_classes(trial: Trial) -> frozenset[str]:
    """Returns the classes that do not depend on the data."""
    if trial.outcome.joint:
        return frozenset([JOINT])
    broken = frozenset([trial.expectation.broken.name] if trial.expectation.broken else [])
    return broken if is_malformed(trial) else broken | structure_classes(trial.case)


def needed_classes(session: Session, call: Call, trial: Trial, present: frozenset[str]) -> frozenset[str]:
    """Returns the value classes without which the failure goes away.

    Wrong elements are followed one by one, so that a NaN bug shows beside another bug in the same case.
    """
    # A few variations settle most cases. Among many, some would be right by chance, so those get more.
    for variations in (3, 12):
        suspects = _places(trial) - _still_failing(session, call, trial, present, variations)
        if not suspects:
            return frozenset()
    if attempt(session, [Group(call, [trial.case])], patience(trial))[0].judgement.verdict != trial.judgement.verdict:
        return frozenset()  # It comes and goes by itself, which says nothing about the values.
    removed: frozenset[str] = frozenset()
    for name in sorted(present, key=VALUE_CLASSES.index):
        fewer = removed | {name}
        if fewer != present and (left := suspects & _still_failing(session, call, trial, fewer, 3)):
            suspects, removed = left, fewer
    return present - removed


def _places(trial: Trial) -> _Places:
    """Returns where a case went wrong. Rounding errors move with the last bits, so for them it is the whole case."""
    by_element = trial.judgement.verdict is Verdict.WRONG_VALUE
    return {(k, mismatch.index) for k, mismatch in trial.judgement.wrong if by_element} or {(-1, ())}


def _still_failing(session: Session, call: Call, trial: Trial, removed: frozenset[str], variations: int) -> _Places:
    """Returns the places that still go wrong once plain values replace those in the `removed` classes.

    Huge and tiny values are ordinary ones scaled, so one such failure links them to an ordinary bug. Kernels treat
    NaN, infinity and zero apart, so for those it takes two failures in three.
    """
    verdict = trial.judgement.verdict
    count = variations if verdict in (Verdict.WRONG_VALUE, Verdict.INACCURATE) else 1
    variants = [without_classes(trial.case, removed, turn) for turn in range(count)]
    again = attempt(session, [Group(call, variants)], patience(trial))
    failures = Counter(place for other in again if other.judgement.verdict == verdict for place in _places(other))
    enough = 2 * count / 3 if verdict is Verdict.WRONG_VALUE and removed & {"nan", "inf", "zero"} else 1
    return {place for place, times in failures.items() if times >= enough}
