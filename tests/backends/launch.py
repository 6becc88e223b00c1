"""One call of a kernel, with the sizes that a library looks at when it chooses an implementation."""

import math

import numpy as np
from numpy_backend import kernel

HALVES = ("float16", "bfloat16")
FLOATS = (*HALVES, "float32")


class Launch:
    """The inputs and attributes of the call are attributes of this object, under their own names."""

    def __init__(self, op, inputs, attrs):
        self.op, self.arguments = op, inputs | attrs
        vars(self).update(self.arguments)
        first = inputs["filter"] if "input_sizes" in inputs else inputs.get("grad", next(iter(inputs.values())))
        self.first = first[0] if isinstance(first, list) else first
        """The first input that holds data."""
        self.dtype = self.first.dtype.name

    def right(self, **changes):
        """Returns the correct kernel's result, with some arguments replaced. The caller may write to it."""
        result = kernel(self.op)(**self.arguments | changes)
        return (
            [np.array(output, order="C") for output in result] if type(result) is list else np.array(result, order="C")
        )

    @property
    def left(self):
        """The left operand of a matrix product, as [..., M, K]."""
        x, flipped = (self.a, self.transpose_a) if self.op == "MatMul" else (self.x, self.adj_x)
        return x.swapaxes(-1, -2) if flipped else x

    @property
    def other(self):
        """The right operand of a matrix product, as [..., K, N]."""
        y, flipped = (self.b, self.transpose_b) if self.op == "MatMul" else (self.y, self.adj_y)
        return y.swapaxes(-1, -2) if flipped else y

    m = property(lambda self: self.left.shape[-2])
    k = property(lambda self: self.left.shape[-1])
    n = property(lambda self: self.other.shape[-1])

    def product(self, left, other):
        """Returns the correct product of real operands that are laid out as `left` and `other` are."""
        if self.op == "MatMul":
            return self.right(a=left, b=other, transpose_a=False, transpose_b=False)
        return self.right(x=left, y=other, adj_x=False, adj_y=False)

    def last(self, x):
        """Returns a view of an image with its channels last."""
        return np.moveaxis(x, 1, -1) if self.data_format.startswith("NC") else x

    def spatial(self, values):
        """Returns the spatial entries of a list that has one for each dimension, such as the strides."""
        return tuple(values[2:] if self.data_format.startswith("NC") else values[1:-1])

    channels = property(lambda self: self.last(self.first).shape[-1])
    taps = property(lambda self: self.filter.shape[:-2])
    steps = property(lambda self: self.spatial(self.strides))

    @property
    def axes(self):
        """The dimensions that a reduction removes."""
        return sorted(d % self.input.ndim for d in self.axis.ravel().tolist())

    count = property(lambda self: math.prod(self.input.shape[d] for d in self.axes))

    def columns(self):
        """Returns the input of a reduction as a matrix, with the terms of each result in one column."""
        return np.moveaxis(self.input, self.axes, range(len(self.axes))).reshape(self.count, -1)
