"""Cases a second: `opconform run` against the plain harness in baseline.py, on the same six ops.

    python benchmarks/throughput.py [BACKEND]...

Each is timed as a whole command from a cold start, one after the other, with enough cases for about 20 s.
opconform is credited with judged cases only.
"""

import json
import statistics
import sys
import tempfile
from pathlib import Path

from commands import timed

from opconform.cases import Selection, generate
from opconform.reports.results import read_results
from opconform.reports.verdicts import judged
from opconform.spec import load

OPS = ["AddV2", "Tanh", "Sum", "MatMul", "GatherV2", "ConcatV2"]
CASES_PER_OP = {"tf-cpu": (1500, 20_000), "tf-xla": (200, 2400), "jax-cpu": (200, 2400)}


def baseline(backend, cases):
    output, seconds, _ = timed(Path(__file__).with_name("baseline.py"), backend, cases)
    return json.loads(output) | {"seconds": seconds}


def opconform(backend, cases):
    with tempfile.TemporaryDirectory() as out:
        _, seconds, _ = timed(
            "-m", "opconform", "run", "-b", backend, "--op", ",".join(OPS), "--cases", cases, "--out", out
        )
        results = read_results(Path(out))
    groups = (group for op in OPS for group in generate(load(op), Selection(cases=cases)))
    sizes, signatures = [], set()
    for group in groups:
        case = group.cases[0]
        sizes += [case.size] * len(group.cases)
        if group.call.broken is None:
            layouts = [(array.dtype, array.shape) for _, array in case.tensors()]
            signatures.add(
                repr((case.op, case.attrs, layouts, [array.tolist() for _, array in case.tensors("static")]))
            )
    return {"cases": judged(results.counts), "signatures": len(signatures), "sizes": sizes, "seconds": seconds}


def main(backends):
    print("| backend | harness | cases | distinct signatures | median / mean elements | seconds | cases/s | ratio |")
    print("|---|---|--:|--:|--:|--:|--:|--:|")
    for backend in backends:
        rates = []
        for harness, cases in zip((baseline, opconform), CASES_PER_OP[backend]):
            run = harness(backend, cases)
            rates.append(run["cases"] / run["seconds"])
            sizes = f"{statistics.median(run['sizes']):.0f} / {statistics.mean(run['sizes']):.0f}"
            print(
                f"| {backend} | {harness.__name__} | {run['cases']:,} | {run['signatures']:,} | {sizes} "
                f"| {run['seconds']:.1f} | {rates[-1]:,.0f} | {rates[-1] / rates[0]:.1f} |",
                flush=True,
            )


if __name__ == "__main__":
    main(sys.argv[1:] or list(CASES_PER_OP))
