"""What became of an op on a backend, in one word: for each dtype, and over all of them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from opconform.reports.results import Evidence, Finding, OpResult
from opconform.reports.verdicts import judged, tally, total


class State(NamedTuple):
    sign: str
    """Tells states apart without colour."""
    label: str
    tone: str
    meaning: str


STATES = {
    "passed": State("✓", "passes", "good", "every case that applies conforms"),
    "partial": State(
        "◐", "partial", "fair", "what ran conforms, but some ranks, layouts, attributes or long sums were not judged"
    ),
    "thin": State("◔", "barely tested", "fair", "what ran conforms, but that was under 8 valid cases, all tiny"),
    "DIVERGED": State("✗", "diverges", "bad", "a finding that has no waiver"),
    "waived": State("△", "known", "warn", "only findings that the expectation file lists"),
    "missing": State("∅", "no kernel", "none", "claimed, but there is no kernel"),
    "fallback": State("→", "fell back", "none", "claimed, but it ran somewhere else"),
    "host": State(
        "→",
        "host kernel",
        "none",
        "TensorFlow's own host or default kernel serves it, so it says nothing of the device",
    ),
    "untested": State("?", "untested", "none", "no valid case gave a result"),
    "unclaimed": State("·", "unclaimed", "none", "the backend does not claim it"),
}


def labels_by_dtype(result: OpResult) -> dict[str, list[str]]:
    """Groups an op's labels by dtype. A label with two dtypes, such as `float32>int8`, goes under the first."""
    labels: dict[str, list[str]] = {}
    for label in result.dtypes:
        labels.setdefault(label.partition(">")[0], []).append(label)
    return labels


def evidence_of(result: OpResult, labels: Collection[str]) -> Evidence | None:
    """Returns what was judged under these labels together. Results of the first release do not have it."""
    if result.elements is None:
        return None
    parts = [Evidence(), *(result.evidence[label] for label in labels if label in result.evidence)]
    return Evidence(
        cases=sum(part.cases for part in parts),
        largest=max(part.largest for part in parts),
        terms=max(part.terms for part in parts),
        loose_terms=max(part.loose_terms for part in parts),
        lacking=sorted({name for part in parts for name in part.lacking}),
    )


def overall(by_dtype: Collection[str]) -> str:
    """An op passes only if it does in every dtype that the backend claims, and some are tested well."""
    claimed = set(by_dtype) - {"unclaimed"}
    if "passed" in claimed:
        claimed.discard("thin")
    if claimed & {"passed", "thin"} and len(claimed) > 1:
        claimed.add("partial")
    order = ("DIVERGED", "waived", "partial", "thin", *STATES)
    return next((state for state in order if state in claimed), "unclaimed" if by_dtype else "untested")


def states(result: OpResult, findings: Sequence[Finding]) -> dict[str, str]:
    """Returns the state of each dtype."""
    return {dtype: _state(result, set(each), findings) for dtype, each in labels_by_dtype(result).items()}


def _state(result: OpResult, labels: set[str], findings: Sequence[Finding]) -> str:
    claimed = labels.difference(result.not_claimed)
    counts = total(result.dtypes[label] for label in claimed)
    own = [finding for finding in findings if claimed.intersection(finding.dtypes)]
    if not claimed:
        return "unclaimed"
    if own:
        new = any(not finding.known and claimed.intersection(finding.new_dtypes or finding.dtypes) for finding in own)
        return "DIVERGED" if new else "waived"
    if claimed.intersection(result.runs) and judged(counts):
        evidence = evidence_of(result, claimed)
        if tally(counts, ("unsupported", "fallback", "skipped", "adapter-error")) or (
            evidence and (evidence.lacking or evidence.lacks_long_sums)
        ):
            return "partial"
        return "thin" if evidence and evidence.cases < 8 and evidence.largest < 64 else "passed"
    if claimed.intersection(result.host_kernel):
        return "host"
    return "fallback" if counts["fallback"] else "missing" if claimed.intersection(result.missing) else "untested"
