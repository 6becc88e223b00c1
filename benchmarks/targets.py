"""The times and the memory of whole runs.

    python benchmarks/targets.py OUT [NAME]...

The names are those of MEASURES. Each run leaves its reports in a folder under OUT.
"""

import os
import signal
import statistics
import sys
import time
from dataclasses import replace
from pathlib import Path

from commands import timed
from throughput import OPS

from opconform import runner
from opconform.backends.pool import BackendPool
from opconform.cases.formats.files import examples
from opconform.judging.trials import attempt_one
from opconform.reports.results import read_results
from opconform.reports.verdicts import judged
from opconform.spec import load


def run(out, *arguments):
    _, seconds, peak = timed("-m", "opconform", "run", "--expect", "stock", "--out", out, *arguments)
    results = read_results(out)
    cases, gate = sum(results.counts.values()), "fails" if results.exit_status else "passes"
    return f"{cases:,} cases, {judged(results.counts):,} judged, {seconds:.1f} s, {peak:,} MB, the gate {gate}"


def one_op(out):
    def least(*arguments):
        return min(timed(*arguments)[1] for _ in range(3))

    bare = least("-c", "import os, tensorflow; os._exit(0)")
    command = "-m", "opconform", "run", "-b", "tf-cpu", "--out", out, "--op"
    return f"beyond an import of {bare:.1f} s: " + ", ".join(
        f"{op} {least(*command, op) - bare:.1f} s" for op in ("AddV2", "Transpose", "Conv2D")
    )


def recovery(out):
    times, (case, _) = [], next(examples(load("Neg")))
    with BackendPool(["tf-cpu"]) as pool:
        (session,) = pool.sessions
        for _ in range(10):
            os.kill(session._pid, signal.SIGKILL)
            start = time.perf_counter()
            assert [attempt_one(session, case).judgement.verdict for _ in range(2)] == ["crash", "pass"]
            times.append(time.perf_counter() - start)
    return f"{statistics.median(times):.2f} s from a worker's death to the next result"


def signatures(out):
    """The frameworks are imported before the clock starts."""

    def rate(backend, joins, jobs):
        with BackendPool([backend]) as pool:
            (session,) = pool.sessions
            session._capabilities = replace(session.capabilities, joins=joins)
            results = runner.run(pool, runner.Request(OPS), jobs)
        return sum(op.signatures for op in results.backends[backend].ops.values()) / results.seconds

    return "; ".join(
        f"{backend} {rate(backend, False, 1):.0f}/s one at a time, {rate(backend, True, 1):.0f}/s jointly, "
        f"{rate(backend, True, 2):.0f}/s in two jobs"
        for backend in ("tf-xla", "jax-cpu")
    )


def memory(out):
    return "; ".join(
        f"{backend} {run(out, '-b', backend, '--op', 'Transpose', '--cases', cases)}"
        for backend in ("tf-cpu", "tf-xla", "jax-cpu")
        for cases in (2000, 20_000)
    )


MEASURES = {
    "quick": lambda out: run(out, "-b", "tf-cpu"),
    "three": lambda out: run(out, "-b", "tf-cpu", "-b", "tf-xla", "-b", "jax-cpu"),
    "full": lambda out: run(out, "-b", "tf-cpu", "--profile", "full"),
    "one-op": one_op,
    "recovery": recovery,
    "signatures": signatures,
    "memory": memory,
}

if __name__ == "__main__":
    for name in sys.argv[2:] or MEASURES:
        print(f"{name}: {MEASURES[name](Path(sys.argv[1]) / name)}", flush=True)
