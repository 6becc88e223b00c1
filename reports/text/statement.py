"""A conformance statement for each backend: what it claims, and what became of each claim."""

from collections import Counter
from collections.abc import Iterator

from opconform.reports.results import BackendResult, OpResult, Results, plural
from opconform.reports.states import STATES, evidence_of, labels_by_dtype, states
from opconform.reports.text.markdown import block, code, table
from opconform.reports.verdicts import NOT_JUDGED, Verdict, total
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
        "declared accumulation": "float32",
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
        *_evidence(backend, dtypes),
        "## What is missing from the partial cells",
        table(["op", "dtypes", "what was not judged"], gaps, None)
        if (gaps := list(_gaps(backend, cells)))
        else "Nothing.",
        "## Waivers",
        table(["finding", "dtypes", "reason"], waivers, None) if waivers else "None.",
        "## Fingerprint",
        table(["what", "value"], [[code(key), code(value, None)] for key, value in facts.items()], None),
    ]


def _evidence(backend: BackendResult, dtypes: list[str]) -> list[str]:
    counted = [result.elements for result in backend.ops.values() if result.elements]
    if not counted:
        return []
    returned, screened, judged = (
        sum(getattr(each, key) for each in counted) for key in ("returned", "screened", "judged")
    )
    rows = [[code(op), *(_extent(result, dtype) for dtype in dtypes)] for op, result in backend.ops.items()]
    return [
        "## What was judged",
        f"Valid cases returned {plural(returned, 'element')}. The reference judged {judged:,}, and {screened:,} "
        "were in large outputs that a second opinion screened whole.",
        "Each cell gives the number of valid cases that were judged, the most elements in one of their tensors and, "
        "where it is over 1, the most terms in one result.",
        table(["op", *dtypes], rows, None),
    ]


def _extent(result: OpResult, dtype: str) -> str:
    evidence = evidence_of(result, labels_by_dtype(result).get(dtype, ()))
    if not (evidence and evidence.cases):
        return ""
    return f"{evidence.cases:,} / {evidence.largest:,}" + f" / {evidence.terms:,}" * (evidence.terms > 1)


def _gaps(backend: BackendResult, cells: dict[str, dict[str, str]]) -> Iterator[list[str]]:
    for op, result in backend.ops.items():
        dtypes_by_gap: dict[str, list[str]] = {}
        for dtype, labels in labels_by_dtype(result).items():
            if cells[op][dtype] == "partial":
                dtypes_by_gap.setdefault(_gap(result, labels), []).append(dtype)
        yield from ([code(op), " ".join(dtypes), code(gap, 400)] for gap, dtypes in dtypes_by_gap.items())


def _gap(result: OpResult, labels: list[str]) -> str:
    """Names the input classes and the result dtypes that never ran, and gives the backend's own reasons."""
    evidence, counts = evidence_of(result, labels), total(result.dtypes[label] for label in labels)
    parts = [f"input with {', '.join(evidence.lacking)}"] if evidence and evidence.lacking else []
    if evidence and evidence.lacks_long_sums:
        parts.append(f"results of {evidence.loose_terms:,} terms, whose bound is too loose to judge them")
    parts += [", ".join(absent)] if (absent := [label for label in labels if label in result.missing]) else []
    refusals = [verdict for verdict in NOT_JUDGED if counts[verdict] and verdict is not Verdict.NOT_APPLICABLE]
    parts += [f"{verdict}: {' / '.join(result.reasons.get(verdict, ()))}" for verdict in refusals]
    return "; ".join(parts)
