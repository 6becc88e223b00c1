"""Where the marks of the timing charts go. The template draws them."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from opconform.reports.timing import Timing, Trend

Point = tuple[float, float]


def log_scale(values: Iterable[float], start: float, stop: float) -> Callable[[float], float]:
    """Maps the least of `values` to `start` and the greatest to `stop`, and holds anything else between them."""
    logs = [math.log(value) for value in values]
    low, span = min(logs), max(logs) - min(logs)

    def place(value: float) -> float:
        share = min(max((math.log(value) - low) / span, 0), 1) if span else 0.5
        return round(start + share * (stop - start), 1)

    return place


@dataclass(frozen=True, slots=True)
class SizeChart:
    op: str
    lines: list[list[Point]]
    """One for each backend, in the order of the legend."""
    elements: dict[int, float]
    seconds: dict[float, float]
    """The ticks of each axis, with their places."""


def size_charts(timing: Timing) -> list[SizeChart]:
    series: dict[str, list[list[tuple[int, float]]]] = {}
    for k, backend in enumerate(timing.backends.values()):
        for benchmark in backend.benchmarks:
            if benchmark.run:
                lines = series.setdefault(benchmark.op, [[] for _ in timing.backends])
                lines[k].append((max(benchmark.elements, 1), benchmark.run.value))
    return [_size_chart(op, lines) for op, lines in series.items()]


def _size_chart(op: str, lines: list[list[tuple[int, float]]]) -> SizeChart:
    sizes, exponents = {n for line in lines for n, _ in line}, [math.log10(t) for line in lines for _, t in line]
    decades = [10.0**e for e in range(math.floor(min(exponents)), math.floor(max(exponents)) + 2)]
    x, y = log_scale(sizes, 62, 232), log_scale(decades, 118, 10)
    points = [[(x(n), y(t)) for n, t in line] for line in lines]
    ticks: dict[int, float] = {}
    for n in sorted(sizes, reverse=True):
        if all(place - x(n) > 50 for place in ticks.values()):  # Labels may not overlap.
            ticks[n] = x(n)
    return SizeChart(op, points, ticks, {t: y(t) for t in decades})


def path(points: Iterable[Point]) -> str:
    return " ".join([f"{x:g},{y:g}" for x, y in points])


def stepped_first(trends: Iterable[Trend]) -> list[Trend]:
    return sorted(trends, key=lambda trend: not trend.steps)


def trend_points(trend: Trend) -> list[Point]:
    """The scale is never finer than 50% from bottom to top, so that noise looks small."""
    middle = math.sqrt(min(trend.medians) * max(trend.medians))
    y, last = log_scale([*trend.medians, middle / 1.22, middle * 1.22], 52, 4), max(len(trend.medians) - 1, 1)
    return [(round(4 + 232 * k / last), round(y(median))) for k, median in enumerate(trend.medians)]
