"""Data of one sign."""

from collections.abc import Sequence

from opconform.cases.generator.draws import Blank, Draws


def magnitudes(draws: Draws, shape: Sequence[int]) -> Blank:
    """Floats that are not negative, such as variances."""
    return Blank(tuple(shape), make=lambda making: abs(making.values))
