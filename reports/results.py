"""The contents of `results.json`. docs/formats.md describes them for readers of the file."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field

from opconform.reports.case_record import checked_record
from opconform.reports.timing import Timing
from opconform.reports.verdicts import DIVERGES, Verdict, judged, total
from opconform.spec.document import read_json

Counts = dict[str, int]
"""Cases by verdict."""
EVERY_OP = "every op"
"""The `op` of a remark about a whole backend."""
KERNEL_SET = "kernel set"
"""The key under which a backend's `machine` has what chooses its kernels, such as the instruction set."""


class Evidence(BaseModel):
    """The valid cases of one op and dtype that were judged."""

    cases: int = 0
    largest: int = 0
    """The most elements in one of their tensors."""
    terms: int = 0
    """The most input elements that went into one output element."""
    loose_terms: int = 0
    """The most terms in a valid case that no bound could judge (ruling 15)."""
    lacking: list[str] = []
    """The input classes for which valid cases were refused, and none was judged."""

    @property
    def lacks_long_sums(self) -> bool:
        return self.loose_terms > max(4 * self.terms, 64)


class ElementCounts(BaseModel):
    """The output elements of valid cases."""

    returned: int = 0
    screened: int = 0
    """Those in outputs too large to judge whole that were compared with a second opinion."""
    judged: int = 0
    """Those that the reference judged with a bound that counts under ruling 15."""


class OpResult(BaseModel):
    family: str
    counts: Counts = {}
    dtypes: dict[str, Counts] = {}
    evidence: dict[str, Evidence] = {}
    elements: ElementCounts | None = None
    runs: list[str] = []
    """The dtypes in which a valid case gave a result."""
    missing: list[str] = []
    """The dtypes that have no kernel."""
    not_claimed: list[str] = []
    host_kernel: dict[str, int] = {}
    """By dtype, the `fallback` cases that the framework serves with a kernel of its own."""
    signatures: int = 0
    compile_seconds: float = 0
    run_seconds: float = 0
    max_ulp: dict[str, float] = {}
    error_curves: dict[str, list[tuple[float, float, float]]] = {}
    """By dtype, points (input, error in ULP, budget in ULP), each the worst element of a band of the first operand."""
    aliased: int = 0
    """Cases that left their result in the input that it aliases."""
    reasons: dict[str, Counts] = {}
    """For each verdict that is not a judgement, cases by the backend's message."""
    record: Annotated[dict[str, str], AfterValidator(checked_record)] = {}
    """What became of each case, as `CaseRecord.encode` gives it."""


class BackendResult(BaseModel):
    about: dict[str, str] = {}
    setup: dict[str, str] = {}
    """Declarations, hashes and environment variables. With `about`, it tells one backend from another."""
    machine: dict[str, str] = {}
    required: bool = False
    """It was asked for by name, so the run fails if it judges nothing."""
    ops: dict[str, OpResult] = {}

    @property
    def counts(self) -> Counts:
        return total(op.counts for op in self.ops.values())


class WrongElement(BaseModel):
    output: str
    index: list[int]
    acceptable: str
    actual: str


class ShownElement(WrongElement):
    """An output element at or near one that is wrong."""

    wrong: bool = True
    operands: dict[str, str] = {}
    """For an elementwise op, the input elements that this one is computed from."""


class Known(BaseModel):
    reason: str
    link: str | None = None


class Elsewhere(BaseModel):
    """What another backend did on a finding's case."""

    verdict: str
    actual: list[str] = []


class Finding(BaseModel):
    """The failing cases of one op on one backend that have one cause, and the smallest of them."""

    id: str = Field(pattern=r"^\w+-[0-9a-f]+$")
    """The finding's case file and script are named after it."""
    backend: str
    op: str
    verdict: Verdict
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
    excerpt: list[ShownElement] = []
    subjects: list[str] = []
    """The inputs and attributes that the rule is about, if the case breaks it."""
    elsewhere: dict[str, Elsewhere] = {}
    flaky: bool = False
    uninitialised: bool = False
    """The result changes with the pattern that new memory is filled with."""
    script: str = ""
    known: Known | None = None
    """Set if an expectation file covers all of the finding."""
    partly_known: Known | None = None
    """Set instead if the file has the cause, but the finding has `new_dtypes` or is `worse`."""
    new_dtypes: list[str] = []
    worse: list[str] = []
    """How it goes beyond the baseline."""

    @property
    def title(self) -> str:
        inputs = ", ".join(name for name in self.classes if name != self.rule)
        return f"{self.op} on {self.backend}: {self.verdict} ({self.rule})" + (f" with {inputs}" if inputs else "")

    @property
    def severity(self) -> tuple[Any, ...]:
        return self.known is not None, DIVERGES.index(self.verdict), self.op, self.backend, self.id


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


class Remark(BaseModel):
    """Something that the gate has to say about an op, other than a finding."""

    backend: str
    op: str
    text: str

    def __str__(self) -> str:
        return f"{self.op} on {self.backend}: {self.text}"


class Gate(BaseModel):
    expect: str | None = None
    expect_path: str | None = None
    """The file's path as it was typed, for --resume."""
    strict: bool = False
    documented_only: bool = False
    stale: list[Remark] = []
    """Entries of the expectation file whose bug is gone."""
    lost: list[Remark] = []
    """Kernels that the expectation file lists, and that are gone."""
    unjudged: list[Remark] = []
    """Cases that the baseline judged and this run did not, and backends that the file does not name."""
    notices: list[str] = []
    """Where the file has no baseline for this run. They do not fail the gate."""

    @property
    def remarks(self) -> list[tuple[str, list[Remark], bool]]:
        """Each kind of remark, with its label and whether it fails the gate."""
        kinds = ("Lost kernel", self.lost, True), ("No longer judged", self.unjudged, True)
        return [*kinds, ("Stale entry", self.stale, self.strict)]

    @property
    def failing_remarks(self) -> list[Remark]:
        return [remark for _, remarks, fails in self.remarks if fails for remark in remarks]

    def fails_on(self, finding: Finding) -> bool:
        return finding.known is None and (finding.basis == "documented" or not self.documented_only)


class Plan(BaseModel):
    """What decides the cases of a run. Runs can be resumed or merged only if they agree on it."""

    version: str
    suite_version: int
    command: Literal["run", "check", "fuzz", "verify", "bench"] = "run"
    ops: list[str] = []
    """The ops of all shards together."""
    profile: str | None = None
    seed: int | None = None
    cases: int | None = None
    extras: str | None = None
    """A hash of the pinned cases, what is skipped, and the custom ops."""


class Results(BaseModel):
    format: Literal[1] = 1
    plan: Plan
    shard: tuple[int, int] | None = None
    catalogue: int | None = None
    """How many ops there were to choose from."""
    complete: bool = True
    error: str | None = None
    """What ended the command early, if it was not an interruption."""
    seconds: float = 0
    backends: dict[str, BackendResult] = {}
    absent: dict[str, str] = {}
    gate: Gate = Gate()
    findings: list[Finding] = []
    hazards: list[Hazard] = []
    checked: list[Checked] | None = None
    timing: Timing | None = None

    @property
    def counts(self) -> Counts:
        return total(backend.counts for backend in self.backends.values())

    @property
    def finished_ops(self) -> list[str]:
        return list(dict.fromkeys(op for backend in self.backends.values() for op in backend.ops))

    @property
    def failures(self) -> list[str]:
        """Why this run proves nothing, whatever its findings."""
        faults = [
            f"The adapter of {name} failed on {op}:\n{next(iter(result.reasons['adapter-error']))}"
            for name, backend in self.backends.items()
            for op, result in backend.ops.items()
            if "adapter-error" in result.counts
        ]
        if self.error:
            return [self.error, *faults]
        if not self.complete:
            advice = " Repeat the command with --resume to finish it." if self.plan.command == "run" else ""
            return [f"The run is incomplete: it stopped after {plural(len(self.finished_ops), 'op')}.{advice}", *faults]
        if self.timing and self.timing.failure and not (faults or self.unexpected or self.timing.regressions):
            return [self.timing.failure]
        spare_shard = self.shard is not None and self.shard[0] > len(self.plan.ops) > 0
        is_expected = self.shard is not None and self.gate.expect and not self.gate.notices  # The baseline decides.
        if faults or not (judged(self.counts) or spare_shard or is_expected):
            return faults or ["No case was judged."]
        whole = {} if self.shard else self.backends  # Another shard may have the ops that a backend runs.
        return [f"No case was judged on {name}." for name, b in whole.items() if b.required and not judged(b.counts)]

    @property
    def unexpected(self) -> list[Finding]:
        return list(filter(self.gate.fails_on, self.findings))

    def findings_by_op(self) -> dict[tuple[str, str], list[Finding]]:
        """Groups the findings by backend and op."""
        grouped: dict[tuple[str, str], list[Finding]] = {}
        for finding in self.findings:
            grouped.setdefault((finding.backend, finding.op), []).append(finding)
        return grouped

    @property
    def exit_status(self) -> int:
        if self.failures:
            return 3
        slower = self.timing and self.timing.regressions
        return int(bool(slower or self.unexpected or self.gate.failing_remarks))

    @property
    def headline(self) -> str:
        if self.failures:
            return "The run failed" if self.complete or self.error else "The run is incomplete"
        known = sum(finding.known is not None for finding in self.findings)
        noun = "new finding" if self.gate.expect else "finding"
        parts = {
            self.timing.summary if self.timing else "": self.timing and self.timing.summary,
            plural(len(self.unexpected), noun) if self.unexpected else f"no {noun}": True,
            plural(len(self.gate.lost), "op") + " with lost kernels": self.gate.lost,
            plural(len(self.gate.unjudged), "op") + " with cases no longer judged": self.gate.unjudged,
            f"{known} known": known,
            f"{len(self.gate.stale)} stale": self.gate.stale,
            f"{(left := len(self.findings) - known - len(self.unexpected))} by ruling only": left,
        }
        return (
            f"{'Failed' if self.exit_status else 'Passed'}: {', '.join(text for text, shown in parts.items() if shown)}"
        )

    def add(self, other: "Results") -> None:
        """Takes in the results of other ops or backends."""
        for name, backend in other.backends.items():
            self.backends.setdefault(name, backend.model_copy(update={"ops": {}})).ops.update(backend.ops)
        self.findings += other.findings
        self.hazards += other.hazards
        for (_, own, _), (_, theirs, _) in zip(self.gate.remarks, other.gate.remarks):
            own += theirs
        self.gate.notices = list(dict.fromkeys([*self.gate.notices, *other.gate.notices]))
        self.seconds += other.seconds

    def sort(self) -> None:
        """Into an order that does not depend on which job or shard finished first."""
        for backend in self.backends.values():
            backend.ops = dict(sorted(backend.ops.items(), key=lambda item: (item[1].family, item[0])))
        self.findings.sort(key=lambda finding: finding.severity)
        self.hazards.sort(key=lambda hazard: (hazard.op, hazard.rule))
        for _, remarks, _ in self.gate.remarks:
            remarks[:] = sorted({str(remark): remark for remark in remarks}.values(), key=str)


def read_results(folder: Path) -> Results:
    return read_json(folder if folder.is_file() else folder / "results.json", Results, "results")


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
