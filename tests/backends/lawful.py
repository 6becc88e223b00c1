"""Backends that differ from NumPy in ways that the rulings allow. None may raise a finding."""

import numpy as np
from numpy_backend import NumPy, kernel
from numpy_ops import narrow, wide

from opconform.spec import dtype_of


def flushed(x):
    kind = dtype_of(x)
    if not kind.precision:
        return x
    parts = np.array(x).reshape(-1).view(kind.component.numpy)
    parts[np.abs(parts.astype(float)) < kind.smallest_normal] *= 0
    return parts.view(x.dtype).reshape(x.shape)


def added_in_order(terms):
    """Sums along the first dimension, one term after another, in the dtype of the terms."""
    return np.add.accumulate(terms, 0, terms.dtype)[-1] if len(terms) else np.zeros(terms.shape[1:], terms.dtype)


class StorageAccumulator(NumPy):
    """Sums run backwards in the storage precision, and every product and power is rounded to it.

    For 16-bit types this is lawful only in a backend that declares `accumulate: storage` (ruling 14).
    """

    OPS = ("Sum", "MatMul", "Softmax", "Cumsum")

    def Sum(self, input, axis, keep_dims):
        axes = tuple(axis.ravel())
        shape = kernel("Sum")(input, axis, keep_dims).shape
        terms = np.moveaxis(input, axes, range(len(axes)))
        count = int(np.prod(terms.shape[: len(axes)]))
        return np.asarray(added_in_order(terms.reshape(count, int(np.prod(shape)))[::-1])).reshape(shape)

    def Cumsum(self, x, axis, exclusive, reverse):
        if exclusive or reverse:
            return kernel("Cumsum")(x, axis, exclusive, reverse)
        return np.add.accumulate(x, axis.item(), x.dtype)

    def MatMul(self, a, b, transpose_a, transpose_b, **_):
        a, b = a if transpose_a else a.T, b.T if transpose_b else b
        total = np.zeros((a.shape[1], b.shape[1]), a.dtype)
        for column, row in zip(a[::-1], b[::-1]):
            total += column[:, None] * row
        return total

    def Softmax(self, logits):
        if not logits.size:
            return logits
        shifted = logits - narrow(wide(logits).max(-1, keepdims=True), logits.dtype)
        powers = narrow(np.exp(wide(shifted)), logits.dtype)
        return powers * (np.ones((), logits.dtype) / np.asarray(added_in_order(powers.T[::-1])).T[..., None])


class Backwards(StorageAccumulator):
    """Does the same, but widens 16-bit floats to float32 for all ops except the scan, which may round at each step."""

    def compute(self, op, inputs, attrs):
        dtype = next(iter(inputs.values())).dtype
        if op == "Cumsum" or dtype.name not in ("float16", "bfloat16"):
            return super().compute(op, inputs, attrs)
        widened = {name: x.astype(np.float32) if x.dtype == dtype else x for name, x in inputs.items()}
        return np.asarray(super().compute(op, widened, attrs)).astype(dtype)


class Flushing(NumPy):
    """Subnormals are zero going into and coming out of arithmetic and comparisons."""

    OPS = ("AddV2", "FloorMod", "Maximum", "Neg", "Tanh", "Cast", "Sum", "MatMul", "MaxPool", "ArgMax", "Softmax")

    def compute(self, op, inputs, attrs):
        return flushed(np.asarray(super().compute(op, {name: flushed(x) for name, x in inputs.items()}, attrs)))


class OtherChoices(NumPy):
    """Wherever a ruling leaves a choice, this takes the one that the NumPy backend does not."""

    OPS = ("ArgMax", "TopKV2", "Maximum", "Tanh", "InplaceSub", "Unique", "ConcatV2")

    def tolerates(self, constraint):
        return False

    def ArgMax(self, input, dimension, output_type):
        values = wide(input) if not dtype_of(input).is_float else np.where(np.isnan(wide(input)), -np.inf, wide(input))
        last = input.shape[dimension.item()] - 1
        return np.asarray(last - np.argmax(np.flip(values, dimension.item()), dimension.item())).astype(output_type)

    def TopKV2(self, input, k, sorted, index_type):
        return [output if sorted else output[..., ::-1] for output in kernel("TopKV2")(input, k, sorted, index_type)]

    def Maximum(self, x, y):
        return kernel("Maximum")(y, x)

    def Tanh(self, x):
        y = np.array(kernel("Tanh")(x))
        if dtype_of(x).is_float:  # Two steps towards zero, which is at most 2.5 ULP off.
            bits = y.view(f"u{y.itemsize}")
            bits -= (2 * (np.abs(wide(y)) > 4 * dtype_of(x).smallest_normal)).astype(bits.dtype)
        return y

    def InplaceSub(self, x, i, v):
        return kernel("InplaceSub")(x.copy(), i, v)

    def Unique(self, x, out_idx):
        if not dtype_of(x).is_float:
            return kernel("Unique")(x, out_idx)
        _, first, inverse = np.unique(wide(x).ravel(), return_index=True, return_inverse=True, equal_nan=True)
        order = np.argsort(first)
        return [x.ravel()[first[order]], np.argsort(order)[inverse].astype(out_idx)]


VARIANTS = (Backwards, Flushing, OtherChoices)
