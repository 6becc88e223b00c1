"""Convolutions and ops on patches, computed one tap at a time on strided views of a padded array."""

from functools import reduce

import numpy as np

from numpy_ops import contract, narrow, wide
from opconform.spec import dtype_of


class Slide:
    def __init__(self, shape, taps, strides, padding, explicit_paddings=(), dilations=None, **_):
        self.taps, self.strides = (np.ravel(values).tolist() for values in (taps, strides))
        shape, self.gaps = np.ravel(shape).astype(int), dilations or [1] * len(self.taps)
        spans, steps = (np.array(self.taps) - 1) * self.gaps + 1, np.array(self.strides)
        total = np.maximum((-(-shape // steps) - 1) * steps + spans - shape, 0) * (padding == "SAME")
        self.pads = (
            np.reshape(explicit_paddings, (-1, 2)) if padding == "EXPLICIT" else np.c_[total // 2, -(-total // 2)]
        )
        self.padded_shape = shape + self.pads.sum(1)
        self.shape = tuple(np.maximum((self.padded_shape - spans) // steps + 1, 0))
        self.core = tuple(slice(before, before + n) for n, (before, _) in zip(shape, self.pads))

    def padded(self, x, fill=0):
        result = np.full(self.padded_shape, fill, x.dtype)
        result[self.core] = x
        return result

    def __iter__(self):
        """Yields each tap, and the subscript of the padded cells under it."""
        for tap in np.ndindex(*self.taps):
            parts = zip(tap, self.gaps, self.strides, self.shape)
            yield tap, tuple(slice(k * gap, k * gap + n * step, step) for k, gap, step, n in parts)

    def under_taps(self, x, fill=0):
        """Yields the cells of x under each tap in turn, as a view with the output's shape."""
        padded = self.padded(x, fill)
        return (padded[cells] for _, cells in self)


class Convolution:
    """Images are [batch, ..., group, channel], and a filter is [..., channel, group, out channel]."""

    def __init__(self, sizes, kernel, data_format, strides, dilations, padding, explicit_paddings=(), **_):
        self.order = [data_format.index(letter) for letter in data_format.replace("C", "") + "C"]
        *sizes, channels = (int(sizes[d]) for d in self.order)
        *taps, self.depth, features = map(int, kernel)
        self.groups = channels // self.depth
        self.features = features // max(self.groups, 1)
        self.kernel = (1, *taps, self.depth, self.groups, self.features)
        strides, dilations = ([values[d] for d in self.order[:-1]] + [1, 1] for values in (strides, dilations))
        explicit = [p for d in self.order[:-1] for p in explicit_paddings[2 * d : 2 * d + 2]] + [0] * 4
        self.slide = Slide((*sizes, self.groups, self.depth), (1, *taps, 1, 1), strides, padding, explicit, dilations)

    def split(self, x, count):
        x = wide(x).transpose(self.order)
        return x.reshape(*x.shape[:-1], self.groups, count)

    def joined(self, x, dtype):
        return narrow(x.reshape(*x.shape[:-2], x.shape[-2] * x.shape[-1]).transpose(np.argsort(self.order)), dtype)


def Conv3D(input, filter, **attrs):
    conv = Convolution(input.shape, filter.shape, **attrs)
    x, w = conv.slide.padded(conv.split(input, conv.depth)), wide(filter).reshape(conv.kernel)
    terms = (contract("...gc,cgf->...gf", x[cells], w[tap[:-2]]) for tap, cells in conv.slide)
    return conv.joined(sum(terms), input.dtype)


def Conv2DBackpropInput(input_sizes, filter, out_backprop, **attrs):
    if len(input_sizes) == 2:
        input_sizes = np.insert([len(out_backprop), *input_sizes], attrs["data_format"].index("C"), filter.shape[2])
    conv = Convolution(input_sizes, filter.shape, **attrs)
    dy, w = conv.split(out_backprop, conv.features), wide(filter).reshape(conv.kernel)
    dx = np.zeros(conv.slide.padded_shape, dy.dtype)
    for tap, cells in conv.slide:
        dx[cells] += contract("...gf,cgf->...gc", dy, w[tap[:-2]])
    return conv.joined(dx[conv.slide.core], filter.dtype)


def Conv2DBackpropFilter(input, filter_sizes, out_backprop, **attrs):
    conv = Convolution(input.shape, filter_sizes, **attrs)
    x, dy = conv.slide.padded(conv.split(input, conv.depth)), conv.split(out_backprop, conv.features)
    place = "nxyz"[: input.ndim - 1]
    dw = [contract(f"{place}gc,{place}gf->cgf", x[cells], dy) for _, cells in conv.slide]
    return narrow(np.reshape(dw, filter_sizes), input.dtype)


Conv2D, Conv3DBackpropInputV2, Conv3DBackpropFilterV2 = Conv3D, Conv2DBackpropInput, Conv2DBackpropFilter


def one_deep(shape):
    return (*shape[:2], 1, shape[2] * shape[3])


def DepthwiseConv2dNative(input, filter, **attrs):
    return Conv3D(input, filter.reshape(one_deep(filter.shape)), **attrs)


def DepthwiseConv2dNativeBackpropInput(filter, **rest):
    return Conv2DBackpropInput(filter=filter.reshape(one_deep(filter.shape)), **rest)


def DepthwiseConv2dNativeBackpropFilter(filter_sizes, **rest):
    return Conv2DBackpropFilter(filter_sizes=one_deep(filter_sizes), **rest).reshape(filter_sizes)


def least(x):
    return -np.inf if dtype_of(x).is_float else dtype_of(x).min


def Dilation2D(input, filter, rates, **attrs):
    slide = Slide(input.shape, (1, *filter.shape[:2], 1), dilations=rates, **attrs)
    weights = filter.reshape(len(filter) * filter.shape[1], filter.shape[2])
    taps = zip(slide.under_taps(input), slide.under_taps(np.ones(input.shape, bool)), weights)
    sums = (np.where(inside, wide(cells + weight), least(input)) for cells, inside, weight in taps)
    return narrow(reduce(np.maximum, sums), input.dtype)


def ExtractImagePatches(images, ksizes, rates, **attrs):
    return np.concatenate(list(Slide(images.shape, ksizes, dilations=rates, **attrs).under_taps(images)), -1)
