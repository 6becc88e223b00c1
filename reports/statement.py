"""A conformance statement for each backend: what it claims, and what became of each claim."""

from collections import Counter
from collections.abc import Sequence

from opconform.reports.markdown import block, code, table
from opconform.reports.results import BackendResult, Finding, OpResult, Results, plural
from opconform.reports.verdicts import judged, tally
from opconform.spec import DTYPES

STATES = {
    "passed": "every case that applies conforms",
    "partial": "what ran conforms, but some ranks, layouts or attributes did not run",
    "DIVERGED": "a finding that has no waiver",
    "waived": "only findings that the expectation file lists",
    "missing": "claimed, but there is no kernel",
    "fallback": "claimed, but it ran somewhere else",
    "host": "TensorFlow's own host or default kernel serves it, so it says nothing of the device",
    "untested": "no valid case gave a result",
    "unclaimed": "the backend does not claim it",
}


def render(results: Results) -> str:
    if results.plan.command not in ("run", "verify") or not results.backends:
        return "Only a finished `opconform run` or `opconform verify` gives a conformance statement.\n"
    return (
        "\n\n".join(part for name, backend in results.backends.items() for part in _parts(results, name, backend))
        + "\n"
    )


def states(result: OpResult, findings: Sequence[Finding]) -> dict[str, str]:
    """By dtype. An op with two free dtypes counts under the first."""
    labels: dict[str, list[str]] = {}
    for label in result.dtypes:
        labels.setdefault(label.partition(">")[0], []).append(label)
    return {dtype: _state(result, set(each), findings) for dtype, each in labels.items()}


def _state(result: OpResult, labels: set[str], findings: Sequence[Finding]) -> str:
    claimed = labels.difference(result.not_claimed)
    counts = sum((Counter(result.dtypes[label]) for label in claimed), Counter[str]())
    own = [finding for finding in findings if claimed.intersection(finding.dtypes)]
    if not claimed:
        return "unclaimed"
    if own:
        new = any(not finding.known and claimed.intersection(finding.new_dtypes or finding.dtypes) for finding in own)
        return "DIVERGED" if new else "waived"
    if claimed.intersection(result.runs) and judged(counts):
        return "partial" if tally(counts, ("unsupported", "fallback", "skipped", "adapter-error")) else "passed"
    if claimed.intersection(result.host_kernel):
        return "host"
    return "fallback" if counts["fallback"] else "missing" if claimed.intersection(result.missing) else "untested"


def _parts(results: Results, name: str, backend: BackendResult) -> list[str]:
    plan, findings = results.plan, [finding for finding in results.findings if finding.backend == name]
    cells = {op: states(result, [f for f in findings if f.op == op]) for op, result in backend.ops.items()}
    totals = Counter(state for row in cells.values() for state in row.values())
    dtypes = [dtype for dtype in (*DTYPES, "any") if any(dtype in row for row in cells.values())]
    facts = {
        "opconform": f"{plan.version}, suite version {plan.suite_version}",
        "cases": ", ".join(
            f"{key} {value}"
            for key, value in plan.model_dump(
                include={"command", "profile", "seed", "cases"}, exclude_none=True
            ).items()
        ),
        **({"shard": "{}/{}".format(*results.shard)} if results.shard else {}),
        "declared precision": "full",
        **backend.about,
        **backend.setup,
        **backend.machine,
    }
    waivers = [
        [code(f.title), code(" ".join(d for d in f.dtypes if d not in f.new_dtypes)), code(known.reason, None)]
        for f in findings
        if (known := f.known or f.partly_known)
    ]
    return [
        f"# Conformance statement: {code(name)}",
        *(["**This statement is void.**", block(results.failures[:1])] if results.failures else []),
        f"The run covers {plural(len(cells), 'op')}. Of its {totals.total()} pairs of op and dtype, "
        f"{totals.total() - totals['unclaimed']} are claimed.",
        table(["state", "pairs", "meaning"], [[state, str(totals[state]), text] for state, text in STATES.items()]),
        "## Ops and dtypes",
        table(["op", *dtypes], [[code(op), *(row.get(d, "") for d in dtypes)] for op, row in cells.items()], None),
        "## Waivers",
        table(["finding", "dtypes", "reason"], waivers, None) if waivers else "None.",
        "## Fingerprint",
        table(["what", "value"], [[code(key), code(value, None)] for key, value in facts.items()], None),
    ]
