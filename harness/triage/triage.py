"""From the failing cases of one op on one backend to findings: one per cause, each with a small, confirmed witness."""

import itertools
import operator
from collections.abc import Iterable
from dataclasses import dataclass, field

from opconform.backends.session import Session
from opconform.cases import Case
from opconform.cases.classes import VALUE_CLASSES, covers, value_classes, without_classes
from opconform.cases.formats.files import within_limits
from opconform.cases.shrink import isolated, plainer_values, smaller, weight
from opconform.judging.trials import Trial, attempt_one, patience
from opconform.reports.results import Finding
from opconform.reports.verdicts import DIVERGES
from opconform.triage.causes import classify, fixed_classes, is_malformed
from opconform.triage.findings import new_finding

_SHRINK_TRIES = 80
_SHRINKS_PER_OP = 16
_SMALL = 16


@dataclass(slots=True)
class Cause:
    classes: frozenset[str]
    witness: Trial
    count: int = 0
    dtypes: set[str] = field(default_factory=set)

    @property
    def kind(self) -> str:
        """How far off a value is depends on the backend's output, so it does not tell causes apart."""
        return self.witness.judgement.verdict.replace("inaccurate", "wrong-value")

    @property
    def order(self) -> tuple[object, ...]:
        """The most general cause first, and of its witnesses the most severe, the cleanest and the smallest."""
        case = self.witness.case
        stray = len(value_classes(case) - self.classes) if case.size <= 4096 else len(VALUE_CLASSES)
        return len(self.classes), DIVERGES.index(self.witness.judgement.verdict), stray, case.size, weight(case)

    def absorb(self, other: "Cause") -> None:
        self.count += other.count
        self.dtypes |= other.dtypes


class Triage:
    """Keeps one case for each kind of failure, so that its memory does not grow with the number of cases."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._seen: dict[tuple[str, frozenset[str], str], Cause] = {}

    def add(self, trial: Trial, classes: frozenset[str], dtype: str) -> None:
        new = Cause(classes, trial, 1, {dtype})
        old = self._seen.setdefault((trial.judgement.verdict, classes, dtype), new)
        if old is not new:
            old.count += 1
            if trial.case.size <= old.witness.case.size * 4 and new.order < old.order:
                old.witness = trial

    def findings(self, shrink: bool) -> list[Finding]:
        causes: list[Cause] = []
        shrink = shrink and self._session.is_live
        budget = _SHRINKS_PER_OP * shrink
        for failure in sorted(self._seen.values(), key=lambda cause: cause.order):
            known = self._explaining(causes, failure)
            if known is None and budget:
                budget -= 1
                values = failure.classes.intersection(VALUE_CLASSES)
                failure.witness = shrunk(self._session, failure.witness, values)
                # A small case has tight bounds, so it may show that the special values were never needed.
                (again,) = classify(self._session, failure.witness.case.call(), [failure.witness])
                failure.classes = again & values | fixed_classes(failure.witness)
                known = self._explaining(causes, failure)
            if known is None:
                causes.append(failure)
                continue
            known.absorb(failure)
            if failure.witness.judgement.verdict == "wrong-value" != known.witness.judgement.verdict:
                needed = failure.classes.intersection(VALUE_CLASSES)
                known.witness = shrunk(self._session, failure.witness, needed) if shrink else failure.witness
        return [self._confirmed(cause) for cause in self._merged(causes)]

    def _confirmed(self, cause: Cause) -> Finding:
        """The witness runs once more, as the first case of a fresh worker."""
        self._session.stop()
        again = attempt_one(self._session, cause.witness.case)
        flaky = Cause(cause.classes, again).kind != cause.kind
        return new_finding(self._session, cause.witness, cause.kind, cause.classes, cause.dtypes, cause.count, flaky)

    def _explaining(self, causes: Iterable[Cause], failure: Cause) -> Cause | None:
        """A cause with the same classes, or with fewer that was seen in the same kind of dtype."""
        # Where cases cannot be varied, a failure has every value class of its input, needed or not.
        explains = covers if self._session.is_live else operator.le
        for cause in causes:
            alike = cause.classes == failure.classes or _kinds(cause) & _kinds(failure)
            if alike and cause.kind == failure.kind and explains(cause.classes, failure.classes):
                return cause
        return None

    def _merged(self, causes: list[Cause]) -> list[Cause]:
        """Shrinking can reveal a cause that is more general than one found before it."""
        merged: list[Cause] = []
        for cause in sorted(causes, key=lambda cause: len(cause.classes)):
            if known := self._explaining(merged, cause):
                known.absorb(cause)
            else:
                merged.append(cause)
        return merged


def _kinds(cause: Cause) -> set[str]:
    return {
        "".join(filter(str.isalpha, dtype.replace("uint", "int").replace("bfloat", "float"))) for dtype in cause.dtypes
    }


def shrunk(session: Session, trial: Trial, needed: frozenset[str]) -> Trial:
    """A smaller case that fails in the same way, keeps the `needed` value classes, and gains no class."""
    tries = itertools.count()

    def first_failing(candidates: Iterable[Case], limit: int) -> Trial | None:
        allowed = fixed_classes(trial)
        for case in candidates if is_malformed(trial) else map(Case.rederived, candidates):
            if _keeps(trial, case, needed):
                if next(tries) >= limit:
                    return None
                again = attempt_one(session, case, patience(trial))
                if again.judgement.verdict == trial.judgement.verdict and fixed_classes(again) <= allowed:
                    return again
        return None

    if not is_malformed(trial) and (stray := value_classes(trial.case) - needed):
        # Left in, they could lead the shrinking to another bug.
        trial = first_failing((without_classes(trial.case, stray, variant) for variant in range(3)), 3) or trial
    if trial.case.call().is_elementwise and trial.case.size > 2:
        indices = [mismatch.index for _, mismatch in trial.judgement.wrong]
        candidates = (case for index in indices[:64] for case in isolated(trial.case, index))
        trial = first_failing(candidates, 12) or trial
    while (trial.case.size > _SMALL or not is_malformed(trial)) and (
        better := first_failing(smaller(trial.case), _SHRINK_TRIES * (1 + (trial.case.size > _SMALL)))
    ):
        trial = better
    if trial.case.size <= 4 * _SMALL and trial.judgement.verdict not in ("crash", "timeout"):
        for edit in plainer_values(trial.case):
            trial = first_failing([edit(trial.case)], 1000) or trial
    return trial


def _keeps(trial: Trial, case: Case, needed: frozenset[str]) -> bool:
    call = case.call()
    broken = call.first_broken(call.scope)
    same_rule = broken is trial.expectation.broken or (broken is None and not is_malformed(trial))
    return same_rule and within_limits(case) and (not needed or needed <= value_classes(case))
