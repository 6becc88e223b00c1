"""Finding a smaller case that fails in the same way."""

import itertools
from collections.abc import Iterable

from opconform.backends.session import Session
from opconform.cases import Case
from opconform.cases.classes import value_classes, without_classes
from opconform.cases.formats.files import within_limits
from opconform.cases.shrink import isolated, plainer_values, smaller
from opconform.judging.trials import Trial, attempt_one, patience
from opconform.reports.verdicts import Verdict
from opconform.triage.causes import fixed_classes, is_malformed

_SHRINK_TRIES = 80
_SMALL = 16


def shrunk(session: Session, trial: Trial, needed: frozenset[str]) -> Trial:
    """Returns a smaller case that fails in the same way, keeps the `needed` value classes, and gains no class."""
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

    if not (is_malformed(trial) or trial.judgement.passes_in_storage) and (stray := value_classes(trial.case) - needed):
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
    if trial.case.size <= 4 * _SMALL and trial.judgement.verdict not in (Verdict.CRASH, Verdict.TIMEOUT):
        for edit in plainer_values(trial.case):
            trial = first_failing([edit(trial.case)], 1000) or trial
    return trial


def _keeps(trial: Trial, case: Case, needed: frozenset[str]) -> bool:
    call = case.call()
    broken = call.first_broken(call.scope)
    same_rule = broken is trial.expectation.broken or (broken is None and not is_malformed(trial))
    return same_rule and within_limits(case) and (not needed or needed <= value_classes(case))
