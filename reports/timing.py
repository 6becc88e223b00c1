"""The `timing` section of `results.json`. Times are in seconds."""

import statistics
from typing import Annotated, Literal

from pydantic import BaseModel, Field

Seconds = Annotated[float, Field(gt=0, allow_inf_nan=False)]
Samples = Annotated[list[Seconds], Field(min_length=1)]

_UNDECIDED = "Nothing was decided: every benchmark is noisy or could not be compared."


class ConfidenceInterval(BaseModel):
    """An estimate, with the ends of its 95% confidence interval."""

    value: float
    low: float
    high: float


class Benchmark(BaseModel):
    op: str
    size: str
    workload: str = ""
    dtype: str = ""
    elements: int = 0
    bytes: int | None = None
    flops: int | None = None
    verdict: str = "pass"
    """A benchmark is timed only if its verdict is `pass`."""
    message: str = ""
    samples: list[Samples] = []
    """For each process, the median time of a call in each burst."""
    run: ConfidenceInterval | None = None
    compile: float | None = None
    """How much longer the first call took than a later one."""
    upload: float | None = None
    download: float | None = None

    @property
    def name(self) -> str:
        return f"{self.op} {self.size}"

    @property
    def medians(self) -> list[float]:
        return list(map(statistics.median, self.samples))


class BackendTiming(BaseModel):
    whole_call: bool = False
    """The adapter has only `run`, so its times include any transfers."""
    floor: Benchmark | None = None
    copies: dict[str, Benchmark] = {}
    """The time of a plain copy at each size, as a yardstick for bandwidth."""
    benchmarks: list[Benchmark] = []


ChangeKind = Literal["slower", "vanished", "noisy", "faster", "not-compared", "same"]
"""Reports list the kinds of change in this order."""


class Change(BaseModel):
    op: str
    size: str
    backend: str
    outcome: ChangeKind
    ratio: ConfidenceInterval | None = None
    """New time over old."""
    p: float | None = None
    """Corrected for the number of benchmarks."""
    processes: int = 0
    note: str = ""

    @property
    def name(self) -> str:
        return f"{self.op} {self.size}"


class Trend(BaseModel):
    op: str
    size: str
    backend: str
    runs: list[str]
    medians: list[float]
    steps: dict[int, float] = {}
    """For the place of each run where a step began, the time after over the time before."""
    with_machine: list[int] = []
    """The steps at which the machine's own speed changed in the same way."""


class Timing(BaseModel):
    started: str
    label: str = ""
    threshold: float = 0.1
    backends: dict[str, BackendTiming] = {}
    probes: dict[str, Samples] = {}
    """For each fixed task that involves no backend, its time in each round."""
    against: str | None = None
    """The name of the backend or the run that the changes are measured against."""
    changes: list[Change] = []
    gates: bool = True
    """False if the two sides ran on different hardware."""
    remarks: list[str] = []
    trends: list[Trend] = []

    def fails_on(self, change: Change) -> bool:
        return self.gates and change.outcome in ("slower", "vanished")

    @property
    def regressions(self) -> list[Change]:
        return list(filter(self.fails_on, self.changes))

    @property
    def failure(self) -> str | None:
        if not any(benchmark.run for backend in self.backends.values() for benchmark in backend.benchmarks):
            return "Nothing was measured."
        decided = any(change.outcome not in ("noisy", "not-compared") for change in self.changes)
        return _UNDECIDED if self.against and self.gates and not decided else None

    @property
    def summary(self) -> str:
        if not self.against:
            return f"{sum(b.run is not None for each in self.backends.values() for b in each.benchmarks)} timed"
        outcomes = [change.outcome for change in self.changes]
        return ", ".join(f"{outcomes.count(outcome)} {outcome}" for outcome in dict.fromkeys(outcomes))
