"""From the failing cases of one op on one backend to findings: one per cause, each with a small, confirmed witness."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from opconform.cases import Case
from opconform.cases.classes import VALUE_CLASSES, value_classes
from opconform.cases.shrink import weight
from opconform.judging.trials import Trial
from opconform.reports.case_record import CaseId, Severity
from opconform.reports.results import Finding
from opconform.reports.verdicts import DIVERGES, Verdict
from opconform.spec import Call
from opconform.triage.causes import fixed_classes
from opconform.triage.findings import new_finding
from opconform.triage.investigators import Inspector

_SHRINKS_PER_OP = 16

StoredWitness = Callable[[Verdict, frozenset[str]], Case | None]
"""Looks up the witness that the expectation file has for a cause."""


class FailedCase(NamedTuple):
    """What is kept of a failing case once its tensors are gone."""

    id: CaseId
    signature: int
    dtype: str
    severity: Severity


@dataclass(slots=True)
class Cause:
    classes: frozenset[str]
    witness: Trial
    cases: list[FailedCase]

    @property
    def kind(self) -> Verdict:
        return self.witness.judgement.verdict.kind

    @property
    def dtypes(self) -> set[str]:
        return {case.dtype for case in self.cases}

    @property
    def order(self) -> tuple[object, ...]:
        """Puts the most general cause first, and of its witnesses the most severe, the cleanest and the smallest."""
        case = self.witness.case
        stray = len(value_classes(case) - self.classes) if case.size <= 4096 else len(VALUE_CLASSES)
        return len(self.classes), DIVERGES.index(self.witness.judgement.verdict), stray, case.size, weight(case)


class Triage:
    """Keeps the tensors of one case for each kind of failure, so that long runs need little memory."""

    def __init__(self, investigator: Inspector) -> None:
        self._investigator = investigator
        self._seen: dict[tuple[Verdict, frozenset[str], str], Cause] = {}
        self._known: dict[tuple[Verdict, frozenset[str]], Cause] = {}

    def add(self, call: Call, failures: Sequence[tuple[Trial, FailedCase]]) -> None:
        """Takes failing cases of one signature."""
        for (trial, failed), classes in zip(failures, self._investigator.classes(call, [t for t, _ in failures])):
            new = Cause(classes, trial, [failed])
            old = self._seen.setdefault((trial.judgement.verdict, classes, failed.dtype), new)
            if old is not new:
                old.cases.append(failed)
                if trial.case.size <= old.witness.case.size * 4 and new.order < old.order:
                    old.witness = trial

    def add_known(self, trial: Trial, failed: FailedCase, classes: frozenset[str]) -> None:
        """Takes a failing case whose cause the baseline gives. It needs no classifying, shrinking or confirming."""

        def rank(each: Trial) -> tuple[int, bool, bool, int]:
            broken = each.expectation.broken
            breaks_another_rule = broken is not None and broken.name not in classes
            return DIVERGES.index(each.judgement.verdict), breaks_another_rule, each.outcome.joint, each.case.size

        cause = self._known.setdefault((trial.judgement.verdict.kind, classes), Cause(classes, trial, []))
        cause.cases.append(failed)
        cause.witness = min(cause.witness, trial, key=rank)

    def findings(self, stored_witness: StoredWitness) -> tuple[list[Cause], list[Finding]]:
        """Returns the causes, and the finding of each."""
        causes, known = self._merged(self._causes()), dict(self._known)
        for cause in causes:  # A case that is new or worse makes the better witness.
            cause.cases += same.cases if (same := known.pop((cause.kind, cause.classes), None)) else []
        findings = [self._finding(cause, confirm=True) for cause in causes]
        for cause in known.values():
            stored = stored_witness(cause.witness.judgement.verdict, cause.classes)
            cause.witness = self._investigator.replayed(stored, cause.witness)
            findings.append(self._finding(cause, confirm=False))
        return [*causes, *known.values()], findings

    def _finding(self, cause: Cause, confirm: bool) -> Finding:
        investigator = self._investigator
        finding = new_finding(investigator.session, cause.witness, cause.classes, cause.dtypes, len(cause.cases))
        finding = investigator.confirmed(finding, cause.witness) if confirm else finding
        return investigator.with_script(finding, cause.witness)

    def _causes(self) -> list[Cause]:
        causes: list[Cause] = []
        budget = _SHRINKS_PER_OP
        for failure in sorted(self._seen.values(), key=lambda cause: cause.order):
            earlier = self._explaining(causes, failure)
            if earlier is None and budget:
                budget -= 1
                self._shrink(failure)
                earlier = self._explaining(causes, failure)
            if earlier is None:
                causes.append(failure)
                continue
            earlier.cases += failure.cases
            if failure.witness.judgement.verdict is Verdict.WRONG_VALUE is not earlier.witness.judgement.verdict:
                needed = failure.classes.intersection(VALUE_CLASSES)
                earlier.witness = self._investigator.shrunk(failure.witness, needed)
        return causes

    def _shrink(self, failure: Cause) -> None:
        """A small case has tight bounds, so it may show that the special values were never needed."""
        values, before = failure.classes.intersection(VALUE_CLASSES), failure.witness
        failure.witness = self._investigator.shrunk(before, values)
        if failure.witness is not before:
            (again,) = self._investigator.classes(failure.witness.case.call(), [failure.witness])
            failure.classes = again & values | fixed_classes(failure.witness)

    def _explaining(self, causes: Iterable[Cause], failure: Cause) -> Cause | None:
        """Returns a cause with the same classes, or one with fewer that was seen in the same kind of dtype."""
        for cause in causes:
            explains = cause.kind is failure.kind and self._investigator.explains(cause.classes, failure.classes)
            if explains and (cause.classes == failure.classes or _dtype_kinds(cause) & _dtype_kinds(failure)):
                return cause
        return None

    def _merged(self, causes: list[Cause]) -> list[Cause]:
        """Joins causes once more, since shrinking can reveal one that is more general than one found before it."""
        merged: list[Cause] = []
        for cause in sorted(causes, key=lambda cause: len(cause.classes)):
            if general := self._explaining(merged, cause):
                general.cases += cause.cases
            else:
                merged.append(cause)
        return merged


def _dtype_kinds(cause: Cause) -> set[str]:
    return {
        "".join(filter(str.isalpha, dtype.replace("uint", "int").replace("bfloat", "float"))) for dtype in cause.dtypes
    }
