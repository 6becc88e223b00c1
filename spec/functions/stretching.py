"""Shapes that gain dimensions, or grow along those of size 1."""

from collections.abc import Sequence

from opconform.spec.tensor import Shape


def with_new_axis(values: Sequence[int], axis: int, value: int) -> tuple[int, ...]:
    """`value` stands at `axis` of the result, so -1 puts it last."""
    at = axis % (len(values) + 1)
    return (*values[:at], value, *values[at:])


def stretches_to(shape: Shape, target: Shape) -> bool:
    """Whether, aligned at their last dimensions, each size is 1 or the target's. The ranks are not compared."""
    return all(size in (1, wanted) for size, wanted in zip(reversed(shape), reversed(target)))
