"""Refreshing an expectation file from a run. What people wrote, comments included, stays as it is."""

import io
import json
import re
from collections.abc import Collection
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq

from opconform.cases.formats.files import decode_case
from opconform.gate.gate import entries_about, gated
from opconform.gate.known import KnownDivergences
from opconform.reports.results import Finding, Results

UNEXPLAINED = "Not explained yet."
_LARGEST_WITNESS = 128
# ruamel.yaml keeps a comment with the entry before it, so a stale entry is marked, and then cut from the text.
_STALE = "opconform-stale"
_STALE_ENTRY = re.compile(rf"(?m)^  - \{{?{_STALE}:.*\n(?:(?: {{3}}.*| *#.*|)\n)*")


def updated_text(file: KnownDivergences, results: Results, stale: Collection[int]) -> str:
    old = file.path.read_bytes().decode("utf-8-sig") if file.path.exists() else ""
    yaml = YAML()
    yaml.width, yaml.preserve_quotes = 1 << 20, True
    yaml.indent(mapping=2, sequence=4, offset=2)
    text = old.replace("\r\n", "\n")
    contents = yaml.load(text) or yaml.load(f"{text.rstrip()}\nformat: 1\n".lstrip())
    contents["known"] = contents.get("known") or CommentedSeq()
    contents["kernels"] = contents.get("kernels") or CommentedMap()
    as_json, known = file.path.suffix.lower() == ".json", contents["known"]
    added = _refresh_known(known, file, results, stale)
    for k in sorted(stale, reverse=True):
        if as_json or known.fa.flow_style():
            del known[k]
        else:
            known[k].insert(0, _STALE, True)
    for entry in sorted(added, key=_order):
        later = (k for k, other in enumerate(known) if _order(other) > _order(entry))
        # In the middle, it would come between a comment and the entry that the comment is about.
        known.insert(len(known) if re.search(r"(?m)^ +#", text) else next(later, len(known)), entry)
    _refresh_kernels(contents["kernels"], file, results)
    if as_json:
        return json.dumps(contents, indent=2) + "\n"
    yaml.dump(contents, new := io.StringIO())
    text = _STALE_ENTRY.sub(lambda entry: "".join(re.findall(r"(?m)^ {0,2}#.*\n", entry[0])), new.getvalue())
    if known and all(_STALE in entry for entry in known):
        text = re.sub(r"(?m)^known:", "known: []", text)
    return text.replace("\n", "\r\n" if "\r\n" in old else "\n")


def _refresh_known(
    known: Any, file: KnownDivergences, results: Results, stale: Collection[int]
) -> list[dict[str, Any]]:
    """Widens the entries that need it, and gives those that are missing."""
    about, added = entries_about(file, results), []
    for finding in gated(results, file, ()).findings:
        same = [k for k in about[finding.id] if k not in stale and set(file.known[k].classes) == set(finding.classes)]
        if finding.known is None and same:
            known[same[0]]["dtypes"] = _flow(sorted({*(file.known[same[0]].dtypes or []), *finding.dtypes}))
        elif finding.known is None:
            added.append(_entry(finding, results))
    return added


def _order(entry: Any) -> tuple[str, ...]:
    return tuple(str(entry[key]).lower() for key in ("backend", "op", "verdict", "classes"))


def _entry(finding: Finding, results: Results) -> dict[str, Any]:
    entry = finding.model_dump(include={"backend", "op", "verdict", "rule"})
    entry |= {"classes": _flow(finding.classes), "dtypes": _flow(finding.dtypes), "reason": UNEXPLAINED}
    case = decode_case(finding.case)
    if case.size <= _LARGEST_WITNESS:
        attrs = {name: value for name, value in case.attrs.items() if value != case.spec.defaults.get(name)}
        witness = CommentedMap({**({"attrs": attrs} if attrs else {}), "inputs": finding.case["inputs"]})
        witness.fa.set_flow_style()
        entry["witness"] = witness
    elif results.plan.profile == "full":
        entry["profile"] = "full"
    return entry


def _refresh_kernels(kernels: Any, file: KnownDivergences, results: Results) -> None:
    for name, backend in results.backends.items():
        for op, result in backend.ops.items():
            before = set(file.kernels.get(name, {}).get(op, []))
            now = before.difference(result.missing).union(result.runs)
            if now != before:
                _put(_put(kernels, name, None), op, _flow(sorted(now)))


def _put(mapping: Any, key: str, value: Any) -> Any:
    """Sets a key, in whatever letter case it has, or inserts it in order. With no value, gives the mapping there."""
    present = next((other for other in mapping if str(other).lower() == key.lower()), None)
    if present is None:
        mapping.insert(sum(str(other) < key for other in mapping), present := key, CommentedMap())
    if value is not None:
        mapping[present] = value
    return mapping[present]


def _flow(items: list[str]) -> Any:
    listed = CommentedSeq(items)
    listed.fa.set_flow_style()
    return listed
