"""The running account of one op on one backend."""

import re
import statistics
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from opconform.adapters.worker.answers import NO_LAUNCH
from opconform.backends.session import Outcome, Session
from opconform.cases.classes import dtype_label, plain_types
from opconform.cases.generator.generate import controls, shows_a_kernel
from opconform.judging.judge import Judgement
from opconform.judging.trials import Trial
from opconform.reference import ExpectedOutput
from opconform.reports.results import OpResult
from opconform.reports.verdicts import DIVERGES, NOT_JUDGED, VERDICTS
from opconform.run.accuracy_stats import Curve, largest_error
from opconform.spec import Call, DType, Spec, dtype_of
from opconform.triage.causes import classify
from opconform.triage.triage import Triage

NOT_CLAIMED = Outcome("not-applicable", "the backend does not claim it")
_IDLE = Judgement("fallback", NO_LAUNCH)
_REASONS_KEPT = 6
_LONGEST_DRAWN = 260
_UNPROVEN = Judgement("unsupported", "it rejected the case, but it runs no valid case of these dtypes either")


class Ledger:
    def __init__(self, session: Session, spec: Spec) -> None:
        self.session, self.triage = session, Triage(session)
        self._spec = spec
        self._refused: dict[str, dict[str, DType]] = {}
        self._not_claimed: set[str] = set()
        self._result = OpResult(family=spec.family)
        self._counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._runs: dict[tuple[DType, ...], bool] = {}
        self._curves: defaultdict[str, Curve] = defaultdict(Curve)
        self._first_calls: list[float] = []
        self._later_calls: list[float] = []
        """The typical time of the other calls, for each signature that had any."""

    def record(self, call: Call, trials: Sequence[Trial]) -> list[str]:
        """Takes the cases of one signature, and gives their final verdicts."""
        label, verdicts = dtype_label(call), []
        for trial in trials:
            judgement = self.final(call, trial)
            verdicts.append(judgement.verdict)
            if judgement.verdict in NOT_JUDGED:
                self._note_reason(judgement, trial)
                self._note_refusal(call, trial.outcome, judgement, label)
            elif trial.outcome.status == "returned":
                self._note_result(call, trial, label)
        self._counts[label].update(verdicts)
        self._note_times([trial.outcome.seconds for trial in trials if trial.outcome.seconds])
        failures = [trial for trial, verdict in zip(trials, verdicts) if verdict in DIVERGES]
        for trial, classes in zip(failures, classify(self.session, call, failures)):
            self.triage.add(trial, classes, label)
        return verdicts

    def final(self, call: Call, trial: Trial) -> Judgement:
        """A rejection passes only if the backend runs a valid case of the same op and dtypes (ruling 13)."""
        if trial.outcome.idle:
            return trial.judgement if self._runs_valid_case(call.types) else _IDLE
        if trial.outcome.status != "rejected" or trial.expectation.broken is None:
            return trial.judgement
        return trial.judgement if self._runs_valid_case(call.types) else _UNPROVEN

    def _runs_valid_case(self, types: Mapping[str, DType]) -> bool:
        key = tuple(types.values())
        if key not in self._runs:
            self._runs[key] = False
            for case in controls(self._spec, types):
                (outcome,) = self.session.submit([[case]])
                self._runs[key] = outcome.status == "returned" and not outcome.idle
                if self._runs[key] or outcome.status in ("crash", "timeout"):
                    break
        return self._runs[key]

    def _note_refusal(self, call: Call, outcome: Outcome, judgement: Judgement, label: str) -> None:
        if outcome is NOT_CLAIMED:
            self._not_claimed.add(label)
        elif judgement.verdict in ("unsupported", "fallback") and label not in self._refused:
            self._refused[label] = plain_types(call)
        if outcome.host:
            self._result.host_kernel[label] = self._result.host_kernel.get(label, 0) + 1

    def _missing(self) -> list[str]:
        """The dtypes that have no kernel, as opposed to those whose few cases all met some other limit."""
        idle = (label for label in self._refused if label not in self._result.runs)
        return sorted(label for label in idle if not self._runs_valid_case(self._refused[label]))

    def _note_result(self, call: Call, trial: Trial, label: str) -> None:
        expectation, outcome, judgement = trial.expectation, trial.outcome, trial.judgement
        if expectation.broken is None and shows_a_kernel(trial.case, (array.shape for array in outcome.outputs)):
            self._runs[tuple(call.types.values())] = True
            if label not in self._result.runs:
                self._result.runs.append(label)
        self._result.aliased += bool(outcome.changed) and judgement.verdict == "pass"
        if call.spec.accuracy.rounds and (judgement.wrong or judgement.verdict == "pass"):
            errors = self._result.max_ulp
            for k, output in enumerate(expectation.outputs or []):
                if output.dtype.precision:
                    wrong = [mismatch for number, mismatch in judgement.wrong if number == k]
                    errors[label] = largest_error(output, outcome.outputs[k], wrong, errors.get(label, 0.0))
                    if call.is_elementwise and output.dtype.is_float and output.positions is None:
                        self._note_curve(trial, output, label)

    def _note_curve(self, trial: Trial, output: ExpectedOutput, label: str) -> None:
        """Sweeps have the inputs that a curve needs, and they are long vectors."""
        (_, first), actual = next(trial.case.tensors()), trial.outcome.outputs[0]
        if first.shape == actual.shape == (actual.size,) and actual.size > _LONGEST_DRAWN and dtype_of(first).is_float:
            self._curves[label].add(first.tolist(), output, actual)

    def _note_reason(self, judgement: Judgement, trial: Trial) -> None:
        reasons, reason = self._result.reasons.setdefault(judgement.verdict, {}), judgement.message
        if judgement.verdict != "adapter-error":
            reason = re.sub(r"\[[\d, ]+\]", "[…]", reason)
        elif self.session.is_live:
            met = (other for other in reasons if other.startswith(f"{reason}\n"))
            reason = next(met, None) or f"{reason}\nFirst met with {_outline(trial)}."
        reason = reason if reason in reasons or len(reasons) < _REASONS_KEPT else "other reasons"
        reasons[reason] = reasons.get(reason, 0) + 1

    def _note_times(self, seconds: list[float]) -> None:
        if seconds:
            self._result.signatures += 1
            self._result.run_seconds += sum(seconds)
            self._first_calls.append(seconds[0])
            self._later_calls += [statistics.median(seconds[1:])] if seconds[1:] else []

    def result(self) -> OpResult:
        """The first call of a signature compiles it: what that takes beyond a typical call is compile time."""
        typical = statistics.median(self._later_calls or [0.0])
        compiling = sum(max(first - typical, 0) for first in self._first_calls) * self.session.capabilities.compiles
        return self._result.model_copy(
            update={
                "counts": _ordered(sum(self._counts.values(), Counter())),
                "runs": sorted(self._result.runs),
                "missing": self._missing(),
                "not_claimed": sorted(self._not_claimed),
                "dtypes": {label: _ordered(self._counts[label]) for label in sorted(self._counts)},
                "max_ulp": {label: float(f"{error:.4g}") for label, error in sorted(self._result.max_ulp.items())},
                "error_curves": {label: curve.points() for label, curve in sorted(self._curves.items())},
                "compile_seconds": round(compiling, 6),
                "run_seconds": round(self._result.run_seconds - compiling, 6),
            }
        )


def _outline(trial: Trial) -> str:
    parts = [f"{name}: {array.dtype}{list(array.shape)}" for name, array in trial.case.tensors()]
    parts += [f"{name}={value!r}" for name, value in trial.case.attrs.items()]
    broken = trial.expectation.broken
    return ", ".join(parts) + (f", which breaks the rule {broken.name}" if broken else "")


def _ordered(counts: Counter[str]) -> dict[str, int]:
    return {verdict: counts[verdict] for verdict in VERDICTS if counts[verdict]}
