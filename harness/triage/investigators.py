"""How far triage goes with a failure. Each class here does more than the one before it."""

from collections.abc import Sequence

from opconform.backends.live import LiveSession
from opconform.backends.processes import HEAP_FILL
from opconform.backends.session import Session
from opconform.cases import Case
from opconform.cases.classes import ACCUMULATION, covers, value_classes
from opconform.cases.shrink import isolated
from opconform.judging.trials import Trial, attempt_one
from opconform.reports.results import Finding
from opconform.reports.verdicts import Verdict
from opconform.spec import Call
from opconform.triage.causes import fixed_classes, is_malformed, needed_classes
from opconform.triage.reproducer import standalone_script
from opconform.triage.shrinking import shrunk

_OTHER_HEAP_FILL = 60


class Inspector:
    """Runs no further case, and goes by what the failing ones hold. That is all that `verify` can do."""

    def __init__(self, session: Session) -> None:
        self.session = session

    def classes(self, call: Call, failures: Sequence[Trial]) -> list[frozenset[str]]:
        """Returns the classes of each failing case of one signature."""
        result, settled = [], {}
        for trial in failures:
            is_explained = is_malformed(trial) or trial.outcome.joint or trial.judgement.passes_in_storage
            present = frozenset() if is_explained else value_classes(trial.case)
            key = (trial.judgement.verdict, present, trial.expectation.broken, is_explained)
            if key not in settled or trial.judgement.wrong:
                settled[key] = fixed_classes(trial) | (present and self._needed(call, trial, present))
            result.append(settled[key])
        return result

    def _needed(self, call: Call, trial: Trial, present: frozenset[str]) -> frozenset[str]:
        """Any value class of the input may be needed, but an elementwise result depends on its own operands alone."""
        wrong = trial.judgement.wrong if call.is_elementwise else ()
        return value_classes(next(isolated(trial.case, wrong[0][1].index))) if wrong else present

    def explains(self, cause: frozenset[str], failure: frozenset[str]) -> bool:
        """Whether a failure with these classes can be put down to a cause with those."""
        return cause == failure if ACCUMULATION in failure else cause <= failure

    def shrunk(self, trial: Trial, needed: frozenset[str]) -> Trial:
        return trial

    def replayed(self, stored: Case | None, trial: Trial) -> Trial:
        """Returns the trial of a stored witness if that fails as `trial` did, and otherwise `trial`."""
        return trial

    def confirmed(self, finding: Finding, witness: Trial) -> Finding:
        return finding

    def with_script(self, finding: Finding, witness: Trial) -> Finding:
        return finding


class Experimenter(Inspector):
    """Runs variations of a case to see which classes its failure needs, and confirms each witness. `check` does so."""

    session: LiveSession

    def _needed(self, call: Call, trial: Trial, present: frozenset[str]) -> frozenset[str]:
        return needed_classes(self.session, call, trial, present)

    def explains(self, cause: frozenset[str], failure: frozenset[str]) -> bool:
        return covers(cause, failure)

    def confirmed(self, finding: Finding, witness: Trial) -> Finding:
        """Runs the witness as the first case of a fresh worker, in which new memory holds another pattern."""
        again, uninitialised = self._in_fresh_worker(witness.case, _OTHER_HEAP_FILL), False
        if _results(again) != _results(witness) and not witness.outcome.joint:
            again = self._in_fresh_worker(witness.case, HEAP_FILL)
            uninitialised = again.judgement.verdict is witness.judgement.verdict and bool(witness.outcome.outputs)
        flaky = again.judgement.verdict.kind is not witness.judgement.verdict.kind
        return finding.model_copy(update={"flaky": flaky, "uninitialised": uninitialised})

    def _in_fresh_worker(self, case: Case, heap_fill: int) -> Trial:
        self.session.stop()
        self.session.start(heap_fill)
        trial = attempt_one(self.session, case)
        self.session.refill_heap()
        return trial

    def with_script(self, finding: Finding, witness: Trial) -> Finding:
        return finding.model_copy(update={"script": standalone_script(self.session, witness, finding)})


class Shrinker(Experimenter):
    """Also makes each witness as small as it can."""

    def shrunk(self, trial: Trial, needed: frozenset[str]) -> Trial:
        return trial if trial.outcome.joint else shrunk(self.session, trial, needed)

    def replayed(self, stored: Case | None, trial: Trial) -> Trial:
        if stored is None or trial.judgement.verdict is Verdict.TIMEOUT or trial.outcome.joint:
            return trial
        again = attempt_one(self.session, stored)
        return again if again.judgement.verdict is trial.judgement.verdict else trial


def _results(trial: Trial) -> tuple[Verdict, list[bytes]]:
    return trial.judgement.verdict, [array.tobytes() for array in trial.outcome.outputs]
