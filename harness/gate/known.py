"""Expectation files: the divergences that a team knows of, and the kernels that it counts on."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version
from pydantic import AfterValidator, BeforeValidator, model_validator

from opconform import reports
from opconform.backends.backend import BUILT_IN
from opconform.backends.fields import Labels, OpName, Words, has_dtype, one_of
from opconform.cases import Case
from opconform.cases.classes import class_named, covers, dtype_label, structure_classes, value_classes
from opconform.cases.formats.files import decode_case
from opconform.reports.results import Finding
from opconform.reports.verdicts import DIVERGES
from opconform.spec import BadInput, load
from opconform.spec.document import read
from opconform.spec.schema import Strict

STOCK = Path(reports.__file__).with_name("stock.yaml")
"""The known divergences of the pinned TensorFlow and JAX."""


def _specifiers(text: str) -> str:
    text = f"=={text}" if text[:1].isdigit() else text
    try:
        return str(SpecifierSet(text))
    except InvalidSpecifier:
        raise ValueError(f'{text!r} is not a range of versions, such as ">=2.20,<2.23"') from None


def _quoted(value: Any) -> Any:
    if isinstance(value, int | float):
        raise ValueError("put a version in quotes, since 2.20 and 2.2 are the same number")
    return value


def _backend(name: str) -> str:
    return name.lower() if name.lower() in BUILT_IN else name


BackendName = Annotated[str, AfterValidator(_backend)]


class Entry(Strict):
    """One known divergence. docs/gate.md explains the keys."""

    backend: BackendName
    op: OpName
    verdict: Annotated[str, one_of("verdict", DIVERGES)]
    rule: str | None = None
    classes: Words
    dtypes: Labels | None = None
    versions: Annotated[str, BeforeValidator(_quoted), AfterValidator(_specifiers)] | None = None
    reason: str
    link: str | None = None
    depends_on: str | None = None
    skip: bool = False
    profile: Literal["full"] | None = None
    witness: dict[str, Any] | None = None

    @model_validator(mode="after")
    def _consistent(self) -> "Entry":
        if self.skip and self.verdict not in ("crash", "timeout"):
            raise ValueError("only a crash or a timeout can be skipped")
        self.classes[:] = [class_named(load(self.op), name) for name in self.classes]
        return self

    def witness_case(self) -> Case | None:
        return None if self.witness is None else decode_case({"op": self.op, **self.witness})

    def applies_to(self, backend: str, about: dict[str, str]) -> bool:
        if backend != self.backend or self.versions is None:
            return backend == self.backend
        try:
            return SpecifierSet(self.versions).contains(Version(about.get("version", "")), prereleases=True)
        except InvalidVersion:
            return False

    def has_verdict(self, verdict: str) -> bool:
        """A value that is known to be wrong may come out nearly right. The reverse is news."""
        return verdict == self.verdict or (verdict, self.verdict) == ("inaccurate", "wrong-value")

    def is_about(self, finding: Finding) -> bool:
        """Whether the finding has this entry's cause, whatever its dtypes."""
        return (
            finding.op == self.op
            and self.has_verdict(finding.verdict)
            and (self.rule or finding.rule).lower() == finding.rule
            and covers(frozenset(self.classes), frozenset(finding.classes))
        )

    def has_dtype(self, label: str) -> bool:
        return self.dtypes is None or has_dtype(self.dtypes, label)

    def foresees(self, case: Case) -> bool:
        """Whether a case is of the kind that fails in this way."""
        call = case.call()
        broken = call.first_broken(call.scope)
        classes = {broken.name} if broken else set()
        if call.well_formed:
            classes |= structure_classes(case) | value_classes(case)
        return self.has_dtype(dtype_label(call)) and classes.issuperset(self.classes)


class _Contents(Strict):
    format: Literal[1]
    known: Annotated[list[Entry], BeforeValidator(lambda value: value or [])] = []
    kernels: Annotated[dict[BackendName, dict[OpName, Labels]], BeforeValidator(lambda value: value or {})] = {}


@dataclass(frozen=True, slots=True)
class KnownDivergences:
    path: Path
    known: list[Entry]
    kernels: dict[str, dict[str, list[str]]]
    """By backend and op, the dtypes that ran."""


def read_expectations(path: Path, may_be_new: bool = False) -> KnownDivergences:
    """The name `stock` stands for the file that comes with opconform."""
    if str(path) == "stock":
        if may_be_new:
            raise BadInput(f"`stock` cannot be updated; copy {STOCK} and update the copy")
        path = STOCK
    if not path.exists():
        if not may_be_new:
            raise BadInput(f"{path}: there is no such expectation file; add --update to write it")
        return KnownDivergences(path, [], {})
    document = read(path)
    with document.blame():
        contents = _Contents.model_validate({"format": 1} if document.value is None else document.value)
    for k, entry in enumerate(contents.known):
        with document.blame("known", k, "witness"):
            entry.witness_case()
    return KnownDivergences(path, contents.known, contents.kernels)


def expectations_for(path: Path | None, update: bool = False, strict: bool = False) -> KnownDivergences | None:
    """From the options of a command."""
    if path is None and (update or strict):
        raise BadInput("--update and --strict need --expect FILE")
    return read_expectations(path, may_be_new=update) if path else None
