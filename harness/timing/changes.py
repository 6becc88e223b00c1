"""What changed between two sets of timings. Nothing here has a side effect."""

import math
import statistics
from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from opconform.reports.results import BackendResult, Finding, Known, Results
from opconform.reports.text.comparison import paired_names
from opconform.reports.timing import BackendTiming, Benchmark, Change, ChangeKind
from opconform.timing.statistics import Shift, holm, level, outcome_of, paired_ratios

STAGES = (5, 10, 10)
"""Fresh processes for each backend. The first stage measures every benchmark, and the others those not yet settled."""
ROUNDS = STAGES[0]

_Pair = tuple[Benchmark, Benchmark]


def interleaved(old: BackendTiming, new: BackendTiming, backend: str, threshold: float) -> list[Change]:
    """A slowdown stands only if a later stage shows it by itself. Until then it is `noisy`."""
    pairs, changes = _matched(old, new, backend)
    ratios = [paired_ratios(*pair) for pair in pairs]
    shifts = list(map(Shift.of, ratios))
    # Only a stage after the first can fail the gate, and each is one more chance to err.
    corrected = holm([min(1.0, shift.p * (len(STAGES) - 1)) for shift in shifts])
    for (_, benchmark), values, shift, p in zip(pairs, ratios, shifts, corrected):
        change = _change(benchmark, backend, shift, p, threshold, len(values))
        repeats = len(values) > ROUNDS and Shift.of(values[ROUNDS:]).mean > math.log1p(threshold)
        if change.outcome == "slower" and not repeats:
            change.outcome, change.note = "noisy", "it was slower at first, and not when measured again"
        changes.append(change)
    return _sorted(changes)


def stored(old: Results, new: Results, label: str, threshold: float) -> Results:
    """Returns the new run, with its changes from the old one."""
    assert old.timing and new.timing
    names = paired_names(old, new)
    timing = new.timing.model_copy(update={"against": label, "threshold": threshold, "remarks": [], "gates": True})
    drifts = machine_drifts(old.timing.probes, new.timing.probes)
    rows: list[tuple[str, _Pair]] = []
    changes: list[Change] = []
    for before, after in names.items():
        pairs, unpaired = _matched(old.timing.backends[before], new.timing.backends[after], after)
        rows += [(after, pair) for pair in pairs]
        changes += unpaired
        if (was := hardware(old.backends[before])) != (now := hardware(new.backends[after])):
            timing.gates = False
            timing.remarks.append(f"Not a gate: {after} ran on {now}, and before on {was}.")
    for name in old.timing.backends.keys() - names.keys():
        changes += _matched(old.timing.backends[name], BackendTiming(), name)[1]
        timing.remarks.append(f"The new run has no backend named {name}.")
    if timing.gates and abs(worst := max(drifts, key=abs)) > math.log1p(threshold / 2):
        timing.remarks.append(f"The machine drifted: the time of a fixed task changed by {math.expm1(worst):+.0%}.")
    shifts = [level(after.medians) - level(before.medians) for _, (before, after) in rows]
    corrected = [_beyond(shift, drifts if timing.gates else [0.0]) for shift in shifts]
    for (name, (_, benchmark)), shift, rest, p in zip(rows, shifts, corrected, holm([s.p for s in corrected])):
        change = _change(benchmark, name, rest, p, threshold, len(benchmark.samples))
        change.ratio = shift.estimate
        if change.outcome == "same" and change.ratio.high > 1 + threshold:
            change.outcome, change.note = "noisy", "the machine's drift could explain it"
        changes.append(change)
    timing.changes = _sorted(changes)
    findings = excused(new.findings, old.findings, names)
    return new.model_copy(update={"timing": timing, "findings": findings})


def excused(findings: list[Finding], earlier: list[Finding], names: dict[str, str]) -> list[Finding]:
    """A wrong result that the old side gave too is no regression. `names` leads from old backends to new ones."""
    before = {(name, f.op, f.verdict) for f in earlier for name in (f.backend, names.get(f.backend))}
    known = {"known": Known(reason="The old side diverges in this way.")}
    return [f.model_copy(update=known) if (f.backend, f.op, f.verdict) in before else f for f in findings]


def hardware(backend: BackendResult) -> str:
    device = backend.about.get("device", "cpu")
    return backend.machine.get("processor", "an unknown processor") + (
        "" if device.lower() == "cpu" else f" with {device}"
    )


def machine_drifts(old: dict[str, list[float]], new: dict[str, list[float]]) -> list[float]:
    """Returns the logarithm of each probe's new time over its old one."""
    return [math.log(statistics.median(new[name]) / statistics.median(old[name])) for name in old if name in new] or [0]


def _beyond(shift: Shift, drifts: list[float]) -> Shift:
    """What is left of a shift if the machine is blamed for as much of it as any probe allows."""
    explained = min(max(shift.mean, min(0, *drifts)), max(0, *drifts))
    return replace(shift, mean=shift.mean - explained)


def _matched(old: BackendTiming, new: BackendTiming, backend: str) -> tuple[list[_Pair], list[Change]]:
    """The benchmarks that both timed, and what there is to say of the others."""
    before, after = ({b.name: b for b in side.benchmarks} for side in (old, new))
    pairs, others = [], []
    for name, benchmark in (before | after).items():
        was, now = before.get(name), after.get(name)
        reason = next(_obstacles(was, now, old.whole_call != new.whole_call), None)
        if reason is None:
            pairs.append((before[name], after[name]))
        elif (was and was.run) or (now and now.run):
            others.append(
                Change(op=benchmark.op, size=benchmark.size, backend=backend, outcome=reason[0], note=reason[1])
            )
    return pairs, others


def _obstacles(was: Benchmark | None, now: Benchmark | None, other_method: bool) -> Iterator[tuple[ChangeKind, str]]:
    if not (was and was.run):
        yield "not-compared", f"it had no time before{f' ({was.verdict})' if was else ''}"
    elif now is None:
        yield "not-compared", "it vanished: the new run did not select it"
    elif now.run is None:
        yield "vanished", f"it is now {now.verdict}"
    elif was.workload != now.workload:
        yield "not-compared", "its workload has changed"
    elif other_method:
        yield "not-compared", "only one side's time includes transfers"


def _change(benchmark: Benchmark, backend: str, shift: Shift, p: float, threshold: float, processes: int) -> Change:
    outcome, where = outcome_of(shift.estimate, p, threshold), benchmark.model_dump(include={"op", "size"})
    return Change(**where, backend=backend, outcome=outcome, ratio=shift.estimate, p=p, processes=processes)


def _sorted(changes: list[Change]) -> list[Change]:
    order = get_args(ChangeKind)
    return sorted(changes, key=lambda c: (order.index(c.outcome), -abs(math.log(c.ratio.value)) if c.ratio else 0))
