"""What the cases of one op on one backend show about each dtype: how much was judged, and what was refused."""

import math
from collections import defaultdict
from collections.abc import Sequence

from opconform.backends.outcome import Status
from opconform.cases.classes import structure_classes
from opconform.judging.trials import Trial
from opconform.reports.results import ElementCounts, Evidence
from opconform.reports.verdicts import DIVERGES, Verdict

_REFUSED = (Verdict.UNSUPPORTED, Verdict.FALLBACK, Verdict.SKIPPED)


class EvidenceTally:
    """Counts valid cases alone, since an error for invalid input says nothing about a kernel's results."""

    def __init__(self) -> None:
        self.elements = ElementCounts()
        self._by_label: defaultdict[str, Evidence] = defaultdict(Evidence)
        self._judged: defaultdict[str, set[str]] = defaultdict(set)
        self._refused: defaultdict[str, set[str]] = defaultdict(set)
        """The input classes of the signatures that were judged, and of those that were refused."""

    def add(self, label: str, trials: Sequence[Trial]) -> None:
        """Takes the cases of one signature."""
        valid = [trial for trial in trials if trial.expectation.broken is None]
        judged = [trial for trial in valid if trial.judgement.verdict in (Verdict.PASS, *DIVERGES)]
        if judged:
            evidence, case, outputs = self._by_label[label], judged[0].case, judged[0].expectation.outputs or []
            sizes = [math.prod(size or 0 for size in output.shape) for output in outputs]
            evidence.cases += len(judged)
            evidence.largest = max(evidence.largest, *sizes, *(array.size for _, array in case.tensors()))
            evidence.terms = max(evidence.terms, case.call().terms)
            self._judged[label] |= structure_classes(case)
            returned = [trial.expectation for trial in judged if trial.outcome.status is Status.RETURNED]
            self.elements.returned += sum(sizes) * len(returned)
            self.elements.screened += sum(expectation.screened for expectation in returned)
            self.elements.judged += sum(expectation.judged_elements for expectation in returned)
        elif any(trial.judgement.verdict is Verdict.UNDEFINED for trial in valid):
            evidence = self._by_label[label]
            evidence.loose_terms = max(evidence.loose_terms, valid[0].case.call().terms)
        elif any(trial.judgement.verdict in _REFUSED for trial in valid):
            self._refused[label] |= structure_classes(valid[0].case)

    def by_label(self) -> dict[str, Evidence]:
        """A class that the op refuses and runs in no dtype is lacking even in the dtypes whose cases never had it."""
        running = sorted(self._by_label)
        anywhere = set[str]().union(*(self._judged[label] for label in running))
        nowhere = set[str]().union(*(self._refused[label] for label in running)) - anywhere
        for label in running:
            self._by_label[label].lacking = sorted((self._refused[label] - self._judged[label]) | nowhere)
        return {label: self._by_label[label] for label in running}
