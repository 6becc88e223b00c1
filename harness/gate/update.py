"""Refreshing an expectation file from a run. What people wrote, comments included, stays as it is."""

import io
import json
import re
from collections.abc import Collection
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq

from opconform.backends.fields import has_dtype
from opconform.cases.classes import JOINT
from opconform.cases.formats.files import decode_case
from opconform.gate.gate import op_gates
from opconform.gate.known import FORMAT, KnownBackend, KnownDivergences
from opconform.reports.results import KERNEL_SET, BackendResult, Finding, Plan, Results

UNEXPLAINED = "Not explained yet."
_LARGEST_WITNESS = 128
# ruamel.yaml keeps a comment with the entry before it. So a stale entry is marked, and then cut from the text,
# together with the comment lines that stand directly above it or inside it.
_STALE = "opconform-stale"
_STALE_ENTRY = re.compile(rf"(?m)(?:^ {{0,2}}#.*\n)*^  - \{{?{_STALE}:.*\n(?:(?: {{0,2}}#.*\n|\n)* {{3}}.*\n)*")


def updated_text(file: KnownDivergences, results: Results, stale: Collection[int]) -> str:
    old = file.path.read_bytes().decode("utf-8-sig")
    yaml = YAML()
    yaml.width, yaml.preserve_quotes = 1 << 20, True
    yaml.indent(mapping=2, sequence=4, offset=2)
    text, closing = _without_closing_comments(old.replace("\r\n", "\n"))
    contents = yaml.load(text) or yaml.load(f"{text.rstrip()}\nformat: {FORMAT}\n".lstrip())
    contents["format"] = FORMAT
    for key, empty in (("known", CommentedSeq), ("kernels", CommentedMap), ("baselines", CommentedSeq)):
        contents[key] = contents.get(key) or empty()
    as_json, known = file.path.suffix.lower() == ".json", contents["known"]
    about = {name: file.about(name, backend) for name, backend in results.backends.items()}
    spelt = {name: next(iter(each.names), name) for name, each in about.items()}
    missing = _widen_entries(known, file, results, stale)
    for k in sorted(stale, reverse=True):
        if as_json or known.fa.flow_style():
            del known[k]
        else:
            known[k].insert(0, _STALE, True)
    # In the middle, a new entry could come between a comment and the entry that the comment is about.
    appends = re.search(r"(?ms)^known:.*^ *#", text)
    for entry in sorted((_entry(each, spelt[each.backend], results.plan) for each in missing), key=_order):
        later = (k for k, other in enumerate(known) if _order(other) > _order(entry))
        known.insert(len(known) if appends else next(later, len(known)), entry)
    for name, backend in results.backends.items():
        _refresh_kernels(contents["kernels"], spelt[name], about[name], backend)
        baseline = about[name].baseline_for(results.plan)
        place = next((k for k, each in enumerate(file.baselines) if each is baseline), None)
        if place is None:
            contents["baselines"].append(_new_baseline(spelt[name], backend, results.plan))
        _refresh_baseline(contents["baselines"][-1 if place is None else place], backend)
    if as_json:
        return json.dumps(contents, indent=2) + "\n"
    yaml.dump(contents, new := io.StringIO())
    text = _STALE_ENTRY.sub("", new.getvalue())
    if known and all(_STALE in entry for entry in known):
        text = re.sub(r"(?m)^known:", "known: []", text)
    return (text + closing).replace("\n", "\r\n" if "\r\n" in old else "\n")


def _without_closing_comments(text: str) -> tuple[str, str]:
    """Splits them off, because ruamel.yaml would keep them with the last value, which may be replaced."""
    lines = text.splitlines(keepends=True)
    end = max((k + 1 for k, line in enumerate(lines) if line.strip() and line[0] != "#"), default=len(lines))
    return "".join(lines[:end]), "".join(lines[end:])


def _widen_entries(known: Any, file: KnownDivergences, results: Results, stale: Collection[int]) -> list[Finding]:
    """Adds dtypes to the entries that lack them, and returns the findings that have no entry."""
    gates, missing = op_gates(results, file), []
    for finding in results.findings:
        entries = gates[finding.backend, finding.op].entries
        about = {k: entry for k, entry in entries.items() if k not in stale and entry.is_about(finding)}
        if all(any(entry.has_dtype(label) for entry in about.values()) for label in finding.dtypes):
            continue
        if same := [k for k, entry in about.items() if set(entry.classes) == set(finding.classes)]:
            known[same[0]]["dtypes"] = _flow(sorted({*(about[same[0]].dtypes or []), *finding.dtypes}))
        else:
            missing.append(finding)
    return missing


def _order(entry: Any) -> tuple[str, ...]:
    return tuple(str(entry[key]).lower() for key in ("backend", "op", "verdict", "classes"))


def _entry(finding: Finding, backend: str, plan: Plan) -> dict[str, Any]:
    entry = {"backend": backend} | finding.model_dump(mode="json", include={"op", "verdict", "rule"})
    entry |= {"classes": _flow(finding.classes), "dtypes": _flow(finding.dtypes), "reason": UNEXPLAINED}
    is_joint, case = JOINT in finding.classes, decode_case(finding.case)
    if finding.flaky and not is_joint:
        entry["flaky"] = True
    if case.size <= _LARGEST_WITNESS and not is_joint:
        attrs = {name: value for name, value in case.attrs.items() if value != case.spec.defaults.get(name)}
        witness = CommentedMap({**({"attrs": attrs} if attrs else {}), "inputs": finding.case["inputs"]})
        witness.fa.set_flow_style()
        entry["witness"] = witness
    elif plan.profile == "full":
        entry["profile"] = "full"
    return entry


def _refresh_kernels(kernels: Any, name: str, known: KnownBackend, backend: BackendResult) -> None:
    """A group such as `float` stays for as long as none of its dtypes is missing."""
    for op, result in backend.ops.items():
        before = set(known.kernels.get(op, ()))
        kept = {label for label in before if not any(has_dtype([label], gone) for gone in result.missing)}
        now = kept | {label for label in result.runs if not has_dtype(kept, label)}
        if now != before:
            _put(_put(kernels, name, None), op, _flow(sorted(now)))


def _new_baseline(name: str, backend: BackendResult, plan: Plan) -> CommentedMap:
    keys = {"backend": name, "kernel_set": backend.machine.get(KERNEL_SET), "version": backend.about.get("version")}
    keys |= plan.model_dump(include={"profile", "seed", "cases"})
    return CommentedMap({key: value for key, value in keys.items() if value is not None})


def _refresh_baseline(baseline: Any, backend: BackendResult) -> None:
    if "version" in backend.about:
        baseline["version"] = backend.about["version"]
    baseline["ops"] = baseline.get("ops") or CommentedMap()
    for op, result in backend.ops.items():
        record = CommentedMap(result.record)
        if not any(" in " in key for key in record):  # An op with no failing case takes one line.
            record.fa.set_flow_style()
        _put(baseline["ops"], op, record)


def _put(mapping: Any, key: str, value: Any) -> Any:
    """Sets a key, in whatever letter case it has, or inserts it in order. With no value, returns the mapping there."""
    present = next((other for other in mapping if str(other).lower() == key.lower()), None)
    if present is None:
        mapping.insert(sum(str(other) < key for other in mapping), present := key, CommentedMap())
    if value is not None and mapping[present] != value:
        mapping[present] = value
    return mapping[present]


def _flow(items: list[str]) -> Any:
    listed = CommentedSeq(items)
    listed.fa.set_flow_style()
    return listed
