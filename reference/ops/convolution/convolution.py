"""Convolution and its two gradients, in any number of dimensions. Each element is one sum of products.

`kernel` is the filter's shape: the taps along each dimension, the channels of one group, and all the out channels.
"""

from collections.abc import Callable, Sequence
from operator import itemgetter

from opconform.reference.acceptable import Element, Number, either
from opconform.reference.bounds.fast_convolution import fast_result
from opconform.reference.bounds.grid import Box, Grid
from opconform.reference.engine.forms import ByIndex
from opconform.reference.sums import dot
from opconform.spec import DType, Index, Shape, Tensor
from opconform.spec.functions.windows import Window, arranged
from opconform.spec.tensor import index_at, position_of


class _Convolution:
    """The layout, the groups and the bound of a sum, which a convolution and its two gradients share."""

    def __init__(self, kernel: Shape, window: Sequence[Window], layout: str) -> None:
        self.order = arranged(range(len(layout)), layout, layout.replace("C", "") + "C")
        self.space = [window[d] for d in self.order[1:-1]]
        self.channels_last: Callable[[Index], Index] = itemgetter(*self.order)
        self.taps = [range(w.taps) for w in self.space]
        self.depth, channels = kernel[-2], window[self.order[-1]].length
        self.features = kernel[-1] * self.depth // max(channels, 1)

    def channels_for(self, feature: int) -> range:
        first = feature // self.features * self.depth
        return range(first, first + self.depth)

    def features_for(self, channel: int) -> range:
        first = channel // self.depth * self.features
        return range(first, first + self.features)

    def summing(
        self, signal: Grid, T: DType, precision: str | None, algorithms: frozenset[str], accumulate: str | None
    ) -> Callable[[Box, Sequence[Number]], Element]:
        """Gives the sum of some cells of the signal times their weights. Integers are exact by any algorithm."""

        def summed(box: Box, weights: Sequence[Number]) -> Element:
            direct = dot(signal[box], weights, T, precision, accumulate)
            if not algorithms or T.is_integer or not weights or direct != direct:
                return direct
            known = (signal, box, weights, self.space, T, precision, accumulate)
            return either([*(fast_result(name, *known) for name in sorted(algorithms)), direct])

        return summed


def Conv2D(
    input: Tensor,
    filter: Tensor,
    kernel: Shape,
    window: Sequence[Window],
    layout: str,
    T: DType,
    precision: str | None,
    algorithms: frozenset[str],
    accumulate: str | None,
) -> ByIndex:
    conv, weights = _Convolution(kernel, window, layout), Grid(filter, kernel, range(len(kernel)))
    summed = conv.summing(Grid(input, input.shape, conv.order), T, precision, algorithms, accumulate)

    def output(index: Index) -> Element:
        n, *place, feature = conv.channels_last(index)
        patch = ((n,), *map(Window.cells, conv.space, place), conv.channels_for(feature))
        return summed(patch, weights[*conv.taps, range(conv.depth), (feature,)])

    return output


def Conv2DBackpropInput(
    filter: Tensor,
    out_backprop: Tensor,
    kernel: Shape,
    window: Sequence[Window],
    layout: str,
    T: DType,
    precision: str | None,
    algorithms: frozenset[str],
    accumulate: str | None,
) -> ByIndex:
    """Each output's gradient is put where its window starts. A tap then looks back from the cell to that start."""
    conv, weights = _Convolution(kernel, window, layout), Grid(filter, kernel, range(len(kernel)))
    starts = Grid(out_backprop, out_backprop.shape, conv.order, (1, *(w.stride for w in conv.space), 1))
    summed = conv.summing(starts, T, precision, algorithms, accumulate)

    def output(index: Index) -> Element:
        n, *cell, channel = conv.channels_last(index)
        back = [range(k + w.before, k + w.before - w.span, -w.dilation) for k, w in zip(cell, conv.space)]
        features = conv.features_for(channel)
        return summed(((n,), *back, features), weights[*conv.taps, (channel % conv.depth,), features])

    return output


def Conv2DBackpropFilter(
    input: Tensor,
    filter_sizes: Shape,
    out_backprop: Tensor,
    kernel: Shape,
    window: Sequence[Window],
    layout: str,
    T: DType,
    precision: str | None,
    algorithms: frozenset[str],
    accumulate: str | None,
) -> ByIndex:
    """A tap's gradient is the sum, over all outputs of the batch, of the cell under it times the output's gradient."""
    conv = _Convolution(kernel, window, layout)
    gradients = Grid(out_backprop, out_backprop.shape, conv.order)
    summed = conv.summing(Grid(input, input.shape, conv.order), T, precision, algorithms, accumulate)
    batch, *outputs, _ = map(range, gradients.shape)

    def output(index: Index) -> Element:
        *tap, k, feature = index_at(position_of(index, filter_sizes), kernel)
        under = (batch, *map(Window.under, conv.space, tap), (conv.channels_for(feature)[k],))
        return summed(under, gradients[batch, *outputs, (feature,)])

    return output


Conv3D = DepthwiseConv2dNative = Conv2D
Conv3DBackpropInputV2 = DepthwiseConv2dNativeBackpropInput = Conv2DBackpropInput
Conv3DBackpropFilterV2 = DepthwiseConv2dNativeBackpropFilter = Conv2DBackpropFilter
