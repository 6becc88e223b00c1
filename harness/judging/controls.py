"""Controls: plain valid cases that show whether a backend has a kernel at all (ruling 13)."""

from collections.abc import Mapping

from opconform.adapters.worker.answers import NO_LAUNCH
from opconform.backends.outcome import WORKER_LOST, Status
from opconform.backends.session import Session
from opconform.cases.generator.generate import controls, shows_a_kernel
from opconform.judging.judge import Judgement
from opconform.judging.trials import Trial
from opconform.reports.verdicts import Verdict
from opconform.spec import Call, DType, Spec

_IDLE = Judgement(Verdict.FALLBACK, NO_LAUNCH)
_UNPROVEN = Judgement(Verdict.UNSUPPORTED, "it rejected the case, but it runs no valid case of these dtypes either")


def ran_a_kernel(trial: Trial) -> bool:
    """Whether a valid case gave a result that the framework could not have given without a kernel."""
    outcome = trial.outcome
    return (
        outcome.status is Status.RETURNED
        and trial.expectation.broken is None
        and shows_a_kernel(trial.case, (array.shape for array in outcome.outputs))
    )


class Controls:
    """The source of final verdicts for one op on one backend.

    A backend that rejects everything would pass every invalid case. So a rejection passes only if the backend runs a
    valid case of the same dtypes, and so does an empty result for which nothing was launched.
    """

    def __init__(self, session: Session, spec: Spec) -> None:
        self._session, self._spec = session, spec
        self._runs: dict[tuple[DType, ...], bool] = {}

    def settled(self, call: Call, trial: Trial) -> Trial:
        """Returns the trial with its final verdict."""
        outcome, key = trial.outcome, tuple(call.types.values())
        if outcome.idle or (outcome.status is Status.REJECTED and trial.expectation.broken):
            if not self.has_kernel(call.types):
                return trial._replace(judgement=_IDLE if outcome.idle else _UNPROVEN)
        elif not self._runs.get(key) and ran_a_kernel(trial):
            self._runs[key] = True
        return trial

    def has_kernel(self, types: Mapping[str, DType]) -> bool:
        key = tuple(types.values())
        if key not in self._runs:
            self._runs[key] = False
            for case in controls(self._spec, types):
                (outcome,) = self._session.submit([[case]])
                self._runs[key] = outcome.status is Status.RETURNED and not outcome.idle
                if self._runs[key] or outcome.status in WORKER_LOST:
                    break
        return self._runs[key]
