"""The timing gate. Times here come from seeded noise or from a made-up clock, never from a real one."""

import json
import math
import random
from xml.etree import ElementTree

import pytest
from support import BACKENDS

from opconform.cases.generator.workloads import workloads
from opconform.reports.results import BackendResult, Results
from opconform.reports.timing import BackendTiming, Benchmark, Timing
from opconform.runner import new_plan
from opconform.spec import BadInput, load, select
from opconform.timing.changes import interleaved, stored
from opconform.timing.history import add_to_history, read_history, trends
from opconform.timing.statistics import holm, median_estimate


def benchmark(op, medians, rng=None, workload="w"):
    samples = [[t * math.exp(rng.gauss(0, 0.01) if rng else 0) for _ in range(8)] for t in medians]
    return Benchmark(op=op, size="small", workload=workload, samples=samples, run=median_estimate(medians))


def outcome(factors):
    old, new = (BackendTiming(benchmarks=[benchmark("Op", times)]) for times in ([1] * len(factors), factors))
    return interleaved(old, new, "b", 0.1)[0].outcome


def test_each_outcome():
    wobble = [1.01, 0.99, 1.02, 0.98, 1.0] * 3
    assert outcome([1.25 * w for w in wobble]) == "slower"
    assert outcome([1.06 * w for w in wobble]) == "same"  # Significant, and under the threshold.
    assert outcome([0.7 * w for w in wobble]) == "faster"
    assert outcome([0.6, 2, 0.7, 1.9, 1.2] * 3) == "noisy"  # Past the threshold, and not significant.


def test_a_suspect_must_be_slower_again():
    assert outcome([1.3, 1.31, 1.29, 1.3, 1.3]) == "noisy"
    assert outcome([1.5] * 5 + [1.09, 1.08] * 5) == "noisy"


def test_the_luck_of_a_process_raises_no_alarm():
    """Samples within a process agree closely, and a test on them would take its luck for a change."""
    rng, alarms = random.Random(0), 0
    for _ in range(10):
        sides = [
            BackendTiming(benchmarks=[benchmark(f"Op{k}", rng.choices([1, 1.4], k=15), rng) for k in range(20)])
            for _ in range(2)
        ]
        alarms += sum(change.outcome == "slower" for change in interleaved(*sides, "b", 0.1))
    assert alarms == 0


def test_holm():
    assert holm([0.01, 0.04, 0.03, 0.9]) == pytest.approx([0.04, 0.09, 0.09, 0.9])


def run(times, probe=1.0, processor="cpu A", day=1):
    rng = random.Random(day)
    benchmarks = [benchmark(op, [t * math.exp(rng.gauss(0, 0.01)) for _ in range(5)]) for op, t in times.items()]
    timing = Timing(started=f"2027-01-{day:02}", label=f"day {day}", probes={"memory": [probe] * 5})
    timing.backends["b"] = BackendTiming(benchmarks=benchmarks)
    backend = BackendResult(machine={"processor": processor}, ops={"A": {"family": "f", "counts": {"pass": 1}}})
    return Results(plan=new_plan(command="bench"), backends={"b": backend}, timing=timing)


def compared(new):
    results = stored(run({"A": 1, "B": 1}, day=2), new, "old", 0.1)
    return {change.op: change.outcome for change in results.timing.changes}, results.exit_status


def test_stored_runs():
    assert compared(run({"A": 1.25, "B": 1})) == ({"A": "slower", "B": "same"}, 1)
    assert compared(run({"A": 1.25, "B": 1.25})) == ({"A": "slower", "B": "slower"}, 1)
    assert compared(run({"A": 1})) == ({"A": "same", "B": "not-compared"}, 0)


def test_drift_is_not_a_regression_and_hides_none():
    assert compared(run({"A": 1.25, "B": 1.7}, probe=1.25)) == ({"A": "noisy", "B": "slower"}, 1)
    assert compared(run({"A": 1.25, "B": 1.25}, probe=1.25)) == ({"A": "noisy", "B": "noisy"}, 3)


def test_other_hardware_is_shown_and_not_gated():
    assert compared(run({"A": 2, "B": 1}, processor="cpu B")) == ({"A": "slower", "B": "same"}, 0)


def test_history_finds_where_a_step_began(tmp_path):
    path = tmp_path / "history.jsonl"
    for day in [*range(12, 0, -1), 3]:
        times = {"step": 1.3 if day >= 8 else 1, "spike": 2 if day == 5 else 1, "back": 1.5 if 4 <= day < 9 else 1}
        add_to_history(path, run(times, day=day))
    add_to_history(path, run({"step": 9}, processor="cpu B", day=0))
    found = {trend.op: trend for trend in trends(read_history(path), 0.1)}
    assert {op: [trend.runs[place] for place in trend.steps] for op, trend in found.items()} == {
        "step": ["day 8"],
        "spike": [],
        "back": ["day 4", "day 9"],
    }
    assert (len(found["step"].runs), found["step"].steps[7]) == (12, pytest.approx(1.3, abs=0.03))
    path.write_text(damaged := path.read_text() + '{"format": 2}\n')
    with pytest.raises(BadInput, match=r"history\.jsonl:14: format"):
        add_to_history(path, run({"step": 1}, day=20))
    assert path.read_text() == damaged


def test_every_op_has_a_workload():
    assert [op for op in select() if not load(op).file.workload] == []
    assert [(w.size, w.flops) for w in workloads(load("MatMul"))][1:] == [("medium", 2**22), ("large", 2**31)]
    assert [w.bytes for w in workloads(load("AddV2"))] == [12 * 2**8, 12 * 2**14, 12 * 2**20]


CLOCKED = f"""
import os, sys
sys.path.insert(0, {str(BACKENDS)!r})
from numpy_backend import NumPy
from opconform.adapters import Fallback, Stages
from opconform.adapters.worker import stopwatch

now = [0.0]
stopwatch.perf_counter = lambda: now[0]

def taking(seconds, result):
    now[0] += seconds
    return result

class Whole(NumPy):
    def run(self, op, inputs, attrs):
        return taking(0.01, super().run(op, inputs, attrs))

class Old(NumPy):
    compiles, factor = True, 1

    def stages(self, op, inputs, attrs):
        def call(placed):
            assert not placed.pop("used", False), "an in-place op got used inputs"
            placed["used"] = op == "InplaceSub"
            return taking(0.01 * (self.factor if op == "Neg" else 1), outputs)

        outputs = self.run(op, inputs, attrs)
        return taking(0.5, Stages(lambda: taking(0.2, dict()), call, lambda result: taking(0.1, result)))

class New(Old):
    factor = 1.25

    def run(self, op, inputs, attrs):
        if op == "Shape":
            raise Fallback("elsewhere")
        outputs = super().run(op, inputs, attrs)
        return [outputs[0][::-1]] if op == "DataFormatVecPermute" else outputs
"""


@pytest.fixture
def bench(cli):
    (cli.folder / "clocked.py").write_text(CLOCKED)
    return lambda name, *options, **how: cli("bench", "-b", f"clocked.py:{name}", *options, **how)


def test_bench_against(cli, bench):
    ops = ("--op", "Neg,InplaceSub,Shape,DataFormatVecPermute")
    assert "3 slower, 4 vanished, 3 same" in bench("New", "--against", "clocked.py:Old", *ops, "--out", "out", status=1)
    results = cli.results("out")
    timed = {(b["op"], b["size"]): b for b in results["timing"]["backends"]["clocked.py:New"]["benchmarks"]}
    neg = timed["Neg", "large"]
    assert (neg["run"]["value"], neg["compile"], neg["upload"], neg["download"]) == pytest.approx(
        (0.0125, 0.5, 0.2, 0.1)
    )
    assert (len(neg["samples"]), len(timed["InplaceSub", "large"]["samples"])) == (15, 5)
    untimed = {op: b["verdict"] for (op, _), b in timed.items() if "run" not in b and not b["samples"]}
    assert untimed == {"Shape": "fallback", "DataFormatVecPermute": "wrong-value"}
    assert [finding["op"] for finding in results["findings"]] == ["DataFormatVecPermute"]
    suites = ElementTree.parse(cli.folder / "out" / "junit.xml")
    assert suites.find("testsuite[@name='clocked.py:New timing']").get("failures") == "7"
    assert "| `slower` | `1.25` |" in (cli.folder / "out" / "summary.md").read_text()
    assert (cli.folder / "out" / "report.html").read_text().count("<polyline") > 4


def test_an_adapter_with_only_run_and_stored_runs(cli, bench):
    options = ("--op", "DataFormatVecPermute", "--history", "h.jsonl", "--label", "<b>one</b>")
    assert "timed around the adapter's whole `run`" in bench("Whole", *options, "--out", "old")
    results = cli.results("old")
    results["timing"]["started"] += "1"
    (timed,) = results["timing"]["backends"]["clocked.py:Whole"]["benchmarks"]
    timed["samples"] = [[2 * t for t in process] for process in timed["samples"]]
    (cli.folder / "new").mkdir()
    (cli.folder / "new" / "results.json").write_text(json.dumps(results))
    assert "1 slower" in cli("compare", "old", "new", status=1)
    assert "over 2 runs" in cli("history", "h.jsonl", "old", "new")
    assert 'id="trends"' in (cli.folder / "new" / "report.html").read_text()


def test_a_run_that_measured_nothing_fails(bench):
    assert "Nothing was measured" in bench("New", "--op", "Shape", status=3)
