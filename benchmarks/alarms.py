"""How often the timing gate cries wolf, and how often it catches a slowdown, beside two simpler rules.

    python benchmarks/alarms.py [TRIALS]

Each trial compares tf-cpu with itself, and then with a copy in which one op, another each time, takes 25% longer.
"""

import statistics
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

from scipy import stats

from opconform.backends.backend import BUILT_IN
from opconform.backends.pool import BackendPool
from opconform.timing.bench import Bench
from opconform.timing.changes import ROUNDS

OPS = [
    *("AddV2", "ArgMax", "Cast", "ConcatV2", "Conv2D", "Cumsum", "DataFormatDimMap", "GatherV2", "InplaceSub"),
    *("MatMul", "MaxPool", "Neg", "Softmax", "StridedSlice", "Sum", "Tanh", "TopKV2"),
]
OLD = replace(BUILT_IN["tf-cpu"], name="old")


def alarms(new):
    """The benchmarks that each rule calls slower, and the gate's results. The simple rules get its first stage."""
    with BackendPool([new, OLD], for_timing=True) as pool:
        results = Bench(pool, OPS, compared=True, threshold=0.1).run()
    if results.failures or results.findings:
        sys.exit(results.headline)
    raised = {
        "opconform": {change.name for change in results.timing.regressions},
        "10% threshold": set(),
        "Mann-Whitney": set(),
    }
    for pair in zip(*(backend.benchmarks for backend in results.timing.backends.values())):
        after, before = ([t for process in benchmark.samples[:ROUNDS] for t in process] for benchmark in pair)
        if statistics.median(after) > 1.1 * statistics.median(before):
            raised["10% threshold"].add(pair[0].name)
        if stats.mannwhitneyu(after, before, alternative="greater").pvalue < 0.05:
            raised["Mann-Whitney"].add(pair[0].name)
    return raised, results


def main(trials):
    counts, outcomes, seconds = Counter(), Counter(), []
    for trial in range(trials):
        raised, results = alarms(BUILT_IN["tf-cpu"])
        outcomes.update(change.outcome for change in results.timing.changes)
        seconds.append(results.seconds)
        for rule, names in raised.items():
            counts.update({(rule, "false"): len(names), (rule, "red"): int(bool(names))})
        op = OPS[trial % len(OPS)]
        adapter = f"{Path(__file__).resolve().with_name('slowed.py')}:Slowed"
        planted, _ = alarms(replace(BUILT_IN["tf-cpu"], adapter=adapter, options={"op": op, "factor": 1.25}))
        for rule, names in planted.items():
            hits = sum(name.startswith(f"{op} ") for name in names)
            counts.update(
                {(rule, "caught"): int(bool(hits)), (rule, "sizes"): hits, (rule, "others"): len(names) - hits}
            )
        print(f"{trial + 1}: {results.timing.summary} in {results.seconds} s; {op}: {planted['opconform']}", flush=True)
    print(f"\nAgainst itself: {dict(outcomes)}, in {statistics.median(seconds):.0f} s a comparison.\n")
    print(f"| rule | false alarms | comparisons that failed, of {trials} | slowdowns caught, of {trials} ", end="")
    print(f"| sizes caught, of {3 * trials} | alarms on other ops |\n|---|--:|--:|--:|--:|--:|")
    for rule in raised:
        print(f"| {rule} |", *(f"{counts[rule, key]} |" for key in ("false", "red", "caught", "sizes", "others")))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
