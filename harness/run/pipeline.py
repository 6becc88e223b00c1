"""The path that judged cases take, for one op on one backend: controls, then the tally, then triage."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from opconform.backends.outcome import GIVEN_UP
from opconform.backends.session import Session
from opconform.cases.classes import dtype_label
from opconform.gate.known import KnownOp
from opconform.judging.controls import Controls
from opconform.judging.severity import severity_of
from opconform.judging.trials import Trial
from opconform.reports.case_record import MOST_CASES, CaseId, CaseRecord, Failures, Severity
from opconform.reports.results import Finding, OpResult
from opconform.reports.verdicts import CONFORMS, DIVERGES, Verdict
from opconform.run.tally import Tally
from opconform.spec import Call, Spec
from opconform.triage.investigators import Inspector
from opconform.triage.triage import Cause, FailedCase, Triage


class Pipeline:
    def __init__(self, session: Session, spec: Spec, investigator: Inspector, known: KnownOp | None = None) -> None:
        self.session, self.controls = session, Controls(session, spec)
        self._known = known or KnownOp()
        self._tally, self._triage = Tally(spec, session.capabilities.compiles), Triage(investigator)
        self._record, self._judged, self._signatures = CaseRecord(), Counter[str](), 0
        self._not_judged: defaultdict[str, set[CaseId]] = defaultdict(set)
        self.relied_on: str | None = None
        """The case version of the baseline, once that has spared a generated case its triage."""

    def add(self, call: Call, trials: Sequence[Trial], ids: Sequence[CaseId] = ()) -> list[Trial]:
        """Takes the cases of one signature, and returns them with their final verdicts."""
        label, trials = dtype_label(call), [self.controls.settled(call, trial) for trial in trials]
        self._tally.add(call, label, trials)
        self._signatures += 1
        unknown = []
        for trial, case_id in zip(trials, ids or [MOST_CASES] * len(trials)):
            if _is_recorded(case_id):
                self._note(trial, case_id, label)
            if trial.judgement.verdict in DIVERGES:
                failed = FailedCase(case_id, self._signatures, label, severity_of(trial.judgement))
                if (classes := self._known.cause_of(case_id, failed.severity)) is None:
                    unknown.append((trial, failed))
                else:
                    self._triage.add_known(trial, failed, classes)
                    self.relied_on = self._known.version if isinstance(case_id, int) else self.relied_on
        self._triage.add(call, unknown)
        return trials

    def _note(self, trial: Trial, case_id: CaseId, label: str) -> None:
        verdict = trial.judgement.verdict
        self._record.cases.add(case_id)
        if verdict in CONFORMS or verdict in DIVERGES:
            self._judged[label] += 1
        elif verdict is Verdict.SKIPPED and trial.outcome is not GIVEN_UP:
            self._record.skipped.add(case_id)
        else:
            self._not_judged[label].add(case_id)

    def finish(self, case_version: str = "") -> tuple[OpResult, list[Finding]]:
        """Completes the triage, and asks the controls which dtypes lack a kernel. Both may run further cases."""
        causes, findings = self._triage.findings(self._known.witness_for)
        self._record.version = case_version
        self._record.failures = [failures for cause in causes for failures in self._failures(cause)]
        missing = [label for label, types in self._tally.only_refused.items() if not self.controls.has_kernel(types)]
        result, record = self._tally.result(missing), self._record
        record.not_judged.update(*self._not_judged.values())
        record.no_kernel.update(*(self._not_judged[label] for label in (*result.missing, *result.not_claimed)))
        result.record = record.encode() if record.cases else {}
        return result, findings

    def _failures(self, cause: Cause) -> list[Failures]:
        grouped: defaultdict[tuple[Verdict, str], dict[int, dict[CaseId, Severity]]] = defaultdict(dict)
        for case_id, signature, label, severity in cause.cases:
            if _is_recorded(case_id):
                grouped[severity.verdict, label].setdefault(signature, {})[case_id] = severity
        return [
            Failures(verdict, label, tuple(sorted(cause.classes)), list(signatures.values()), self._judged[label])
            for (verdict, label), signatures in grouped.items()
        ]


def _is_recorded(case_id: CaseId) -> bool:
    return isinstance(case_id, str) or case_id < MOST_CASES
