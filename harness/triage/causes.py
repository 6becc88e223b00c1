"""Telling causes apart: which of a failing case's input classes its failure needs."""

from collections import Counter
from collections.abc import Sequence

from opconform.backends.session import Session
from opconform.cases import Group
from opconform.cases.classes import VALUE_CLASSES, structure_classes, value_classes, without_classes
from opconform.cases.shrink import isolated
from opconform.judging.trials import Trial, attempt, patience
from opconform.spec import Call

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
    if not session.is_live:  # Nothing can be tried, but an elementwise result depends on its own operands alone.
        wrong = trial.judgement.wrong if call.is_elementwise else ()
        return value_classes(next(isolated(trial.case, wrong[0][1].index))) if wrong else present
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
    """Where a case went wrong. Rounding errors come and go with the last bits, so for them it is the whole case."""
    by_element = trial.judgement.verdict == "wrong-value"
    return {(k, mismatch.index) for k, mismatch in trial.judgement.wrong if by_element} or {(-1, ())}


def _still_failing(session: Session, call: Call, trial: Trial, removed: frozenset[str], variations: int) -> _Places:
    """The places that go wrong with plain values too.

    Huge and tiny values are ordinary ones scaled, so one such failure links them to an ordinary bug. Kernels treat
    NaN, infinity and zero apart, so for those it takes two failures in three.
    """
    verdict = trial.judgement.verdict
    count = variations if verdict in ("wrong-value", "inaccurate") else 1
    variants = [without_classes(trial.case, removed, turn) for turn in range(count)]
    again = attempt(session, [Group(call, variants)], patience(trial))
    failures = Counter(place for other in again if other.judgement.verdict == verdict for place in _places(other))
    enough = 2 * count / 3 if verdict == "wrong-value" and removed & {"nan", "inf", "zero"} else 1
    return {place for place, times in failures.items() if times >= enough}
