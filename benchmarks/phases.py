"""Where the CPU time of a run goes, and the ops that are slowest to generate and to refer to.

    python benchmarks/phases.py BACKEND [PROFILE [OP]...]

It runs one job. Time that a phase spends in another counts for the outer one, so triage includes its own references.
"""

import collections
import functools
import os
import sys
import time
from pathlib import Path

from opconform import runner
from opconform.backends.live import LiveSession
from opconform.backends.pool import BackendPool
from opconform.cases import Selection
from opconform.gate.known import STOCK, read_expectations
from opconform.judging import trials
from opconform.run import op_run, tally
from opconform.spec import select
from opconform.triage import triage

spent = collections.defaultdict(collections.Counter)
now = {"op": "", "phase": None}


def worker_seconds(backend):
    """Since it was last asked, with all of the worker's threads."""
    if not backend._worker:
        return 0
    fields = Path(f"/proc/{backend._pid}/stat").read_text().rpartition(")")[2].split()
    before, backend._worker.ticks = getattr(backend._worker, "ticks", 0), int(fields[11]) + int(fields[12])
    return (backend._worker.ticks - before) / os.sysconf("SC_CLK_TCK")


def charge_worker(backend):
    if Path(f"/proc/{backend._pid}").exists():
        spent["triage, in the worker" if now["phase"] == "triage" else "the backend"][now["op"]] += worker_seconds(
            backend
        )


def measured(phase, function):
    @functools.wraps(function)
    def wrapper(*arguments, **keywords):
        if now["phase"]:
            return function(*arguments, **keywords)
        now["phase"], start = phase, time.process_time()
        try:
            return function(*arguments, **keywords)
        finally:
            now["phase"] = None
            spent[phase][now["op"]] += time.process_time() - start

    return wrapper


def instrument():
    generate, stop, findings = runner.generate, LiveSession.stop, triage.Triage.findings

    def generating(spec, selection):
        now["op"] = spec.op
        return iter(measured("generating", functools.partial(next, generate(spec, selection), None)), None)

    def triaging(self, *arguments):
        charge_worker(self._investigator.session)
        return measured("triage", lambda: (findings(self, *arguments), charge_worker(self._investigator.session))[0])()

    runner.generate, triage.Triage.findings = generating, triaging
    LiveSession.stop = lambda self: (charge_worker(self), stop(self))[1]
    for phase, home, names in [
        ("the reference", op_run, ["expectations"]),
        ("judging", trials, ["judge"]),
        ("judging", tally.Tally, ["_note_result"]),
        ("triage", triage.Triage, ["add"]),
        ("transport", LiveSession, ["_send", "_next_outcome"]),
    ]:
        for name in names:
            setattr(home, name, measured(phase, getattr(home, name)))


def main(backend, profile="quick", *ops):
    instrument()
    request = runner.Request(select(ops), Selection(profile), expectations=read_expectations(STOCK))
    with BackendPool([backend]) as pool:
        start = time.process_time()
        results = runner.run(pool, request, jobs=1)
        own = time.process_time() - start
    in_harness = [phase for phase in spent if phase not in ("the backend", "triage, in the worker")]
    spent["specs and accounts"][""] = own - sum(spent[phase].total() for phase in in_harness)
    whole = sum(by_op.total() for by_op in spent.values())
    print(f"{sum(results.counts.values()):,} cases\n\n| phase | CPU seconds | share | slowest ops |\n|---|--:|--:|---|")
    for phase, by_op in spent.items():
        slowest = ", ".join(f"{op} {seconds:.2f}" for op, seconds in by_op.most_common(10) if op)
        print(f"| {phase} | {by_op.total():.1f} | {by_op.total() / whole:.0%} | {slowest} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
