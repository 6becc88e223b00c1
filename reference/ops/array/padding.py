"""Ops that extend each dimension at both ends."""

import itertools

from opconform.reference.acceptable import Element, Number
from opconform.reference.engine.forms import ByIndex
from opconform.reference.sums import total
from opconform.spec import DType, Index, Shape, Tensor
from opconform.spec.functions.shapes import Margins


def padded_with(fill: Number, input: Tensor, margins: Margins) -> ByIndex:
    """Returns `input` with `fill` around it. `margins` has the widths before and after each dimension."""

    def output(index: Index) -> Element:
        source = []
        for k, size, (before, _) in zip(index, input.shape, margins):
            if not 0 <= k - before < size:
                return fill
            source.append(k - before)
        return input[tuple(source)]

    return output


def Pad(input: Tensor, margins: Margins, T: DType) -> ByIndex:
    return padded_with(T.zero, input, margins)


def PadV2(input: Tensor, margins: Margins, constant_values: Tensor) -> ByIndex:
    return padded_with(constant_values[0], input, margins)


def _mirror_images(k: int, size: int, mode: str) -> tuple[int, int]:
    """Returns position k reflected about the start of a dimension, and reflected about its end.

    REFLECT has its mirrors on the border elements, and SYMMETRIC half a step further out.
    """
    gap = mode == "SYMMETRIC"
    return -k - gap, 2 * (size - 1) - k + gap


def MirrorPad(input: Tensor, margins: Margins, mode: str) -> ByIndex:
    def source(k: int, size: int) -> int:
        return k if 0 <= k < size else _mirror_images(k, size, mode)[k >= size]

    return lambda index: input[tuple([source(k - before, n) for k, n, (before, _) in zip(index, input.shape, margins)])]


def MirrorPadGrad(input: Tensor, margins: Margins, inner: Shape, mode: str, T: DType) -> ByIndex:
    def copies(k: int, size: int, margin: tuple[int, int]) -> list[int]:
        """Returns the positions in a padded dimension that hold element k."""
        before, after = margin
        mirrored = [
            image for image in _mirror_images(k, size, mode) if -before <= image < 0 or size <= image < size + after
        ]
        return [before + place for place in (k, *mirrored)]

    return lambda index: total([input[place] for place in itertools.product(*map(copies, index, inner, margins))], T)
