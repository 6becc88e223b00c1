"""The gradient of max pooling."""

import itertools
from collections.abc import Collection, Sequence
from functools import cache

from opconform.reference.acceptable import Element, Property
from opconform.reference.bounds.pooling_ties import Routes, allowing_ties
from opconform.reference.engine.forms import ByIndex
from opconform.reference.ops.pooling.pooling import winners
from opconform.reference.sums import total
from opconform.spec import DType, Index, Tensor
from opconform.spec.functions.windows import Window


def MaxPoolGrad(orig_input: Tensor, grad: Tensor, window: Sequence[Window], T: DType) -> ByIndex | Property:
    """Each cell gets the sum of the gradients of the windows in which it is the maximum."""

    def output(cell: Index) -> Element:
        return total([grad[place] for place in windows_won(cell)], T)

    @cache
    def windows_won(cell: Index) -> list[Index]:
        return [place for place in itertools.product(*map(Window.covering, window, cell)) if cell in maxima(place)]

    @cache
    def maxima(place: Index) -> Collection[Index]:
        return dict.fromkeys(winners(orig_input, window, place, orig_input.dtype))

    return allowing_ties(output, Routes(maxima, windows_won), grad, window, T)


MaxPool3DGrad = MaxPoolGrad
