"""Kinds of value that several of the files that people type share."""

from collections.abc import Collection, Iterable
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator

from opconform.spec.accuracy import ACCUMULATIONS, ALGORITHMS, PRECISIONS
from opconform.spec.catalogue import load, op_named, select
from opconform.spec.dtypes import GROUPS, dtype_named
from opconform.spec.errors import BadInput, unknown


def _words(value: Any) -> Any:
    return value.replace(",", " ").split() if isinstance(value, str) else value


def _labels(labels: list[str]) -> list[str]:
    """Each is a dtype, a group of dtypes, two of those with `>` between them, or `any` where an op's are fixed."""
    parts = ([part.strip() for part in label.lower().split(">")] for label in labels)
    return [">".join(part if part in (*GROUPS, "any") else dtype_named(part).name for part in each) for each in parts]


def one_of(kind: str, names: Collection[str]) -> BeforeValidator:
    """Accepts one of the names, in any letter case."""

    def named(value: Any) -> str:
        if str(value).lower() not in names:
            raise unknown(kind, str(value), names)
        return str(value).lower()

    return BeforeValidator(named)


Precision = Annotated[str, one_of("precision", PRECISIONS)]
Accumulation = Annotated[str, one_of("accumulation", ACCUMULATIONS)]
Words = Annotated[list[str], BeforeValidator(_words)]
Algorithms = Annotated[list[Annotated[str, one_of("algorithm", ALGORITHMS)]], BeforeValidator(_words)]
Labels = Annotated[Words, AfterValidator(_labels)]
OpName = Annotated[str, AfterValidator(op_named)]


def unknown_trait(traits: Iterable[str]) -> BadInput | None:
    """Returns the error for a trait that no spec mentions, since a misspelt one would switch checks off."""
    for trait in sorted(set(traits) - {"cpu-kernels", "validates"}):
        known = {rule.error_with for op in select() for rule in load(op).preconditions if rule.error_with}
        if trait not in map(str.lower, known):
            return unknown("trait", trait, known)
    return None


def has_dtype(labels: Iterable[str], label: str) -> bool:
    """Whether one of `labels` stands for the dtypes of a case."""

    def within(name: str, allowed: str) -> bool:
        return name == allowed or name in map(str, GROUPS.get(allowed, ()))

    return any(all(map(within, label.split(">"), own.split(">"))) for own in labels)
