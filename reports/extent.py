"""Whether a known bug has grown, judged from baselines that were recorded on other cases or other kernels.

Other cases meet a bug more or less often by chance, so a count must be far above the recorded share to fail.
"""

import math
from collections.abc import Callable, Iterable, Sequence

from opconform.reports.case_record import WORSE_ERROR, CaseRecord, Failures

_CASES_PER_SIGNATURE = 16

Bug = Callable[[Failures], bool]
"""Says whether some failing cases belong to one known bug."""


def most_by_chance(expected: float, cluster: float) -> float:
    """Returns twice the expected count, plus three standard deviations of a count that comes in clusters.

    A bug that depends on the shape fails all the cases of a signature at once, so its count varies more.
    """
    return 2 * expected + 3 * math.sqrt((expected + cluster) * cluster)


def growth(bug: Bug, dtypes: Iterable[str], now: CaseRecord, recorded: Sequence[CaseRecord]) -> str | None:
    """Says how the failures of a bug in these dtypes exceed what the baselines have, if they do."""
    expected = failing = largest_cluster = 0.0
    for dtype in dtypes:
        current, earlier = _explained(bug, dtype, now), [_explained(bug, dtype, record) for record in recorded]
        if not current:
            continue
        count, cases = _count(current), current[0].judged
        share = max((_count(each) / each[0].judged for each in earlier if each), default=0)
        clusters = [len(signature) for each in earlier for failures in each for signature in failures.signatures]
        cluster = max(clusters, default=_CASES_PER_SIGNATURE)
        # One signature with a large tensor meets a narrow range of values in all its cases, which is no growth.
        largest = max(len(signature) for failures in current for signature in failures.signatures)
        if count - max(largest - cluster, 0) > most_by_chance(share * cases, cluster):
            return f"{count / cases:.0%} of the {dtype} cases fail, against {share:.0%} in the baseline"
        expected, failing, largest_cluster = expected + share * cases, failing + count, max(largest_cluster, cluster)
    if failing > most_by_chance(expected, largest_cluster):
        return f"{failing:,.0f} cases fail, where the baseline leads one to expect {expected:,.0f}"
    return None


def larger_error(bug: Bug, dtypes: Iterable[str], now: CaseRecord, recorded: Sequence[CaseRecord]) -> str | None:
    """Says so if failing cases have ten times the largest recorded error, in more than a few stray elements.

    That takes a quarter of the failing cases of a dtype, or one case with far more wrong elements than any before.
    """
    for dtype in dtypes:
        current = _measured(_explained(bug, dtype, now))
        earlier = _measured(failures for record in recorded for failures in _explained(bug, dtype, record))
        known = max((error for error, _ in earlier), default=1)
        many = max([_CASES_PER_SIGNATURE, *(2 * wrong for _, wrong in earlier)])
        larger = [(error, wrong) for error, wrong in current if error and error >= WORSE_ERROR * known]
        if larger and (4 * len(larger) >= len(current) or any(wrong > many for _, wrong in larger)):
            return f"the relative error in {dtype} reaches {max(larger)[0]:g}, against {known:g} in the baseline"
    return None


def fewer_judged(now: CaseRecord, recorded: Sequence[CaseRecord]) -> str | None:
    """Says so if far more cases go unjudged than before, among the dtypes that have a kernel."""

    def share(record: CaseRecord) -> float:
        return len(record.not_judged - record.no_kernel) / max(len(record.cases - record.no_kernel), 1)

    before, cases = max(map(share, recorded)), len(now.cases - now.no_kernel)
    # Twice a large share would be all the cases, so the judged ones may not fall to a quarter either.
    most = min(most_by_chance(before * cases, _CASES_PER_SIGNATURE), cases * (3 + before) / 4 + _CASES_PER_SIGNATURE)
    if share(now) * cases > most:
        return f"{share(now):.0%} of the cases that have a kernel are not judged, against {before:.0%} in the baseline"
    return None


def _explained(bug: Bug, dtype: str, record: CaseRecord) -> list[Failures]:
    return [failures for failures in record.failures if failures.dtype == dtype and bug(failures)]


def _count(lines: Iterable[Failures]) -> int:
    return sum(len(signature) for failures in lines for signature in failures.signatures)


def _measured(lines: Iterable[Failures]) -> list[tuple[float, int]]:
    """Returns each case's error and its number of wrong elements.

    An error above 1 counts as 1, since no digit is right and its size says more about the input than about the bug.
    """
    severities = (severity for failures in lines for severity in failures.cases.values() if severity.wrong)
    return [(1 if each.not_finite else min(each.error, 1), each.wrong) for each in severities]
