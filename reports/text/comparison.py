"""What changed between two runs."""

from dataclasses import dataclass, field

from opconform.reports import extent
from opconform.reports.case_record import CaseRecord, Failures
from opconform.reports.results import Finding, OpResult, Results, plural
from opconform.reports.verdicts import judged

_Key = tuple[str, str, str, tuple[str, ...]]


@dataclass
class Comparison:
    lines: dict[str, list[str]] = field(default_factory=dict)
    """Under `new`, `changed`, `lost`, `fixed` and `not compared`."""
    compared: int = 0
    """Ops that both runs have for some backend, once for each backend."""
    worse: bool = False
    remark: str = ""

    def note(self, heading: str, line: str, worse: bool = False) -> None:
        self.lines.setdefault(heading, []).append(line)
        self.worse |= worse

    def text(self) -> str:
        headings = ("new", "changed", "lost", "fixed", "not compared")
        lines = [f"{heading}: {line}" for heading in headings for line in self.lines.get(heading, [])]
        totals = ", ".join(f"{len(self.lines.get(heading, []))} {heading}" for heading in headings)
        return "\n".join([*lines, f"{totals}; {plural(self.compared, 'op')} compared", *filter(None, [self.remark])])


def paired_names(old: Results, new: Results) -> dict[str, str]:
    """Backends are paired by name. Two runs of one backend each are paired whatever the names."""
    if len(old.backends) == len(new.backends) == 1:
        return dict(zip(old.backends, new.backends))
    return {name: name for name in old.backends if name in new.backends}


def compare(old: Results, new: Results) -> Comparison:
    comparison, names = Comparison(), paired_names(old, new)
    shared = {
        (names[name], op): (result, new.backends[names[name]].ops[op])
        for name in names
        for op, result in old.backends[name].ops.items()
        if op in new.backends[names[name]].ops
    }
    comparison.compared = len(shared)
    before = {_key(names.get(finding.backend, finding.backend), finding): finding for finding in old.findings}
    after = {_key(finding.backend, finding): finding for finding in new.findings}
    same_cases = old.plan.model_dump(exclude={"ops"}) == new.plan.model_dump(exclude={"ops"})
    for key, finding in (before | after).items():
        label = f"{finding.title} [{finding.id}]"
        if key[:2] not in shared or (key not in after and not _was_tried(finding, shared[key[:2]][1].dtypes)):
            comparison.note("not compared", label)
        elif key not in before:
            comparison.note("new", label, worse=True)
        elif key not in after:
            comparison.note("fixed", label + ("" if same_cases else " (or not reached: the runs have different cases)"))
        else:
            _note_changes(comparison, label, before[key], finding, same_cases)
            if grown := _growth(finding, *shared[key[:2]]):
                comparison.note("changed", f"{label}: {grown}", worse=True)
    if not same_cases:
        comparison.remark = (
            "The runs have different cases, so they are compared by their findings and not case by case."
        )
    for (name, op), (was, now) in shared.items():
        if gone := [dtype for dtype in was.runs if dtype in now.missing]:
            comparison.note("lost", f"{op} on {name}: {', '.join(gone)} is now unsupported", worse=True)
        elif lost := _lost_cases(was, now, same_cases):
            comparison.note("lost", f"{op} on {name}: {plural(lost, 'case')} no longer judged", worse=True)
        elif (
            was.record
            and not same_cases
            and (fewer := extent.fewer_judged(CaseRecord.decode(now.record), [CaseRecord.decode(was.record)]))
        ):
            comparison.note("lost", f"{op} on {name}: {fewer}", worse=True)
        is_told = any(key[:2] == (name, op) for key in after.keys() - before.keys())
        if not is_told and (worse := _worse_cases(was, now)):
            comparison.note("changed", f"{op} on {name}: {plural(worse, 'case')} newly failing or worse", worse=True)
    return comparison


def _growth(finding: Finding, was: OpResult, now: OpResult) -> str | None:
    """Where the two runs have different cases, a finding is held to its share of cases and its size of error."""

    def bug(failures: Failures) -> bool:
        return (failures.verdict.kind, list(failures.classes)) == (finding.verdict.kind, finding.classes)

    old, new = CaseRecord.decode(was.record), CaseRecord.decode(now.record)
    if old.version in ("", new.version):
        return None
    return extent.growth(bug, finding.dtypes, new, [old]) or extent.larger_error(bug, finding.dtypes, new, [old])


def _lost_cases(was: OpResult, now: OpResult, same_cases: bool) -> int:
    """Results that have no records can be compared only by their counts."""
    old, new = CaseRecord.decode(was.record), CaseRecord.decode(now.record)
    by_count = judged(was.counts) - judged(now.counts) if same_cases else 0
    return max(len(old.shared_with(new) & old.judged & new.not_judged), by_count)


def _worse_cases(was: OpResult, now: OpResult) -> int:
    old, new = CaseRecord.decode(was.record), CaseRecord.decode(now.record)
    shared, before = old.shared_with(new) - old.skipped, old.failing
    failing = [(case, severity) for case, severity in new.failing.items() if case in shared]
    return sum(case not in before or bool(severity.worsening(before[case])) for case, severity in failing)


def _key(backend: str, finding: Finding) -> _Key:
    return backend, finding.op, finding.verdict.kind, tuple(finding.classes)


def _was_tried(finding: Finding, dtypes: dict[str, dict[str, int]]) -> bool:
    """Whether any of the finding's dtypes was judged. A bug is not fixed by its kernel going missing."""
    return any(judged(dtypes.get(dtype, {})) for dtype in finding.dtypes)


def _note_changes(comparison: Comparison, label: str, old: Finding, new: Finding, same_cases: bool) -> None:
    gained, cleared = sorted({*new.dtypes} - {*old.dtypes}), sorted({*old.dtypes} - {*new.dtypes})
    changes = {
        f"was {old.verdict}": old.verdict != new.verdict,
        f"now also in {', '.join(gained)}": gained,
        f"no longer in {', '.join(cleared)}": cleared,
        f"{old.count} cases, now {new.count}": same_cases and old.count != new.count,
    }
    if told := [text for text, applies in changes.items() if applies]:
        worse = bool(gained) or (old.verdict, new.verdict) == ("inaccurate", "wrong-value")
        comparison.note("changed", f"{label}: {'; '.join(told)}", worse)
