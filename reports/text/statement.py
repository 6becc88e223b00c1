"""A conformance statement for each backend: what it claims, and what became of each claim."""

from collections import Counter

from opconform.reports.results import BackendResult, Results, plural
from opconform.reports.states import STATES, states
from opconform.reports.text.markdown import block, code, table
from opconform.spec import DTYPES


def render(results: Results) -> str:
    if results.plan.command not in ("run", "verify") or not results.backends:
        return "Only a finished `opconform run` or `opconform verify` gives a conformance statement.\n"
    return (
        "\n\n".join(part for name, backend in results.backends.items() for part in _parts(results, name, backend))
        + "\n"
    )


def _parts(results: Results, name: str, backend: BackendResult) -> list[str]:
    plan, findings = results.plan, [finding for finding in results.findings if finding.backend == name]
    by_op = results.findings_by_op()
    cells = {op: states(result, by_op.get((name, op), [])) for op, result in backend.ops.items()}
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
        table(["state", "pairs", "meaning"], [[state, str(totals[state]), s.meaning] for state, s in STATES.items()]),
        "## Ops and dtypes",
        table(["op", *dtypes], [[code(op), *(row.get(d, "") for d in dtypes)] for op, row in cells.items()], None),
        "## Waivers",
        table(["finding", "dtypes", "reason"], waivers, None) if waivers else "None.",
        "## Fingerprint",
        table(["what", "value"], [[code(key), code(value, None)] for key, value in facts.items()], None),
    ]
