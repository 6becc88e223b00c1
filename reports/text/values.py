"""Tensors, cases and findings as short text."""

import math
import shlex
from collections.abc import Iterator, Sequence
from typing import Any

from opconform.cases.formats.files import first_values
from opconform.reports.results import Finding

SHOWN_VALUES = 24


def listing(dtype: object, shape: Sequence[int | None], values: Sequence[object], total: int) -> str:
    shown = ", ".join(map(str, values[:SHOWN_VALUES]))
    more = f", … ({total:,} in all)" if total > min(len(values), SHOWN_VALUES) else ""
    return f"{dtype}[{', '.join('?' if size is None else str(size) for size in shape)}] {{{shown}{more}}}"


def tensor_text(tensor: dict[str, Any]) -> str:
    return listing(tensor["dtype"], tensor["shape"], first_values(tensor, SHOWN_VALUES), math.prod(tensor["shape"]))


def wanted(acceptable: str) -> str:
    return f"in {acceptable}" if acceptable.startswith("[") else acceptable


def finding_lines(finding: Finding) -> list[str]:
    wrong = [f"{w.output}{w.index} is {w.actual}, not {wanted(w.acceptable)}" for w in finding.wrong_elements[:3]]
    sections = {"input": case_lines(finding.case), "acceptable": finding.acceptable, "actual": finding.actual}
    lines = [f"{title}: {line}" for title, section in sections.items() for line in section]
    worse = [f"The bug is known, but {text}." for text in finding.worse]
    replay = f"opconform check findings/{finding.id}.json --backend {shlex.quote(finding.backend)}"
    return [f"{finding.says} ({finding.basis})", *worse, *lines, *wrong, f"replay, in the output folder: {replay}"]


def gist(finding: Finding) -> str:
    """Says in one line what went wrong."""
    for wrong in finding.wrong_elements[:1]:
        shown = (each for each in finding.excerpt if (each.output, each.index) == (wrong.output, wrong.index))
        operands = ", ".join(operand for each in shown for operand in each.operands.values())
        subject = f"{finding.op}({operands})" if operands else f"{wrong.output}{wrong.index or ''}"
        return f"{subject} is {wrong.actual}, not {wanted(wrong.acceptable)}"
    if finding.verdict == "accepts-invalid":
        return f"no error, against the rule: {finding.says}"
    return "".join(finding.actual[-1:]).strip().partition("\n")[0]


def named_tensors(case: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    for name, value in case["inputs"].items():
        yield from (
            ((f"{name}[{k}]", item) for k, item in enumerate(value)) if isinstance(value, list) else [(name, value)]
        )


def case_lines(case: dict[str, Any]) -> list[str]:
    """The inputs and attributes of a case, as a case file holds it."""
    lines = [f"{label} = {tensor_text(tensor)}" for label, tensor in named_tensors(case)]
    return lines + [f"{name} = {value!r}" for name, value in case["attrs"].items()]


def printable(text: str) -> str:
    """Text from a backend or a user, without the characters that steer a terminal or that XML forbids."""
    return text if text.isprintable() else "".join(c if c.isprintable() or c == "\n" else " " for c in text)
