"""Holding a run against an expectation file. Nothing here has a side effect."""

import shlex
from collections.abc import Collection, Iterator

from opconform.gate.entry import Entry
from opconform.gate.known import KnownBackend, KnownDivergences
from opconform.gate.op_gate import OpGate
from opconform.reports.case_record import CaseRecord
from opconform.reports.results import EVERY_OP, KERNEL_SET, Remark, Results, plural

_HELD_LOOSELY = "so known bugs are held to their classes, share of cases and size of error, and not case by case"


def op_gates(results: Results, file: KnownDivergences) -> dict[tuple[str, str], OpGate]:
    """Returns the gate of each backend and op."""
    gates: dict[tuple[str, str], OpGate] = {}
    for name, backend in results.backends.items():
        known = file.about(name, backend)
        gates |= {(name, op): OpGate(op, result, known, results.plan) for op, result in backend.ops.items()}
    return gates


def unseen(file: KnownDivergences, results: Results) -> dict[int, tuple[str, Entry]]:
    """Returns the entries that this run could have met and did not, by their places, each with its backend's name.

    Such an entry is stale, unless it has a witness that still fails.
    """
    gates, plan = op_gates(results, file), results.plan
    seen = {k for finding in results.findings for k in gates[finding.backend, finding.op].covering(finding)}
    is_uncut = plan.profile is not None and plan.cases is None
    known = {name: file.about(name, backend) for name, backend in results.backends.items()}
    return {
        k: (name, entry)
        for (name, op), gate in gates.items()
        for k, entry in gate.entries.items()
        if k not in seen
        and not (entry.skip or entry.depends_on or entry.flaky or _is_met_elsewhere(entry, known[name], results))
        and (entry.witness or (is_uncut and entry.profile in (None, plan.profile)))
        and any(map(entry.has_dtype, results.backends[name].ops[op].runs))
    }


def _is_met_elsewhere(entry: Entry, known: KnownBackend, results: Results) -> bool:
    """Whether a baseline for which this run cannot speak has the bug: of other kernels, or else of other cases."""
    for baseline in known.baselines:
        is_own = any(baseline is own for own in known.own_baselines)
        if not (is_own and (entry.witness or baseline.has_cases_of(results.plan))):
            record = CaseRecord.decode(baseline.ops.get(entry.op, {}))
            if any(map(entry.explains, record.failures)):
                return True
    return False


def gated(results: Results, file: KnownDivergences, stale: Collection[int]) -> Results:
    """Returns the results with their known findings marked, and with all else that the gate has to say."""
    gates = op_gates(results, file)
    gate = results.gate.model_copy(update={"stale": [], "lost": [], "unjudged": []})
    gate.notices = [*setup_notices(results, file), *_op_notices(results, file, gates)]
    for (name, op), op_gate in gates.items():
        gone: list[str | None] = [_stale_text(entry) for k, entry in op_gate.entries.items() if k in stale]
        lost = op_gate.lost_kernels()
        said = ((gate.stale, gone or [op_gate.fixed_cases()]), (gate.lost, [lost]))
        for remarks, texts in (*said, (gate.unjudged, [None if lost else op_gate.lost_cases()])):
            remarks += [Remark(backend=name, op=op, text=text) for text in texts if text]
    for name, backend in results.backends.items():
        if file.backend_names and not file.is_stock and not file.about(name, backend).names:
            # `--update` names every backend of its run, so this one is misspelt or renamed, and nothing is checked.
            remarks = gate.unjudged if file.kernels or file.baselines else gate.stale
            text = f"the expectation file is only about {', '.join(file.backend_names)}"
            remarks.append(Remark(backend=name, op=EVERY_OP, text=text))
    findings = [gates[finding.backend, finding.op].marked(finding) for finding in results.findings]
    return results.model_copy(update={"findings": findings, "gate": gate})


def _stale_text(entry: Entry) -> str:
    return f"{entry.verdict}{' with ' * bool(entry.classes)}{', '.join(entry.classes)} no longer occurs"


def setup_notices(results: Results, file: KnownDivergences) -> Iterator[str]:
    """Says, for each backend, if the file has no baseline for it. That is known before any case has run."""
    plan = results.plan
    for name, backend in results.backends.items() if plan.command in ("run", "verify") else ():
        known = file.about(name, backend)
        if known.baseline_for(plan):
            continue
        setup = ", ".join(filter(None, [backend.about.get("version"), backend.machine.get(KERNEL_SET)]))
        subject, recording = "The expectation file", "Add --update to record one."
        if file.is_stock:
            command = ["opconform", "run", "-b", name, "--expect", "known.yaml", "--update"]
            subject, recording = "Stock", f"Record your own baseline with: {shlex.join(command)}"
        if known.own_baselines:
            selection = f"profile {plan.profile} with seed {plan.seed}" + f" and --cases {plan.cases}" * bool(
                plan.cases
            )
            yield f"{subject} has no baseline of {name} for {selection}, {_HELD_LOOSELY}."
        elif known.baselines or file.is_stock:
            yield f"{subject} does not know this set-up of {name} ({setup}), whose bugs may differ. {recording}"
        else:
            yield f"{subject} has no baseline of {name}, so a new bug can hide behind a known one. {recording}"


def _op_notices(results: Results, file: KnownDivergences, gates: dict[tuple[str, str], OpGate]) -> Iterator[str]:
    for name, backend in results.backends.items():
        if file.about(name, backend).baseline_for(results.plan):
            loose = [op for op in backend.ops if not gates[name, op].has_baseline]
            changed = [op for op in loose if gates[name, op].is_recorded]
            if changed:
                yield f"The cases of {_some(changed)} are not those of the baseline of {name}, {_HELD_LOOSELY}."
            if absent := [op for op in loose if op not in changed]:
                yield f"The baseline of {name} does not have {_some(absent)}. Run with --update to record them."


def _some(ops: list[str]) -> str:
    return ", ".join(ops[:3]) + (f" and {plural(len(ops) - 3, 'other op')}" if ops[3:] else "")
