"""The counts and statistics of one op on one backend. Nothing here calls a backend or changes a verdict."""

import re
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from opconform.backends.outcome import NOT_CLAIMED, Status
from opconform.cases.classes import plain_types
from opconform.judging.controls import ran_a_kernel
from opconform.judging.trials import Trial
from opconform.reference import ExpectedOutput
from opconform.reports.results import OpResult
from opconform.reports.verdicts import NOT_JUDGED, VERDICTS, Verdict
from opconform.run.accuracy_stats import Curve, largest_error
from opconform.run.evidence import EvidenceTally
from opconform.spec import Call, DType, Spec, dtype_of

_REASONS_KEPT = 6
_LONGEST_DRAWN = 260


class Tally:
    """A `label` is the dtype under which a case counts, as `dtype_label` gives it."""

    def __init__(self, spec: Spec, compiles: bool) -> None:
        self._compiles = compiles
        self._refused: dict[str, dict[str, DType]] = {}
        self._not_claimed: set[str] = set()
        self._result = OpResult(family=spec.family)
        self._counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._evidence = EvidenceTally()
        self._curves: defaultdict[str, Curve] = defaultdict(Curve)
        self._first_calls: list[float] = []
        self._later_calls: list[float] = []
        """The typical time of the other calls, for each signature that had any."""

    def add(self, call: Call, label: str, trials: Sequence[Trial]) -> None:
        """Takes the cases of one signature, with their final verdicts."""
        for trial in trials:
            if trial.judgement.verdict in NOT_JUDGED:
                self._note_reason(trial)
                self._note_refusal(call, trial, label)
            elif trial.outcome.status is Status.RETURNED:
                self._note_result(call, trial, label)
        self._counts[label].update(trial.judgement.verdict for trial in trials)
        self._evidence.add(label, trials)
        self._note_times([trial.outcome.seconds for trial in trials if trial.outcome.seconds])

    @property
    def only_refused(self) -> dict[str, dict[str, DType]]:
        """The labels that were refused and never ran, each with the dtypes in which a control can try it."""
        return {label: types for label, types in self._refused.items() if label not in self._result.runs}

    def _note_refusal(self, call: Call, trial: Trial, label: str) -> None:
        if trial.outcome is NOT_CLAIMED:
            self._not_claimed.add(label)
        elif trial.judgement.verdict in (Verdict.UNSUPPORTED, Verdict.FALLBACK) and label not in self._refused:
            self._refused[label] = plain_types(call)
        if trial.outcome.host:
            self._result.host_kernel[label] = self._result.host_kernel.get(label, 0) + 1

    def _note_result(self, call: Call, trial: Trial, label: str) -> None:
        _, expectation, outcome, judgement = trial
        if label not in self._result.runs and ran_a_kernel(trial):
            self._result.runs.append(label)
        if outcome.changed and judgement.verdict is Verdict.PASS:
            self._result.aliased += 1
        if call.spec.accuracy.rounds and (judgement.wrong or judgement.verdict is Verdict.PASS):
            errors = self._result.max_ulp
            for k, output in enumerate(expectation.outputs or []):
                if output.dtype.precision:
                    wrong = [mismatch for number, mismatch in judgement.wrong if number == k]
                    errors[label] = largest_error(output, outcome.outputs[k], wrong, errors.get(label, 0.0))
                    if call.is_elementwise and output.dtype.is_float and output.positions is None:
                        self._note_curve(trial, output, label)

    def _note_curve(self, trial: Trial, output: ExpectedOutput, label: str) -> None:
        """Only sweeps have the inputs that a curve needs. They are known by being long vectors."""
        (_, first), actual = next(trial.case.tensors()), trial.outcome.outputs[0]
        if first.shape == actual.shape == (actual.size,) and actual.size > _LONGEST_DRAWN and dtype_of(first).is_float:
            self._curves[label].add(first.tolist(), output, actual)

    def _note_reason(self, trial: Trial) -> None:
        verdict, reason = trial.judgement.verdict, trial.judgement.message
        reasons = self._result.reasons.setdefault(verdict.value, {})
        if verdict is not Verdict.ADAPTER_ERROR:
            reason = re.sub(r"\[[\d, ]+\]", "[…]", reason)
        elif reason.startswith("Traceback") or "Error: " in reason:  # An exception does not say which case raised it.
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

    def result(self, missing: Iterable[str]) -> OpResult:
        """The first call of a signature compiles it, so what that takes beyond a typical call is compile time."""
        typical = statistics.median(self._later_calls or [0.0])
        compiling = sum(max(first - typical, 0) for first in self._first_calls) * self._compiles
        return self._result.model_copy(
            update={
                "counts": _ordered(sum(self._counts.values(), Counter())),
                "runs": sorted(self._result.runs),
                "missing": sorted(missing),
                "not_claimed": sorted(self._not_claimed),
                "dtypes": {label: _ordered(self._counts[label]) for label in sorted(self._counts)},
                "max_ulp": {label: float(f"{error:.4g}") for label, error in sorted(self._result.max_ulp.items())},
                "error_curves": {label: curve.points() for label, curve in sorted(self._curves.items())},
                "compile_seconds": round(compiling, 6),
                "run_seconds": round(self._result.run_seconds - compiling, 6),
                "evidence": self._evidence.by_label(),
                "elements": self._evidence.elements,
            }
        )


def _outline(trial: Trial) -> str:
    parts = [f"{name}: {array.dtype}{list(array.shape)}" for name, array in trial.case.tensors()]
    parts += [f"{name}={value!r}" for name, value in trial.case.attrs.items()]
    broken = trial.expectation.broken
    return ", ".join(parts) + (f", which breaks the rule {broken.name}" if broken else "")


def _ordered(counts: Counter[str]) -> dict[str, int]:
    return {verdict.value: counts[verdict] for verdict in VERDICTS if counts[verdict]}
