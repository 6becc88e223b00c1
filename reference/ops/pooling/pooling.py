"""Pooling in any number of dimensions, and the gradient of its mean. Padding takes no part."""

import itertools
import math
from collections.abc import Sequence

from opconform.reference.acceptable import Element, Number, either
from opconform.reference.bounds.means_and_norms import sum_of_shares
from opconform.reference.bounds.ordering import highest, lowest, maximum
from opconform.reference.engine.forms import ByIndex
from opconform.spec import DType, Index, Tensor
from opconform.spec.functions.windows import Window
from opconform.spec.tensor import position_of


def _held(input: Tensor, window: Sequence[Window], place: Index) -> list[Number]:
    return input.block(tuple([slice(cells.start, cells.stop) for cells in map(Window.inside, window, place)]))


def winners(input: Tensor, window: Sequence[Window], place: Index, T: DType) -> list[Index]:
    """Returns the cells that may count as the maximum of one window (rulings 5 to 7)."""
    values, cells = _held(input, window, place), itertools.product(*map(Window.inside, window, place))
    bar = max([lowest(x, T) for x in values])
    return [cell for cell, x in zip(cells, values) if highest(x, T) >= bar]


def MaxPool(input: Tensor, window: Sequence[Window], T: DType) -> ByIndex:
    return lambda index: maximum(_held(input, window, index), T)


def MaxPoolWithArgmax(input: Tensor, window: Sequence[Window], include_batch_in_index: bool, T: DType) -> list[ByIndex]:
    first = 0 if include_batch_in_index else 1

    def argmax(index: Index) -> Element:
        return either([position_of(cell[first:], input.shape[first:]) for cell in winners(input, window, index, T)])

    return [MaxPool(input, window, T), argmax]


def AvgPool3D(input: Tensor, window: Sequence[Window], T: DType, accumulate: str | None) -> ByIndex:
    def output(index: Index) -> Element:
        values = _held(input, window, index)
        return sum_of_shares(values, [len(values)] * len(values), T, accumulate)

    return output


def AvgPool(value: Tensor, window: Sequence[Window], T: DType, accumulate: str | None) -> ByIndex:
    return AvgPool3D(value, window, T, accumulate)


def AvgPoolGrad(grad: Tensor, window: Sequence[Window], T: DType, accumulate: str | None) -> ByIndex:
    def output(index: Index) -> Element:
        places = list(map(Window.covering, window, index))
        sides = [[len(w.inside(k)) for k in along] for w, along in zip(window, places)]
        gradients = [grad[place] for place in itertools.product(*places)]
        return sum_of_shares(gradients, list(map(math.prod, itertools.product(*sides))), T, accumulate)

    return output


MaxPoolV2 = MaxPool3D = MaxPool
AvgPool3DGrad = AvgPoolGrad
