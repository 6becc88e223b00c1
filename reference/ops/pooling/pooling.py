"""Pooling in any number of dimensions, and the gradient of its mean. Padding takes no part."""

import itertools
import math
from collections.abc import Sequence

from opconform.reference.acceptable import Element, Number, either
from opconform.reference.bounds.ordering import highest, lowest, maximum
from opconform.reference.engine.forms import ByIndex
from opconform.reference.rounding import widener
from opconform.reference.sums import Total, growth
from opconform.spec import DType, Index, Tensor
from opconform.spec.accuracy import ACCURACY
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


def AvgPool3D(input: Tensor, window: Sequence[Window], T: DType) -> ByIndex:
    def output(index: Index) -> Element:
        values = _held(input, window, index)
        return _sum_of_shares(values, [len(values)] * len(values), T)

    return output


def AvgPool(value: Tensor, window: Sequence[Window], T: DType) -> ByIndex:
    return AvgPool3D(value, window, T)


def AvgPoolGrad(grad: Tensor, window: Sequence[Window], T: DType) -> ByIndex:
    def output(index: Index) -> Element:
        places = list(map(Window.covering, window, index))
        sides = [[len(w.inside(k)) for k in along] for w, along in zip(window, places)]
        gradients = [grad[place] for place in itertools.product(*places)]
        return _sum_of_shares(gradients, list(map(math.prod, itertools.product(*sides))), T)

    return output


def _sum_of_shares(values: Sequence[float], counts: Sequence[int], T: DType) -> Element:
    """Σ value / count, whether the terms are divided or their sum is.

    Either way each term meets one quotient, by a count that may be rounded to T, and the roundings of a sum of
    products. So no sum is exact. The reciprocal of a huge count may be flushed, and the undivided sum may overflow.
    """
    widen, shares = widener(T), Total(T)
    shares.whole = False
    shares.slack = (ACCURACY["quotient"].budget(T) + 0.5) * T.eps + (max(counts, default=0) * T.smallest_normal > 1)
    result = shares.add([widen(x) / count for x, count in zip(values, counts)]).acceptable()
    room = T.max / (1 + growth(len(values), T))
    if sum(map(abs, values)) <= room:
        return result
    signs = [sign for sign in (1, -1) if sum(sign * x for x in values if 0 < sign * x < math.inf) > room]
    return either([result, *(sign * math.inf for sign in signs), *[math.nan] * bool(signs)])


MaxPoolV2 = MaxPool3D = MaxPool
AvgPool3DGrad = AvgPoolGrad
