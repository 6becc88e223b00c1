"""Holding one op on one backend against what an expectation file says about it."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from opconform.backends.fields import has_dtype
from opconform.gate.entry import Entry
from opconform.gate.known import KnownBackend
from opconform.reports import extent
from opconform.reports.case_record import CaseId, CaseRecord
from opconform.reports.results import Finding, Known, OpResult, Plan, plural
from opconform.reports.verdicts import Verdict


class OpGate:
    """A case that the baseline has is compared with itself. The others are held to the recorded shares and errors."""

    def __init__(self, op: str, result: OpResult, known: KnownBackend, plan: Plan) -> None:
        self._op, self._result, self._known, self._plan = op, result, known, plan
        self.entries = dict(sorted(known.entries.get(op, {}).items(), key=lambda item: -len(item[1].classes)))
        """The op's entries under their places in the file, with the most specific first."""
        self._now, self._then = CaseRecord.decode(result.record), CaseRecord.decode(known.for_op(op, plan).record)
        self._shared = self._now.shared_with(self._then) - self._then.skipped
        self.has_baseline = bool(self._then.version) and self._now.version == self._then.version
        self.is_recorded = bool(self._then.version)

    @cached_property
    def _recorded(self) -> list[CaseRecord]:
        """The op's records in all baselines with these kernels or, failing that, with any."""
        for baselines in (self._known.own_baselines, self._known.baselines):
            if records := [CaseRecord.decode(each.ops[self._op]) for each in baselines if self._op in each.ops]:
                return records
        return []

    def covering(self, finding: Finding) -> dict[int, Entry]:
        """Returns the entries that have the finding's cause and at least one of its dtypes."""
        return {k: e for k, e in self.entries.items() if e.is_about(finding) and any(map(e.has_dtype, finding.dtypes))}

    def marked(self, finding: Finding) -> Finding:
        """Returns the finding, marked as known only if entries cover all of it and none of it has got worse."""
        entries = list(self.covering(finding).values())
        new = [label for label in finding.dtypes if entries and not any(entry.has_dtype(label) for entry in entries)]
        worse = list(self._worsenings(finding, entries)) if entries and not new else []
        known = Known(reason=entries[0].reason, link=entries[0].link) if entries else None
        marks = {"known": None, "partly_known": known} if new or worse else {"known": known, "partly_known": None}
        return finding.model_copy(update=marks | {"new_dtypes": new, "worse": worse})

    def _worsenings(self, finding: Finding, entries: Sequence[Entry]) -> Iterator[str]:
        cause, before = (finding.verdict.kind, tuple(finding.classes)), self._then.failing
        new, worse, unrecorded = list[CaseId](), list[str](), set[str]()
        for failures in (each for each in self._now.failures if (each.verdict.kind, each.classes) == cause):
            is_flaky = any(entry.flaky and entry.explains(failures) for entry in entries)
            for case, severity in failures.cases.items():
                if is_flaky or case not in self._shared:
                    unrecorded.add(failures.dtype)
                elif case not in before:
                    new.append(case)
                elif how := severity.worsening(before[case]):
                    worse.append(how)
        if new:
            yield f"it fails in {plural(len(new), 'case')} in which it did not before"
        if worse:
            yield f"it is worse in {plural(len(worse), 'case')}, one with {worse[0]}"
        if unrecorded:
            yield from self._growth(entries, sorted(unrecorded))

    def _growth(self, entries: Sequence[Entry], dtypes: Sequence[str]) -> Iterator[str]:
        """Each dtype must be within the limits of one of the entries that cover it."""
        complaints = {k: self._excess(entry, dtypes) for k, entry in enumerate(entries)}
        for dtype in dtypes:
            if all(found := [complaints[k] for k, entry in enumerate(entries) if entry.has_dtype(dtype)]):
                yield from filter(None, found[:1])
                return

    def _excess(self, entry: Entry, dtypes: Sequence[str]) -> str | None:
        """Baselines of other kernels say nothing about a bug that they never met."""
        was_met = any(entry.explains(failures) for record in self._recorded for failures in record.failures)
        if not (was_met or any(self._op in baseline.ops for baseline in self._known.own_baselines)):
            return None
        # Chosen cases have no share to speak of, and `fuzz` draws far more invalid ones than a baseline has.
        command = self._plan.command
        has_share = command != "check" and (command != "fuzz" or entry.verdict.kind is Verdict.WRONG_VALUE)
        wider = extent.growth(entry.explains, dtypes, self._now, self._recorded) if has_share else None
        return wider or extent.larger_error(entry.explains, dtypes, self._now, self._recorded)

    def lost_kernels(self) -> str | None:
        counted_on = self._known.kernels.get(self._op, ())
        gone = [label for label in self._result.missing if has_dtype(counted_on, label)]
        return f"{', '.join(gone)} ran before, and is now unsupported" if gone else None

    def lost_cases(self) -> str | None:
        if lost := self._shared & self._then.judged & self._now.not_judged:
            reasons = self._result.reasons
            met = "; ".join(f"{verdict} {text[:80]}".strip() for verdict in reasons for text in reasons[verdict])
            return f"{plural(len(lost), 'case')} that the baseline judged. This run's reasons for not judging: {met}"
        if not self.has_baseline and self._plan.command in ("run", "verify") and self._recorded:
            return extent.fewer_judged(self._now, self._recorded)
        return None

    def fixed_cases(self) -> str | None:
        """Until the baseline is updated, these cases could fail again without being noticed."""
        steady = [f for f in self._then.failures if not any(e.flaky and e.explains(f) for e in self.entries.values())]
        failed = {case for failures in steady for case in failures.cases}
        fixed = (failed & self._shared & self._now.judged).difference(self._now.failing)
        return f"the baseline has {plural(len(fixed), 'failing case')} that now conform" if fixed else None
