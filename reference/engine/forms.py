"""The forms that an op's definition takes.

A definition is a function with the op's name. Its parameters name what it needs: inputs, attributes, type variables,
`let` values, `accuracy`, and the backend's declared `precision`, `algorithms` and `accumulate`.
It returns one of these, or a list of them with one for each output that is not opaque:

- a function from an output index to what is acceptable there;
- a `Lines`, where the elements along one axis share their work;
- a `Sized`, where the shape depends on the data;
- a `Property`, for all outputs together.

The definition of an elementwise op takes one element of each input first, and returns one element.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from opconform.reference.acceptable import Element
from opconform.spec import Index, Shape

ByIndex = Callable[[Index], Element]


def vector(elements: Sequence[Element]) -> ByIndex:
    """Returns the definition of a vector with these elements."""
    return lambda index: elements[index[0]]


@dataclass(frozen=True, slots=True)
class Sized:
    """An output whose shape depends on the data, so that its spec gives None for a size."""

    shape: Shape
    element: ByIndex


@dataclass(frozen=True, slots=True)
class Lines:
    """An output that is computed a line at a time, because the elements along `axis` share their work."""

    axis: int
    line: Callable[[Index, list[int]], Iterable[Element]]
    """Takes an index without `axis`, and ascending positions along it; gives the elements at those positions."""

    def at(self, indices: Sequence[Index]) -> list[Element]:
        """Returns the elements at the indices, which must be in row-major order. Each line is computed once."""
        wanted: dict[Index, list[int]] = {}
        rests = [index[: self.axis] + index[self.axis + 1 :] for index in indices]
        for rest, index in zip(rests, indices):
            wanted.setdefault(rest, []).append(index[self.axis])
        lines = {rest: iter(self.line(rest, positions)) for rest, positions in wanted.items()}
        return [next(lines[rest]) for rest in rests]
