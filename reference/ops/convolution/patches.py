"""Ops on the patches of NHWC images."""

import itertools
import math
from collections.abc import Sequence

from opconform.reference.acceptable import ANY, Element, Interval, Number, either
from opconform.reference.bounds.ordering import highest, lowest
from opconform.reference.engine.forms import ByIndex
from opconform.reference.rounding import nearest, wrapped
from opconform.spec import DType, Index, Tensor
from opconform.spec.functions.windows import Window


def ExtractImagePatches(images: Tensor, window: Sequence[Window], T: DType) -> ByIndex:
    _, rows, columns, channels = window
    zero = T.zero

    def output(index: Index) -> Element:
        n, i, j, k = index
        tap, channel = divmod(k, channels.length)
        y, x = rows.cells(i)[tap // columns.taps], columns.cells(j)[tap % columns.taps]
        return images[n, y, x, channel] if 0 <= y < rows.length and 0 <= x < columns.length else zero

    return output


def Dilation2D(input: Tensor, filter: Tensor, window: Sequence[Window], T: DType) -> ByIndex:
    _, rows, columns, _ = window

    def output(index: Index) -> Element:
        n, i, j, channel = index
        pairs, may_be_nan = [], False
        cells = itertools.product(rows.cells(i), columns.cells(j))
        for (y, x), weight in zip(cells, filter.block((slice(None), slice(None), channel))):
            if 0 <= y < rows.length and 0 <= x < columns.length:
                pairs.append((input[n, y, x, channel], weight))
            elif not weight < math.inf:
                may_be_nan = True  # It meets padding of -inf (ruling 5).
        if not pairs:
            return ANY
        largest = max([wrapped(a + b, T) for a, b in pairs]) if T.is_integer else _largest_sum(pairs, T)
        return either([largest, math.nan]) if may_be_nan else largest

    return output


def _largest_sum(pairs: Sequence[tuple[Number, Number]], T: DType) -> Element:
    """Rounding keeps the order, so only the largest sum need be rounded. Flushing may lower or raise each use."""
    sums = [a + b for a, b in pairs]
    if any(map(math.isnan, sums)):
        return math.nan
    exact = low = high = nearest(max(sums), T)
    if any(0 < abs(x) < T.smallest_normal for x in itertools.chain(sums, *pairs)):
        low, high = (
            end(nearest(max([end(a, T)[1] + end(b, T)[1] for a, b in pairs]), T), T)[1] for end in (lowest, highest)
        )
    return Interval(exact, low, high)
