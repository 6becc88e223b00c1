"""Whether a known bug can hide another from the gate.

    python benchmarks/hidden_bugs.py [OP]...

It plants three faults, one at a time, in each op that has a known wrong value on tf-cpu under `quick`, and runs that op
with `--expect stock`. The faults are in `behind_known.py`. This machine must have a kernel set that stock knows.
"""

import json
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path

from opconform import runner
from opconform.backends.backend import BUILT_IN
from opconform.backends.pool import BackendPool
from opconform.gate.apply import apply_expectations
from opconform.gate.known import STOCK, read_expectations
from opconform.reports.case_record import CaseRecord
from opconform.spec import select
from opconform.triage import investigators

FAULTS = ("gross", "narrow", "worse")
ADAPTER = f"{Path(__file__).resolve().with_name('behind_known.py')}:BehindKnown"


def backend(folder):
    return replace(BUILT_IN["tf-cpu"], adapter=ADAPTER, options={"folder": str(folder)})


def known_value_failures(ops):
    """For each op with wrong values in stock's baseline, the places of those cases and of the conforming ones."""
    with BackendPool(["tf-cpu"]) as pool:
        results = runner.begun(pool, runner.Request(ops).plan())
    baseline = read_expectations(STOCK).about("tf-cpu", results.backends["tf-cpu"]).baseline_for(results.plan)
    if baseline is None:
        sys.exit("Stock has no baseline for this machine's kernel set.")
    places = {}
    for op in ops:
        record = CaseRecord.decode(baseline.ops[op])
        if wrong := [k for k, how in record.failing.items() if how.verdict.kind == "wrong-value"]:
            places[op] = wrong, record.judged - set(record.failing)
    return places


def trial(ops):
    """Gives, for each op and fault, whether the gate went red. The fault `none` must leave it green."""
    from behind_known import plans

    # Shrinking takes most of the time, and has no effect on the gate.
    investigators.shrunk = lambda session, trial, needed: trial

    stock, red = read_expectations(STOCK), {}
    with tempfile.TemporaryDirectory() as folder, BackendPool([backend(folder)]) as pool:
        for op, places in ops.items():
            for fault, plan in plans(op, *places).items():
                Path(folder, "plan.json").write_text(json.dumps(plan))
                pool.sessions[0].stop()
                results = runner.run(pool, runner.Request([op], expectations=stock), jobs=1)
                assert not results.failures, results.failures
                results = apply_expectations(results, stock, pool.sessions)
                red[op, fault] = results.exit_status == 1, any(finding.worse for finding in results.findings)
                print(op, fault, "red" if red[op, fault][0] else "green", flush=True)
    return red


def main(patterns):
    ops = list(known_value_failures(select(patterns)).items())
    with ProcessPoolExecutor(2) as executor:
        red = {
            key: value for part in executor.map(trial, [dict(ops[::2]), dict(ops[1::2])]) for key, value in part.items()
        }
    caught, by_baseline = (Counter(fault for (_, fault), flags in red.items() if flags[k]) for k in (0, 1))
    print(f"{len(ops)} ops\n\n| fault | red | with a known finding marked worse |\n|---|--:|--:|")
    for fault in ("none", *FAULTS):
        print(f"| {fault} | {caught[fault]} | {by_baseline[fault]} |")
    wrong = [f"{op} {fault}" for (op, fault), (is_red, _) in red.items() if is_red == (fault == "none")]
    print(f"\nNot as they should be: {', '.join(wrong) or 'none'}")


if __name__ == "__main__":
    main(sys.argv[1:])
