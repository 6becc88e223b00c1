"""Tensors and cases as short text."""

from collections.abc import Sequence
from typing import Any

SHOWN_VALUES = 24


def listing(dtype: object, shape: Sequence[int | None], values: Sequence[object], total: int) -> str:
    shown = ", ".join(map(str, values[:SHOWN_VALUES]))
    more = f", … ({total:,} in all)" if total > min(len(values), SHOWN_VALUES) else ""
    return f"{dtype}[{', '.join('?' if size is None else str(size) for size in shape)}] {{{shown}{more}}}"


def tensor_text(tensor: dict[str, Any]) -> str:
    return listing(tensor["dtype"], tensor["shape"], tensor["values"], len(tensor["values"]))


def case_lines(case: dict[str, Any]) -> list[str]:
    """The inputs and attributes of a case, as a case file holds it."""
    lines = []
    for name, value in case["inputs"].items():
        named = [(f"{name}[{k}]", item) for k, item in enumerate(value)] if isinstance(value, list) else [(name, value)]
        lines += [f"{label} = {tensor_text(tensor)}" for label, tensor in named]
    return lines + [f"{name} = {value!r}" for name, value in case["attrs"].items()]
