"""What an expectation file says: the known divergences, the kernels that a team counts on, and the baselines."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator

from opconform import reports
from opconform.backends.fields import Labels, OpName
from opconform.cases import Case
from opconform.gate.entry import BackendName, Entry
from opconform.reports.case_record import CaseId, CaseRecord, Severity, checked_record
from opconform.reports.results import KERNEL_SET, BackendResult, Plan
from opconform.reports.verdicts import Verdict
from opconform.spec import BadInput
from opconform.spec.document import Document, read
from opconform.spec.schema import Strict

STOCK = Path(reports.__file__).with_name("stock.yaml")
"""The known divergences of the pinned TensorFlow and JAX."""
FORMAT = 2


class Baseline(Strict):
    """What became of each case when one backend, with one set of kernels, ran one selection of cases."""

    backend: BackendName
    kernel_set: str = ""
    version: str = ""
    profile: str
    seed: int
    cases: int | None = None
    ops: Annotated[
        dict[OpName, Annotated[dict[str, str], AfterValidator(checked_record)]], BeforeValidator(lambda v: v or {})
    ] = {}

    def has_cases_of(self, plan: Plan) -> bool:
        return (self.profile, self.seed, self.cases) == (plan.profile, plan.seed, plan.cases)


class _Contents(Strict):
    format: Literal[1, 2]
    known: Annotated[list[Entry], BeforeValidator(lambda value: value or [])] = []
    kernels: Annotated[dict[BackendName, dict[OpName, Labels]], BeforeValidator(lambda value: value or {})] = {}
    baselines: Annotated[list[Baseline], BeforeValidator(lambda value: value or [])] = []


@dataclass(frozen=True)
class KnownOp:
    """What the file says about one op on one backend, as far as running the op needs it."""

    entries: Sequence[Entry] = ()
    record: Mapping[str, str] = field(default_factory=dict)
    """The op's record in the baseline that has this run's cases, if there is one."""

    @property
    def skips(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.skip]

    @property
    def version(self) -> str | None:
        return self.record.get("version")

    @cached_property
    def _failing(self) -> dict[CaseId, tuple[frozenset[str], Severity]]:
        return {
            case: (frozenset(failures.classes), severity)
            for failures in CaseRecord.decode(self.record).failures
            if any(entry.explains(failures) for entry in self.entries)
            for case, severity in failures.cases.items()
        }

    def cause_of(self, case: CaseId, severity: Severity) -> frozenset[str] | None:
        """Returns the classes of a failing case, if the baseline has it failing at least as badly."""
        classes, known = self._failing.get(case, (None, None))
        return None if known is None or severity.worsening(known) else classes

    def witness_for(self, verdict: Verdict, classes: frozenset[str]) -> Case | None:
        same = (entry for entry in self.entries if (entry.verdict, frozenset(entry.classes)) == (verdict, classes))
        return next((entry.witness_case() for entry in same if entry.witness), None)


@dataclass(frozen=True, slots=True)
class KnownBackend:
    """What the file says about one backend of a run."""

    names: Sequence[str]
    """The names that the file has for it."""
    entries: Mapping[str, Mapping[int, Entry]]
    """By op, the entries for its version, under their places in the file."""
    kernels: Mapping[str, Sequence[str]]
    baselines: Sequence[Baseline]
    own_baselines: Sequence[Baseline]
    """The baselines that were recorded with the kernel set that it has now."""

    def baseline_for(self, plan: Plan) -> Baseline | None:
        return next((baseline for baseline in self.own_baselines if baseline.has_cases_of(plan)), None)

    def for_op(self, op: str, plan: Plan) -> KnownOp:
        baseline = self.baseline_for(plan)
        return KnownOp(list(self.entries.get(op, {}).values()), baseline.ops.get(op, {}) if baseline else {})


@dataclass(frozen=True, slots=True)
class KnownDivergences:
    """The contents of an expectation file."""

    path: Path
    known: list[Entry] = field(default_factory=list)
    kernels: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    """By backend and op, the dtypes that ran."""
    baselines: list[Baseline] = field(default_factory=list)

    @property
    def is_stock(self) -> bool:
        return self.path is STOCK

    @property
    def backend_names(self) -> list[str]:
        return sorted({*self.kernels, *(each.backend for each in self.known), *(b.backend for b in self.baselines)})

    def about(self, name: str, backend: BackendResult) -> KnownBackend:
        """A user's baseline is meant to meet new versions of the backend. Those of stock describe one version."""
        names = [own for own in self.backend_names if self._is_same_backend(own, name)]
        version, entries, kernels = (
            backend.about.get("version", ""),
            dict[str, dict[int, Entry]](),
            dict[str, list[str]](),
        )
        for k, entry in enumerate(self.known):
            if entry.backend in names and entry.has_version(version):
                entries.setdefault(entry.op, {})[k] = entry
        for own in names:
            for op, labels in self.kernels.get(own, {}).items():
                kernels[op] = [*kernels.get(op, ()), *labels]
        baselines = [baseline for baseline in self.baselines if baseline.backend in names]
        same_kernels = [
            baseline
            for baseline in baselines
            if baseline.kernel_set == backend.machine.get(KERNEL_SET, "")
            and (baseline.version == version or not self.is_stock)
        ]
        return KnownBackend(names, entries, kernels, baselines, same_kernels)

    def _is_same_backend(self, own: str, name: str) -> bool:
        """An adapter's path may be spelt in many ways, and may have been written in another folder or checkout."""
        (own_file, _, own_class), (file, _, class_name) = own.rpartition(":"), name.rpartition(":")
        if not (own_file.endswith(".py") and file.endswith(".py")):
            return own.lower() == name.lower()
        present = [path.resolve() for path in (Path(own_file), self.path.parent / own_file) if path.exists()]
        is_same_file = Path(file).resolve() in present if present else Path(file).name == Path(own_file).name
        return own == name or (own_class == class_name and is_same_file)


@cache
def _stock_document() -> Document:
    return read(STOCK)


def read_expectations(path: Path, may_be_new: bool = False, ops: Collection[str] | None = None) -> KnownDivergences:
    """The name `stock` stands for the file that comes with opconform. Of that, only the part about `ops` is read."""
    if str(path) == "stock":
        if may_be_new:
            raise BadInput(f"`stock` cannot be updated; copy {STOCK} and update the copy")
        path = STOCK
    if not path.exists():
        if not may_be_new:
            raise BadInput(f"{path}: there is no such expectation file; add --update to write it")
        return KnownDivergences(path)
    document = _stock_document() if path is STOCK else read(path)
    value: Any = {"format": FORMAT} if document.value is None else document.value
    if path is STOCK and ops is not None:  # Checking an entry loads its op's spec.
        value = value | {"known": [entry for entry in value["known"] if entry["op"] in ops]}
    with document.blame():
        contents = _Contents.model_validate(value)
    for k, entry in enumerate(contents.known):
        with document.blame("known", k, "witness"):
            entry.witness_case()
    return KnownDivergences(path, contents.known, contents.kernels, contents.baselines)
