"""The spec as a manual: one page, of which the address shows one op at a time."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from opconform.reports.html.page import page
from opconform.reports.rules import COMMON_RULES
from opconform.reports.text import spec_text
from opconform.spec import Spec


@dataclass(frozen=True, slots=True)
class Listing:
    """The source of one definition, with the helpers that it reaches in its own file."""

    name: str
    file: str
    summary: str
    text: str
    uses: Sequence[str]
    """The keys of the listings that it reaches in other files."""


class Divergence(NamedTuple):
    backend: str
    verdict: str
    classes: Sequence[str]
    dtypes: Sequence[str]
    reason: str


@dataclass(frozen=True, slots=True)
class Chapter:
    spec: Spec
    loop: Listing
    words: Sequence[str]
    """The keys of the listings that the spec's expressions use."""
    divergences: Sequence[Divergence]


def render(chapters: Sequence[Chapter], shared: Mapping[str, Listing], lacking: Sequence[str], version: str) -> str:
    """`lacking` are ops that a report links to, and whose spec is not at hand."""
    ordered = sorted(chapters, key=lambda chapter: (chapter.spec.family, chapter.spec.op))
    return page(
        "manual.html",
        ["manual.css"],
        ["manual.js"],
        families={family: list(each) for family, each in itertools.groupby(ordered, lambda each: each.spec.family)},
        count=len(chapters),
        shared=shared,
        lacking=lacking,
        version=version,
        common=list(dict.fromkeys(COMMON_RULES.values())),
        text=spec_text,
    )
