"""Backends that accumulate in the ways that real kernels do. Rulings 9 and 14 allow each, so none may raise a finding.

Each variant is one way to add up terms. The products, convolutions, reductions and softmax below are built on it.
Inputs that are not finite real floats go to the NumPy backend.
"""

import math

import numpy as np
from launch import Launch
from numpy_backend import NumPy
from numpy_ops.convolution import Convolution, Slide

MOST_TERMS = 2**22
"""A product with more terms than this is cut into blocks along K. BLAS sums each block in the accumulator's dtype."""


class Sequential(NumPy):
    """Adds one term after another to a float32 accumulator, which is the order with the largest error."""

    OPS = ("MatMul", "BatchMatMulV2", "Conv2D", "Sum", "Mean", "AvgPool", "BiasAddGrad", "L2Loss", "Softmax")
    accumulator = np.float32

    def add(self, terms):
        """Sums along the first dimension, which is not empty."""
        return np.add.accumulate(terms)[-1]

    def compute(self, op, inputs, attrs):
        c = Launch(op, inputs, attrs)
        data = [x for name, x in inputs.items() if name != "axis"]
        if "float" not in c.dtype or not all(x.size and np.isfinite(x).all() for x in data):
            return c.right()
        wide = np.promote_types(self.accumulator, np.float64 if c.dtype == "float64" else np.float32)
        c = Launch(op, {name: x if name == "axis" else x.astype(wide) for name, x in inputs.items()}, attrs)
        return np.asarray(getattr(self, f"summed_{op}")(c)).astype(data[0].dtype)

    def dot(self, left, right):
        batch = np.broadcast_shapes(left.shape[:-2], right.shape[:-2])
        k, outputs = left.shape[-1], math.prod(batch) * left.shape[-2] * right.shape[-1]
        if k * outputs <= MOST_TERMS:
            return self.add(np.moveaxis(left[..., :, :, None] * right[..., None, :, :], -2, 0))
        step = -(-k // max(MOST_TERMS // outputs, 2))
        return self.add(np.stack([left[..., j : j + step] @ right[..., j : j + step, :] for j in range(0, k, step)]))

    def summed_MatMul(self, c):
        return self.dot(c.left, c.other)

    summed_BatchMatMulV2 = summed_MatMul

    def summed_Conv2D(self, c):
        """Multiplies a matrix of patches with the filter, group by group."""
        conv = Convolution(c.input.shape, c.filter.shape, **c.arguments)
        if 0 in conv.slide.shape:
            return c.right()
        x = conv.split(c.input, conv.depth).astype(c.dtype)
        patches = np.concatenate(list(conv.slide.under_taps(x)), -1)
        weights = c.filter.reshape(patches.shape[-1], conv.groups, conv.features)
        y = self.dot(patches.reshape(-1, *patches.shape[-2:]).swapaxes(0, 1), weights.swapaxes(0, 1))
        return conv.joined(y.swapaxes(0, 1).reshape(*patches.shape[:-1], conv.features), c.dtype)

    def summed_Sum(self, c):
        shape = [1 if d in c.axes else n for d, n in enumerate(c.input.shape) if c.keep_dims or d not in c.axes]
        return self.add(c.columns()).reshape(shape)

    def summed_Mean(self, c):
        return self.summed_Sum(c) * (1 / c.input.dtype.type(c.count))

    def summed_AvgPool(self, c):
        slide = Slide(c.value.shape, c.ksize, c.strides, c.padding)
        counts = sum(slide.under_taps(np.ones(c.value.shape, bool)))
        return self.add(np.stack(list(slide.under_taps(c.value)))) / counts.astype(c.dtype)

    def summed_BiasAddGrad(self, c):
        return self.add(c.last(c.out_backprop).reshape(-1, c.channels))

    def summed_L2Loss(self, c):
        return self.add(c.t.ravel() ** 2) / 2

    def summed_Softmax(self, c):
        powers = np.exp(c.logits - c.logits.max(-1, keepdims=True))
        return powers * (1 / self.add(np.moveaxis(powers, -1, 0)))[..., None]


class WideAccumulator(Sequential):
    """Adds one term after another to a float64 accumulator, and rounds once."""

    accumulator = np.float64


class Pairwise(Sequential):
    """Adds in a tree, as the threads of a block do."""

    def add(self, terms):
        while len(terms) > 1:
            half = len(terms) // 2
            terms = np.concatenate([terms[:half] + terms[half : 2 * half], terms[2 * half :]])
        return terms[0]


class SplitK(Sequential):
    """Cuts the terms into up to seven shares, and adds the shares' float32 sums in reverse order."""

    def add(self, terms):
        shares = [np.add.accumulate(share)[-1] for share in np.array_split(terms, min(7, len(terms)))]
        return np.add.accumulate(np.stack(shares[::-1]))[-1]


class OnlineSoftmax(Sequential):
    """Reads the logits once, in blocks, and rescales the running sum whenever the running maximum rises."""

    OPS = ("Softmax", "LogSoftmax")

    def moments(self, logits):
        top, total = logits[..., :1], 0
        for block in np.array_split(logits, min(-(-logits.shape[-1] // 4), 64), -1):
            before, top = top, np.maximum(top, block.max(-1, keepdims=True))
            total = total * np.exp(before - top) + np.exp(block - top).sum(-1, keepdims=True)
        return top, total

    def summed_Softmax(self, c):
        top, total = self.moments(c.logits)
        return np.exp(c.logits - top) / total

    def summed_LogSoftmax(self, c):
        top, total = self.moments(c.logits)
        return c.logits - top - np.log(total)


VARIANTS = (Sequential, WideAccumulator, Pairwise, SplitK, OnlineSoftmax)
