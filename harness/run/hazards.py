"""Undefined inputs on which backends disagree."""

from collections.abc import Mapping

from opconform.cases.formats.files import encode_case
from opconform.judging.trials import Trial
from opconform.reports.results import Hazard
from opconform.reports.verdicts import Verdict
from opconform.triage.findings import outcome_lines


class Hazards:
    """Keeps a count and the smallest case for each precondition of one op."""

    def __init__(self) -> None:
        self._found: dict[str, tuple[int, Hazard]] = {}

    def add(self, trials: Mapping[str, Trial]) -> None:
        """Takes the trials of one case, by backend."""
        trials = {name: trial for name, trial in trials.items() if trial.judgement.verdict is Verdict.UNDEFINED}
        if len(trials) < 2 or next(iter(trials.values())).expectation.broken is None:
            return
        # As text, any NaN equals any other. One error is as good as another. Nested lists could be billions of [].
        answers = {str([(a.shape, a.ravel().tolist()) for a in trial.outcome.outputs]) for trial in trials.values()}
        case, expectation, _, _ = next(iter(trials.values()))
        if len(answers) < 2 or expectation.broken is None:
            return
        rule = expectation.broken
        size, hazard = self._found.get(rule.name) or (case.size + 1, None)
        count = 1 + (hazard.count if hazard else 0)
        if hazard is None or case.size < size:
            outcomes = {name: "\n".join(outcome_lines(trial.outcome)) for name, trial in trials.items()}
            size, encoded = case.size, encode_case(case)
            hazard = Hazard(op=case.op, rule=rule.name, says=rule.says, count=count, case=encoded, outcomes=outcomes)
        hazard.count = count
        self._found[rule.name] = size, hazard

    def found(self) -> list[Hazard]:
        return [hazard for _, hazard in self._found.values()]
