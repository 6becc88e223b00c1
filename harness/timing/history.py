"""A file of past timings, one line for each run and backend, and the steps in it."""

import fcntl
import itertools
import math
import statistics
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from opconform.reports.files import write_text
from opconform.reports.results import Results
from opconform.reports.timing import Samples, Trend
from opconform.spec.document import lines_of, parse_json, text_of
from opconform.timing.changes import hardware, machine_drifts
from opconform.timing.statistics import ALPHA, level

_SHORTEST = 2
"""Runs on each side of a step. One run alone may be a bad day."""
_WINDOW = 200
"""Trends show this many of the latest runs."""


class _Times(BaseModel):
    op: str
    size: str
    workload: str
    medians: Samples


class Entry(BaseModel):
    format: Literal[1]
    started: str
    label: str
    backend: str
    about: dict[str, str]
    hardware: str
    probes: dict[str, Samples]
    benchmarks: list[_Times]


def read_history(path: Path) -> list[Entry]:
    entries = (parse_json(line, Entry, f"{path}:{number}") for number, line in lines_of(path))
    return sorted(entries, key=lambda entry: entry.started)


def add_to_history(path: Path, results: Results) -> None:
    """A run that is there already is not added again. Runs that end together take turns."""
    with path.with_name(f".{path.name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        text, present = (text_of(path), read_history(path)) if path.exists() else ("", [])
        known = {(entry.started, entry.backend) for entry in present}
        new = [entry.model_dump_json() for entry in _entries(results) if (entry.started, entry.backend) not in known]
        write_text(path.resolve(), "".join(f"{line}\n" for line in [text.rstrip(), *new] if line))


def _entries(results: Results) -> Iterator[Entry]:
    timing = results.timing
    assert timing
    for name, backend in timing.backends.items():
        if name != timing.against:
            described = results.backends[name]
            yield Entry(
                format=1,
                started=timing.started,
                label=timing.label,
                backend=name,
                about=described.about,
                hardware=hardware(described),
                probes=timing.probes,
                benchmarks=[
                    _Times(op=b.op, size=b.size, workload=b.workload, medians=b.medians)
                    for b in backend.benchmarks
                    if b.run
                ],
            )


def trends(entries: Sequence[Entry], threshold: float) -> list[Trend]:
    """Each backend's runs on the hardware, and with the workloads, of its latest."""
    latest = {entry.backend: entry.hardware for entry in entries}
    series: dict[tuple[str, str, str], list[tuple[Entry, _Times]]] = {}
    for entry in entries:
        for times in entry.benchmarks if entry.hardware == latest[entry.backend] else ():
            series.setdefault((entry.backend, times.op, times.size), []).append((entry, times))
    alike = ([run for run in runs if run[1].workload == runs[-1][1].workload][-_WINDOW:] for runs in series.values())
    return [_trend(runs, threshold, len(series)) for runs in alike]


def _trend(runs: list[tuple[Entry, _Times]], threshold: float, benchmarks: int) -> Trend:
    entry, times = runs[-1]
    medians = [statistics.median(times.medians) for _, times in runs]
    labels = [entry.label or entry.started[:19] for entry, _ in runs]
    trend = Trend(op=times.op, size=times.size, backend=entry.backend, runs=labels, medians=medians)
    logs, least = list(map(math.log, medians)), math.log1p(threshold)
    cuts = [0, *_cuts(logs, least), len(runs)]
    for start, place, stop in zip(cuts, cuts[1:], cuts[2:]):
        sides = runs[start:place], runs[place:stop]
        before, after = (level([t for _, times in side for t in times.medians]) for side in sides)
        size = statistics.median(logs[place:stop]) - statistics.median(logs[start:place])
        if abs(size) > least and (after - before).p * benchmarks * len(runs) < ALPHA:
            trend.steps[place] = math.exp(size)
            if any(abs(size - drift) < least for drift in machine_drifts(*map(_probes, sides))):
                trend.with_machine.append(place)
    return trend


def _probes(runs: list[tuple[Entry, _Times]]) -> dict[str, list[float]]:
    return {name: [t for entry, _ in runs for t in entry.probes.get(name, [])] for name in runs[0][0].probes}


def _cuts(logs: Sequence[float], least: float) -> list[int]:
    """Where the level changes: the partition of least absolute deviation, at a price for each part.

    Absolute deviations let one bad run pass as an outlier. The price grows with the scatter between neighbouring runs.
    """
    scatter = statistics.median([abs(b - a) for a, b in itertools.pairwise(logs)] or [0])
    price = max(1.5 * least, 2 * scatter * math.log(len(logs) + 1))
    best: dict[int, tuple[float, list[int]]] = {0: (-price, [])}
    for stop in range(_SHORTEST, len(logs) + 1):
        best[stop] = min(
            (cost + price + _deviation(logs[start:stop]), [*cuts, start])
            for start, (cost, cuts) in best.items()
            if stop - start >= _SHORTEST
        )
        # A start that is this far behind cannot catch up.
        best = {
            start: (cost, cuts)
            for start, (cost, cuts) in best.items()
            if stop - start <= _SHORTEST or cost + _deviation(logs[start:stop]) <= best[stop][0] + price
        }
    return best[len(logs)][1][1:] if len(logs) >= _SHORTEST else []


def _deviation(values: Sequence[float]) -> float:
    ordered, half = sorted(values), len(values) // 2
    return sum(ordered[len(values) - half :]) - sum(ordered[:half])
