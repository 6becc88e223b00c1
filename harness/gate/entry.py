"""One known divergence, as an expectation file lists it. docs/gate.md explains the keys."""

from collections.abc import Collection
from typing import Annotated, Any, Literal

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version
from pydantic import AfterValidator, BeforeValidator, model_validator

from opconform.backends.backend import BUILT_IN
from opconform.backends.fields import Labels, OpName, Words, has_dtype, one_of
from opconform.cases import Case
from opconform.cases.classes import class_named, covers, dtype_label, structure_classes, value_classes
from opconform.cases.formats.files import decode_case
from opconform.reports.case_record import Failures
from opconform.reports.results import Finding
from opconform.reports.verdicts import DIVERGES, Verdict
from opconform.spec import load
from opconform.spec.schema import Strict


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


BackendName = Annotated[str, AfterValidator(lambda name: name.lower() if name.lower() in BUILT_IN else name)]


class Entry(Strict):
    backend: BackendName
    op: OpName
    verdict: Annotated[Verdict, one_of("verdict", DIVERGES)]
    rule: str | None = None
    classes: Words
    dtypes: Labels | None = None
    versions: Annotated[str, BeforeValidator(_quoted), AfterValidator(_specifiers)] | None = None
    reason: str
    link: str | None = None
    depends_on: str | None = None
    flaky: bool = False
    skip: bool = False
    profile: Literal["full"] | None = None
    witness: dict[str, Any] | None = None

    @model_validator(mode="after")
    def _consistent(self) -> "Entry":
        if self.skip and self.verdict not in (Verdict.CRASH, Verdict.TIMEOUT):
            raise ValueError("only a crash or a timeout can be skipped")
        self.classes[:] = [class_named(load(self.op), name) for name in self.classes]
        return self

    def witness_case(self) -> Case | None:
        return None if self.witness is None else decode_case({"op": self.op, **self.witness})

    def has_version(self, version: str) -> bool:
        try:
            return self.versions is None or SpecifierSet(self.versions).contains(Version(version), prereleases=True)
        except InvalidVersion:
            return False

    def has_dtype(self, label: str) -> bool:
        return self.dtypes is None or has_dtype(self.dtypes, label)

    def has_cause(self, verdict: Verdict, classes: Collection[str]) -> bool:
        """A value that is known to be wrong may come out nearly right. The reverse is news."""
        return self.verdict in (verdict, verdict.kind) and covers(frozenset(self.classes), frozenset(classes))

    def is_about(self, finding: Finding) -> bool:
        """Whether a finding of its op has this entry's cause, whatever the dtypes."""
        return self.has_cause(finding.verdict, finding.classes) and (self.rule or finding.rule).lower() == finding.rule

    def explains(self, failures: Failures) -> bool:
        return self.has_cause(failures.verdict, failures.classes) and self.has_dtype(failures.dtype)

    def foresees(self, case: Case) -> bool:
        """Whether a case is of the kind that fails in this way."""
        call = case.call()
        broken = call.first_broken(call.scope)
        classes = {broken.name} if broken else set()
        if call.well_formed:
            classes |= structure_classes(case) | value_classes(case)
        return self.has_dtype(dtype_label(call)) and classes.issuperset(self.classes)
