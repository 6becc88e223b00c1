"""Whether a known bug has grown, judged from baselines that were recorded on other cases or other kernels.

Other cases meet a bug more or less often by chance, so a count must be far above the recorded share to fail.
"""

import math
from collections.abc import Iterable, Sequence

from opconform.gate.entry import Entry
from opconform.reports.case_record import WORSE_ERROR, CaseRecord, Failures
from opconform.reports.verdicts import Verdict

_CASES_PER_SIGNATURE = 16


def most_by_chance(expected: float, cluster: float) -> float:
    """Returns twice the expected count, plus three standard deviations of a count that comes in clusters.

    A bug that depends on the shape fails all the cases of a signature at once, so its count varies more.
    """
    return 2 * expected + 3 * math.sqrt((expected + cluster) * cluster)


def growth(entry: Entry, dtypes: Iterable[str], now: CaseRecord, recorded: Sequence[CaseRecord]) -> str | None:
    """Says how the failures that an entry explains, in these dtypes, exceed what the baselines have, if they do."""
    expected = failing = largest_cluster = 0.0
    for dtype in dtypes:
        current, earlier = _explained(entry, dtype, now), [_explained(entry, dtype, record) for record in recorded]
        if not current:
            continue
        count, judged = _count(current), current[0].judged
        share = max((_count(each) / each[0].judged for each in earlier if each), default=0)
        clusters = [len(signature) for each in earlier for failures in each for signature in failures.signatures]
        cluster = max(clusters, default=_CASES_PER_SIGNATURE)
        if count > most_by_chance(share * judged, cluster):
            return f"{count / judged:.0%} of the {dtype} cases fail, against {share:.0%} in the baseline"
        expected, failing, largest_cluster = expected + share * judged, failing + count, max(largest_cluster, cluster)
    if failing > most_by_chance(expected, largest_cluster):
        return f"{failing:,.0f} cases fail, where the baseline leads one to expect {expected:,.0f}"
    return None


def larger_error(entry: Entry, dtypes: Iterable[str], now: CaseRecord, recorded: Sequence[CaseRecord]) -> str | None:
    """Says so if a quarter of the failing cases of a dtype have ten times the largest error in the baselines."""
    for dtype in dtypes if entry.verdict.kind is Verdict.WRONG_VALUE else ():
        errors = sorted(_errors(_explained(entry, dtype, now)))
        known = max((error for record in recorded for error in _errors(_explained(entry, dtype, record))), default=1)
        if errors and (error := errors[len(errors) * 3 // 4]) >= WORSE_ERROR * known and error:
            return f"the relative error in {dtype} reaches {error:g}, against {known:g} in the baseline"
    return None


def fewer_judged(now: CaseRecord, recorded: Sequence[CaseRecord]) -> str | None:
    share = max(len(record.not_judged) / max(len(record.cases), 1) for record in recorded)
    if len(now.not_judged) > most_by_chance(share * len(now.cases), _CASES_PER_SIGNATURE):
        return f"{len(now.not_judged) / len(now.cases):.0%} of the cases are not judged, against {share:.0%} before"
    return None


def _explained(entry: Entry, dtype: str, record: CaseRecord) -> list[Failures]:
    return [failures for failures in record.failures if failures.dtype == dtype and entry.explains(failures)]


def _count(lines: Iterable[Failures]) -> int:
    return sum(len(signature) for failures in lines for signature in failures.signatures)


def _errors(lines: Iterable[Failures]) -> list[float]:
    """Beyond 1 no digit is right, and the size of an error says more about the input than about the bug."""
    severities = (severity for failures in lines for severity in failures.cases.values() if severity.wrong)
    return [1 if severity.not_finite else min(severity.error, 1) for severity in severities]
