"""Timings as rows of text, for every kind of report."""

from collections.abc import Iterable, Iterator

from opconform.reports.timing import BackendTiming, Benchmark, Change, Timing, Trend

BENCHMARK_HEADINGS = ("op", "size", "run", "95% interval", "compile", "upload", "download", "rate", "copy")
CHANGE_HEADINGS = ("op", "size", "backend", "outcome", "new / old", "95% interval", "processes", "note")
STEP_HEADINGS = ("op", "size", "backend", "step", "began with")


def duration(seconds: float | None) -> str:
    if seconds is None:
        return ""
    scale, unit = next((pair for pair in ((1e6, "µs"), (1e3, "ms")) if seconds * pair[0] < 999.5), (1, "s"))
    return f"{seconds * scale:.3g} {unit}"


def rate(benchmark: Benchmark | None) -> str:
    if benchmark is None or benchmark.run is None or not (work := benchmark.flops or benchmark.bytes):
        return ""
    return f"{work / benchmark.run.value / 1e9:,.2f} {'GFLOP/s' if benchmark.flops else 'GB/s'}"


def benchmark_row(benchmark: Benchmark, backend: BackendTiming) -> list[str]:
    if benchmark.run is None:
        return [benchmark.op, benchmark.size, benchmark.verdict, *[""] * 6]
    interval = f"{duration(benchmark.run.low)} to {duration(benchmark.run.high)}"
    stages = map(duration, (benchmark.compile, benchmark.upload, benchmark.download))
    copy = rate(backend.copies.get(benchmark.size)) if benchmark.bytes else ""
    return [benchmark.op, benchmark.size, duration(benchmark.run.value), interval, *stages, rate(benchmark), copy]


def method(backend: BackendTiming) -> str:
    floor = backend.floor and backend.floor.run
    how = "timed around the adapter's whole `run`, transfers included" if backend.whole_call else "inputs on the device"
    return f"{how}; dispatch floor {duration(floor.value) if floor else 'not measured'}"


def change_row(change: Change) -> list[str]:
    ratio = change.ratio
    numbers = (
        [f"{ratio.value:.2f}", f"{ratio.low:.2f} to {ratio.high:.2f}", str(change.processes)] if ratio else [""] * 3
    )
    return [change.op, change.size, change.backend, change.outcome, *numbers, change.note]


def slowest_first(backend: BackendTiming) -> list[Benchmark]:
    return sorted(backend.benchmarks, key=lambda benchmark: -benchmark.run.value if benchmark.run else 0)


def notable(timing: Timing) -> list[Change]:
    return [change for change in timing.changes if change.outcome != "same"]


def step_rows(trends: Iterable[Trend]) -> Iterator[list[str]]:
    for trend in trends:
        for place, ratio in trend.steps.items():
            step = f"{ratio - 1:+.0%}" + (", as did the machine" if place in trend.with_machine else "")
            yield [trend.op, trend.size, trend.backend, step, trend.runs[place]]
