"""Equations in Einstein's notation."""

import re
from collections.abc import Sequence

from opconform.spec.functions.basics import broadcast
from opconform.spec.tensor import Shape, Tensor

Label = str | int
"""A character, or for a dimension of the ellipsis its negative place among those."""

_LABELS = r"[^,.>\s-]*"
_SUBSCRIPT = rf"{_LABELS}(?:\.\.\.{_LABELS})?"
_EQUATION = re.compile(rf"{_SUBSCRIPT}(?:,{_SUBSCRIPT})*->{_SUBSCRIPT}")


def is_equation(equation: str) -> bool:
    return _EQUATION.fullmatch(equation) is not None


def subscripts_of(equation: str) -> list[str]:
    """Those of the inputs and then that of the output, with one dot for an ellipsis."""
    return equation.replace("...", ".").replace("->", ",").split(",")


def has_only_letters(equation: str) -> bool:
    return re.fullmatch(r"[a-zA-Z,.>-]*", equation) is not None


def labels_of(subscript: str, rank: int) -> list[Label]:
    """One for each dimension."""
    before, dot, after = subscript.partition(".")
    return [*before, *range(len(before + after) - rank if dot else 0, 0), *after]


def named_sizes(subscripts: Sequence[str], inputs: Sequence[Tensor]) -> set[tuple[Label, int]]:
    """Each character with each size that it stands for."""
    return {pair for pairs in _labelled(subscripts, inputs) for pair in pairs if isinstance(pair[0], str)}


def ellipsis_shapes(subscripts: Sequence[str], inputs: Sequence[Tensor]) -> list[Shape]:
    return [tuple(n for label, n in pairs if isinstance(label, int)) for pairs in _labelled(subscripts, inputs)]


def _labelled(subscripts: Sequence[str], inputs: Sequence[Tensor]) -> list[list[tuple[Label, int]]]:
    return [list(zip(labels_of(subscript, x.ndim), x.shape)) for subscript, x in zip(subscripts, inputs)]


def label_sizes(subscripts: Sequence[str], inputs: Sequence[Tensor]) -> dict[Label, int]:
    shared = broadcast(*ellipsis_shapes(subscripts, inputs))
    return dict([*enumerate(shared, -len(shared)), *sorted(named_sizes(subscripts, inputs))])
