"""What became of each case of one op on one backend. Results hold these records, and so do expectation files.

A record is stored as a mapping of short texts, which docs/gate.md explains:

    version: v3fa4b1c2d0
    cases: 0-611
    not judged: 17-32 40
    wrong-value in float32 with nan: 12=1/0.5 14-16=2/0/2, 77=1/3 of 140
"""

import itertools
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from opconform.reports.verdicts import DIVERGES, Verdict

CaseId = int | str
"""A generated case's place in its op's stream, or `p` and a hash for a pinned case."""

MOST_CASES = 1_000_000
"""A record covers the first so many generated cases of an op."""
WORSE_ERROR = 9.5
"""The factor by which an error may not grow: ten, less what rounding it to two digits can hide."""

_ID = r"(?:\d{1,6}(?:-\d{1,6})?|p[0-9a-f]{8})"
_CASE = rf"{_ID}(?:=\d{{1,12}}/\d+(?:\.\d+)?(?:e[-+]\d+)?(?:/\d{{1,12}})?)?"
_IDS = re.compile(rf"(?:{_ID}(?: {_ID})*)?")
_FAILING = re.compile(rf"({_CASE}(?:,? {_CASE})*) of ([1-9]\d{{0,11}})")
_CAUSE = re.compile(rf"({'|'.join(DIVERGES)}) in (\S+)(?: with (.+))?")
_SETS = ("cases", "no kernel", "not judged", "skipped")


class Severity(NamedTuple):
    """How badly one case failed. The numbers are 0 unless its elements were judged one by one."""

    verdict: Verdict
    wrong: int = 0
    """How many elements are not acceptable."""
    error: float = 0
    """The largest relative error among them, to two digits."""
    not_finite: int = 0
    """How many of them have no such error, because the actual or the right value is infinite or NaN."""

    def worsening(self, known: "Severity") -> str | None:
        """Says how this failure of a case is worse than a known one of the same case, if it is."""
        if self.verdict != known.verdict and (self.verdict.kind, known.verdict) != (Verdict.WRONG_VALUE,) * 2:
            return f"{self.verdict} instead of {known.verdict}"
        if self.wrong > known.wrong:
            return f"{self.wrong:,} wrong elements instead of {known.wrong:,}"
        if self.not_finite > known.not_finite:
            return f"{self.not_finite:,} infinite errors instead of {known.not_finite:,}"
        if self.error > 0 and self.error >= WORSE_ERROR * known.error:
            return f"a relative error of {self.error:g} instead of {known.error:g}"
        return None


@dataclass(frozen=True, slots=True)
class Failures:
    """The failing cases that have one verdict, one dtype and one cause."""

    verdict: Verdict
    dtype: str
    classes: tuple[str, ...]
    signatures: list[dict[CaseId, Severity]]
    """The cases, grouped by their signature."""
    judged: int
    """How many cases of the dtype were judged, these included."""

    @property
    def cases(self) -> dict[CaseId, Severity]:
        return {case: severity for signature in self.signatures for case, severity in signature.items()}


@dataclass(slots=True)
class CaseRecord:
    version: str = ""
    """The op's case version: a hash of the generated cases, which changes exactly when they do."""
    cases: set[CaseId] = field(default_factory=set)
    not_judged: set[CaseId] = field(default_factory=set)
    skipped: set[CaseId] = field(default_factory=set)
    """The cases that an entry of the expectation file left out. They are not among `not_judged`."""
    failures: list[Failures] = field(default_factory=list)
    no_kernel: set[CaseId] = field(default_factory=set)
    """Those of `not_judged` whose dtype has no kernel or is not claimed. They are stored apart from the others."""

    @property
    def failing(self) -> dict[CaseId, Severity]:
        return {case: severity for failures in self.failures for case, severity in failures.cases.items()}

    @property
    def judged(self) -> set[CaseId]:
        return self.cases - self.not_judged - self.skipped

    def shared_with(self, other: "CaseRecord") -> set[CaseId]:
        """Returns the ids that stand for the same case in both records."""
        both = self.cases & other.cases
        return both if self.version == other.version else {case for case in both if isinstance(case, str)}

    def encode(self) -> dict[str, str]:
        sets = zip(_SETS, (self.cases, self.no_kernel, self.not_judged - self.no_kernel, self.skipped))
        texts = {"version": self.version} | {key: _ranges(dict.fromkeys(ids, "")) for key, ids in sets if ids}
        for each in sorted(self.failures, key=lambda each: (each.verdict.kind, each.classes, each.dtype, each.verdict)):
            key = f"{each.verdict} in {each.dtype}" + (f" with {', '.join(each.classes)}" if each.classes else "")
            signatures = sorted(each.signatures, key=lambda cases: min(map(_order, cases)))
            parts = (_ranges({case: _measures(how) for case, how in cases.items()}) for cases in signatures)
            texts[key] = f"{', '.join(parts)} of {each.judged}"
        return texts

    @classmethod
    def decode(cls, texts: Mapping[str, str]) -> "CaseRecord":
        """Takes a mapping that `checked_record` has accepted."""
        sets = ({case for token in texts.get(key, "").split() for case in _expanded(token)} for key in _SETS)
        cases, no_kernel, not_judged, skipped = sets
        record = cls(texts.get("version", ""), cases, not_judged | no_kernel, skipped, [], no_kernel)
        for key, text in texts.items():
            if cause := _CAUSE.fullmatch(key):
                verdict, (listed, _, judged) = Verdict(cause[1]), text.rpartition(" of ")
                signatures = [dict(_failing_cases(part, verdict)) for part in listed.split(",")]
                classes = tuple(cause[3].split(", ")) if cause[3] else ()
                record.failures.append(Failures(verdict, cause[2], classes, signatures, int(judged)))
        return record


def checked_record(texts: dict[str, str]) -> dict[str, str]:
    """Checks the syntax of a stored record, which is far cheaper than decoding it."""
    for key, text in texts.items():
        form = _IDS if key in _SETS else _FAILING if _CAUSE.fullmatch(key) else None
        if key != "version" and not (form and form.fullmatch(text) and _listed(text) <= 2 * MOST_CASES):
            raise ValueError(f"the line {key!r} is damaged; delete this op's record and run --update")
    return texts


def _listed(text: str) -> int:
    return sum(abs(int(last) - int(first)) for first, last in re.findall(r"(\d+)-(\d+)", text))


def _order(case: CaseId) -> tuple[bool, CaseId]:
    return isinstance(case, str), case


def _measures(severity: Severity) -> str:
    if not severity.wrong:
        return ""
    return f"={severity.wrong}/{severity.error:.2g}" + (f"/{severity.not_finite}" if severity.not_finite else "")


def _ranges(suffixes: Mapping[CaseId, str]) -> str:
    """Lists the cases, joining neighbours that have the same suffix, as in `3-5 9=1/0.5`."""
    tokens = []
    numbered = enumerate(sorted(suffixes, key=_order))
    for (_, suffix), run in itertools.groupby(numbered, lambda item: (_run_of(*item), suffixes[item[1]])):
        first, *rest = (case for _, case in run)
        tokens.append(f"{first}-{rest[-1]}{suffix}" if rest else f"{first}{suffix}")
    return " ".join(tokens)


def _run_of(place: int, case: CaseId) -> CaseId:
    return case if isinstance(case, str) else case - place


def _expanded(token: str) -> Iterable[CaseId]:
    first, _, last = token.partition("-")
    return [token] if token.startswith("p") else range(int(first), int(last or first) + 1)


def _failing_cases(text: str, verdict: Verdict) -> Iterator[tuple[CaseId, Severity]]:
    for token in text.split():
        ids, _, measures = token.partition("=")
        wrong, error, not_finite, *_ = (*(measures or "0").split("/"), "0", "0")
        severity = Severity(verdict, int(wrong), float(error), int(not_finite))
        yield from ((case, severity) for case in _expanded(ids))
