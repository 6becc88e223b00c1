"""Operands of products: equations in Einstein's notation with shapes that fit, and dtypes that widen."""

import math
import string

from opconform.cases.generator.draws import Draws
from opconform.spec import DType, Shape
from opconform.spec.dtypes import DTYPES
from opconform.spec.functions.numerics import holds_every_value

# Where a label stands: in the first input, in the second, and in the output.
_UNARY = ("ao", "ao", "a")
_BINARY = ("ab", "ab", "ab", "ao", "ao", "ao", "bo", "bo", "bo", "abo", "abo", "a", "b")


def contraction(draws: Draws) -> tuple[str, list[Shape]]:
    """An equation and its inputs' shapes, with batches, sums, diagonals and ellipses."""
    source = draws.source
    operands = "ab" if source.chance(0.75) else "a"
    free = draws.shape(min_rank=3 if draws.style == "million" else source.choice((0, 2, 3)), max_rank=6)
    shared = source.integer(0, min(len(free), 3)) if source.chance(0.4) else None
    sizes = dict(zip(source.shuffled(string.ascii_letters), free[shared or 0 :]))
    subscripts: dict[str, list[str]] = {place: [] for place in "abo"}
    for label in sizes:
        for place in source.choice(_BINARY if operands == "ab" else _UNARY):
            subscripts[place].append(label)
    for place, labels in subscripts.items():
        short = [label for label in labels if sizes[label] <= 4 and math.prod(free) <= 64]
        if short and source.chance(0.1 if place == "o" else 0.2):
            labels += [source.choice(short)] * source.choice((1, 1, 1, 2))
    batch = free[: shared or 0]
    batches = dict(zip("ab", draws.broadcasting(batch) if operands == "ab" else (batch, ())))
    for place, labels in subscripts.items():
        labels[:] = source.shuffled(labels)
        if shared is not None and (batches.get(place, batch) or source.chance(0.6)):
            labels.insert(source.choice((0, source.integer(0, len(labels)))), "...")
    shapes = [
        tuple(n for label in subscripts[place] for n in (batches[place] if label == "..." else [sizes[label]]))
        for place in operands
    ]
    return ",".join("".join(subscripts[place]) for place in operands) + "->" + "".join(subscripts["o"]), shapes


def operand_shapes(draws: Draws, equation: str, **sizes: int) -> list[Shape]:
    """The shapes of the inputs of an equation without ellipses, given the size of each label."""
    return [tuple(sizes[label] for label in subscript) for subscript in equation.partition("->")[0].split(",")]


def operand_types(draws: Draws, left: DType, right: DType, result: DType) -> tuple[DType, DType]:
    """The operands' dtypes: `left` and `right` if `result` holds all their values, or else a pair that models use."""
    if holds_every_value(result, left) and holds_every_value(result, right):
        return left, right
    one, other = (draws.source.choice((DTYPES["int8"], DTYPES["uint8"])) for _ in range(2))
    narrower = [(one, other)] * 3 if result.is_integer else [(result, one), (one, result)]
    halves = [(half, half) for half in (DTYPES["bfloat16"], DTYPES["float16"]) if result is DTYPES["float32"]]
    return draws.source.choice([(result, result)] * 6 + narrower + halves)
