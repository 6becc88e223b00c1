"""Holding a run against an expectation file. Nothing here has a side effect."""

from collections.abc import Collection, Iterator

from opconform.gate.known import Entry, KnownDivergences
from opconform.reports.results import Known, Remark, Results


def entries_in_run(file: KnownDivergences, results: Results) -> Iterator[tuple[int, Entry]]:
    """The entries whose backend, version and op took part, each with its place in the file."""
    for k, entry in enumerate(file.known):
        backend = results.backends.get(entry.backend)
        if backend and entry.op in backend.ops and entry.applies_to(entry.backend, backend.about):
            yield k, entry


def entries_about(file: KnownDivergences, results: Results) -> dict[str, list[int]]:
    """For each finding's id, the places of the entries with its cause, the most specific first."""
    findings = results.findings_by_op()
    places: dict[str, list[int]] = {finding.id: [] for finding in results.findings}
    for k, entry in sorted(entries_in_run(file, results), key=lambda item: -len(item[1].classes)):
        for finding in filter(entry.is_about, findings.get((entry.backend, entry.op), [])):
            places[finding.id].append(k)
    return places


def unseen(file: KnownDivergences, results: Results) -> dict[int, Entry]:
    """The entries that this run could have met, and did not. Their witnesses decide whether they are stale."""
    about = entries_about(file, results)
    seen = {k for f in results.findings for k in about[f.id] if any(map(file.known[k].has_dtype, f.dtypes))}
    uncut = results.plan.profile is not None and results.plan.cases is None
    return {
        k: entry
        for k, entry in entries_in_run(file, results)
        if k not in seen
        and not (entry.skip or entry.depends_on)
        and (entry.witness or (uncut and entry.profile in (None, results.plan.profile)))
        and any(map(entry.has_dtype, results.backends[entry.backend].ops[entry.op].runs))
    }


def gated(results: Results, file: KnownDivergences, stale: Collection[int]) -> Results:
    """The results with their known findings marked, and with the stale entries and lost kernels listed."""
    about, findings = entries_about(file, results), []
    for finding in results.findings:
        entries = [entry for k in about[finding.id] if any(map((entry := file.known[k]).has_dtype, finding.dtypes))]
        new = [label for label in finding.dtypes if not any(entry.has_dtype(label) for entry in entries)]
        known = Known(reason=entries[0].reason, link=entries[0].link) if entries else None
        marks = {"known": None if new else known, "partly_known": known if new else None}
        findings.append(finding.model_copy(update=marks | {"new_dtypes": new if entries else []}))
    remarks = {
        "stale": [*(_stale(file.known[k]) for k in stale), *_unmentioned(file, results)],
        "lost": list(_lost(file, results)),
    }
    return results.model_copy(update={"findings": findings, "gate": results.gate.model_copy(update=remarks)})


def _stale(entry: Entry) -> Remark:
    inputs = f" with {', '.join(entry.classes)}" if entry.classes else ""
    return Remark(backend=entry.backend, op=entry.op, text=f"{entry.verdict}{inputs} no longer occurs")


def _unmentioned(file: KnownDivergences, results: Results) -> Iterator[Remark]:
    """With a backend's name misspelt, its lost kernels would go unseen."""
    named = {*file.kernels, *(entry.backend for entry in file.known)}
    if named and named.isdisjoint(results.backends):
        for name in results.backends:
            yield Remark(backend=name, op="every op", text=f"the file is only about {', '.join(sorted(named))}")


def _lost(file: KnownDivergences, results: Results) -> Iterator[Remark]:
    for name, backend in results.backends.items():
        for op, result in backend.ops.items():
            if gone := [label for label in file.kernels.get(name, {}).get(op, []) if label in result.missing]:
                yield Remark(backend=name, op=op, text=f"{', '.join(gone)} ran before, and is now unsupported")
