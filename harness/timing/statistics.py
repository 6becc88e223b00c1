"""From times to intervals and outcomes. The unit is the process: samples within one are not independent."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from scipy import stats

from opconform.reports.timing import Benchmark, ChangeKind, ConfidenceInterval

ALPHA = 0.05
"""The chance that a comparison calls any unchanged benchmark significant."""
_TRIM_FROM = 10
_RESOLUTION = 1e-3
"""No ratio is known better than this, even if its samples happen to agree."""


@dataclass(frozen=True, slots=True)
class Shift:
    """An estimate of a logarithm, with Student's distribution."""

    mean: float
    error: float
    freedom: float
    least_p: float = 0
    """From the signs and ranks alone. Times often have two modes, and then Student's p is too small."""

    @classmethod
    def of(cls, values: Sequence[float]) -> "Shift":
        """Of enough values, the fifth at each end is trimmed: now and then a whole process has bad luck."""
        if len(values) >= _TRIM_FROM:
            error = float(stats.mstats.trimmed_stde(values, (0.2, 0.2)))
            by_rank = float(stats.wilcoxon(values).pvalue) if any(values) else 1.0
            freedom = len(values) - 2 * (len(values) // 5) - 1
            return cls(float(stats.trim_mean(values, 0.2)), max(error, _RESOLUTION), freedom, by_rank)
        spread = statistics.stdev(values) if len(values) > 1 else 1.0
        return cls(statistics.fmean(values), max(spread / math.sqrt(len(values)), _RESOLUTION), max(len(values) - 1, 1))

    def __sub__(self, other: "Shift") -> "Shift":
        """Of two independent estimates, with Welch's degrees of freedom."""
        variance = self.error**2 + other.error**2
        freedom = variance**2 / (self.error**4 / self.freedom + other.error**4 / other.freedom)
        return Shift(self.mean - other.mean, math.sqrt(variance), freedom)

    @property
    def p(self) -> float:
        return max(float(2 * stats.t.sf(abs(self.mean) / self.error, self.freedom)), self.least_p)

    @property
    def estimate(self) -> ConfidenceInterval:
        margin = float(stats.t.ppf(1 - ALPHA / 2, self.freedom)) * self.error
        return ConfidenceInterval(
            value=math.exp(self.mean), low=math.exp(self.mean - margin), high=math.exp(self.mean + margin)
        )


def level(times: Sequence[float]) -> Shift:
    return Shift.of(list(map(math.log, times)))


def median_estimate(medians: Sequence[float]) -> ConfidenceInterval:
    """The median over processes. Its interval is that of their geometric mean, widened to hold it."""
    middle, interval = statistics.median(medians), level(medians).estimate
    return ConfidenceInterval(value=middle, low=min(interval.low, middle), high=max(interval.high, middle))


def paired_ratios(old: Benchmark, new: Benchmark) -> list[float]:
    """For each pair of processes, the typical log ratio of bursts that ran back to back."""
    return [
        float(stats.trim_mean([math.log(b / a) for a, b in zip(before, after)], 0.25))
        for before, after in zip(old.samples, new.samples)
    ]


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's correction, which bounds the chance of any false alarm however the tests depend on each other."""
    corrected, largest = [1.0] * len(p_values), 0.0
    for rank, k in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        corrected[k] = largest = min(1.0, max(largest, p_values[k] * (len(p_values) - rank)))
    return corrected


def outcome_of(ratio: ConfidenceInterval, corrected_p: float, threshold: float) -> ChangeKind:
    """`same` says that a slowdown past the threshold is ruled out."""
    if corrected_p < ALPHA and max(ratio.value, 1 / ratio.value) > 1 + threshold:
        return "slower" if ratio.value > 1 else "faster"
    return "same" if max(ratio.high, 1 / ratio.value) <= 1 + threshold else "noisy"
