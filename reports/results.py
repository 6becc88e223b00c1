"""The contents of `results.json`. docs/formats.md describes them for readers of the file."""

from collections import Counter
from typing import Any, Literal

from pydantic import BaseModel

from opconform.reports.verdicts import DIVERGES, judged

Counts = dict[str, int]
"""Cases by verdict."""


class OpResult(BaseModel):
    family: str
    counts: Counts = {}
    dtypes: dict[str, Counts] = {}
    signatures: int = 0
    compile_seconds: float = 0
    run_seconds: float = 0
    max_ulp: dict[str, float] = {}
    aliased: int = 0
    """Cases that left their result in the input that it aliases."""
    reasons: dict[str, Counts] = {}
    """For each verdict that is not a judgement, cases by the backend's message."""


class BackendResult(BaseModel):
    about: dict[str, str] = {}
    ops: dict[str, OpResult] = {}

    @property
    def counts(self) -> Counts:
        return sum((Counter(op.counts) for op in self.ops.values()), Counter())


class WrongElement(BaseModel):
    output: str
    index: list[int]
    acceptable: str
    actual: str


class Finding(BaseModel):
    """The failing cases of one op on one backend that have one cause, and the smallest of them."""

    id: str
    backend: str
    op: str
    verdict: str
    basis: str
    rule: str
    says: str
    classes: list[str]
    dtypes: list[str]
    count: int
    case: dict[str, Any]
    acceptable: list[str]
    actual: list[str]
    wrong_elements: list[WrongElement] = []
    flaky: bool = False
    script: str = ""

    @property
    def severity(self) -> tuple[Any, ...]:
        return DIVERGES.index(self.verdict), self.op, self.backend, self.id


class Hazard(BaseModel):
    """Backends disagree on an undefined input. Each conforms, but a program that relies on one will not port."""

    op: str
    rule: str
    says: str
    count: int
    case: dict[str, Any]
    outcomes: dict[str, str]


class Checked(BaseModel):
    backend: str
    op: str
    verdict: str


class Results(BaseModel):
    format: Literal[1] = 1
    version: str
    suite_version: int
    profile: str | None = None
    seed: int | None = None
    cases: int | None = None
    seconds: float = 0
    backends: dict[str, BackendResult] = {}
    absent: dict[str, str] = {}
    findings: list[Finding] = []
    hazards: list[Hazard] = []
    checked: list[Checked] | None = None

    @property
    def counts(self) -> Counts:
        return sum((Counter(backend.counts) for backend in self.backends.values()), Counter())

    @property
    def failures(self) -> list[str]:
        """Why this run proves nothing, whatever its findings."""
        faults = [
            f"The adapter of {name} failed on {op}:\n{next(iter(result.reasons['adapter-error']))}"
            for name, backend in self.backends.items()
            for op, result in backend.ops.items()
            if "adapter-error" in result.counts
        ]
        return faults or ([] if judged(self.counts) else ["No case was judged."])

    @property
    def exit_status(self) -> int:
        return 3 if self.failures else 1 if self.findings else 0

    @property
    def headline(self) -> str:
        if self.failures:
            return "The run failed"
        return plural(len(self.findings), "finding") if self.findings else "No divergence"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
