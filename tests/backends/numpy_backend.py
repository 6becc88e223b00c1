"""A conforming backend in NumPy. It shares no arithmetic or indexing with the reference, so each checks the other.

Only the checking of inputs comes from the spec.
"""

import importlib
import pkgutil

import numpy as np
import numpy_ops
from numpy.lib.stride_tricks import sliding_window_view
from numpy_ops import narrow, wide

from opconform.adapters import Adapter, Rejected
from opconform.cases import Case
from opconform.spec import dtype_of


def windowed(x, taps, strides, dilations, padding, explicit, fill):
    """The windows of x along all its dimensions: output dimensions first, then those of one window."""
    spans = [(k - 1) * d + 1 for k, d in zip(taps, dilations)]
    pads = list(zip(explicit[::2], explicit[1::2])) if padding == "EXPLICIT" else [(0, 0)] * 4
    if padding == "SAME":
        totals = [max((-(-n // s) - 1) * s + span - n, 0) for n, s, span in zip(x.shape, strides, spans)]
        pads = [(total // 2, total - total // 2) for total in totals]
    x = np.pad(x, pads, constant_values=fill)
    if any(n < span for n, span in zip(x.shape, spans)):
        return np.zeros([max((n - span) // s + 1, 0) for n, span, s in zip(x.shape, spans, strides)] + taps, x.dtype)
    return sliding_window_view(x, spans)[tuple(slice(None, None, step) for step in (*strides, *dilations))]


class NumPy(Adapter):
    traits = ("cpu-kernels",)

    def run(self, op, inputs, attrs):
        self.validate(op, inputs, attrs)
        with np.errstate(all="ignore"):
            outputs = self.compute(op, inputs, attrs)
        return outputs if isinstance(outputs, list) else [outputs]

    def validate(self, op, inputs, attrs):
        call = Case(op, inputs, attrs).call()
        broken = call.first_broken(call.scope)
        if broken and not broken.each and not self.tolerates(broken):
            raise Rejected(broken.says)

    def tolerates(self, constraint):
        return constraint.otherwise == "lenient" and not constraint.needs_check

    def compute(self, op, inputs, attrs):
        return getattr(self, op)(**inputs, **attrs)

    def __getattr__(self, op):
        """The ops that no test overrides are plain functions, under numpy_ops/."""
        for found in pkgutil.iter_modules(numpy_ops.__path__, "numpy_ops."):
            if function := getattr(importlib.import_module(found.name), op, None):
                setattr(self, op, function)
                return function
        raise AttributeError(op)

    def AddV2(self, x, y):
        return x + y

    def FloorMod(self, x, y):
        return np.mod(x, y) if dtype_of(x).is_integer else np.mod(x.astype(float), y.astype(float)).astype(x.dtype)

    def Maximum(self, x, y):
        return np.maximum(wide(x), wide(y)).astype(float if dtype_of(x).is_float else x.dtype).astype(x.dtype)

    def Neg(self, x):
        return -x

    def Tanh(self, x):
        return narrow(np.tanh(wide(x)), x.dtype)

    def Cast(self, x, DstT, Truncate):
        x = x if "complex" in DstT else x.real if x.dtype.kind == "c" else x
        return (x.astype(np.float32) if ("16" in DstT and "float" in DstT) or x.dtype.name == "bfloat16" else x).astype(
            DstT
        )

    def Sum(self, input, axis, keep_dims):
        x = wide(input)
        return narrow(np.asarray(x.sum(tuple(axis.ravel()), x.dtype, keepdims=keep_dims)), input.dtype)

    def Cumsum(self, x, axis, exclusive, reverse):
        terms = np.moveaxis(wide(x), axis.item(), 0)[:: -1 if reverse else 1]
        sums = np.cumsum(terms, 0, terms.dtype)
        sums = np.concatenate([np.zeros_like(sums[:1]), sums[:-1]]) if exclusive else sums
        return narrow(np.moveaxis(sums[:: -1 if reverse else 1], 0, axis.item()), x.dtype)

    def ArgMax(self, input, dimension, output_type):
        return np.argmax(wide(input), dimension.item()).astype(output_type)

    def TopKV2(self, input, k, sorted, index_type):
        order = input.shape[-1] - 1 - np.argsort(wide(input)[..., ::-1], kind="stable")[..., ::-1][..., : k.item()]
        return [np.take_along_axis(input, order, -1), order.astype(index_type)]

    def Unique(self, x, out_idx):
        _, first, inverse = np.unique(wide(x).ravel(), return_index=True, return_inverse=True, equal_nan=False)
        order = np.argsort(first)
        return [x.ravel()[first[order]], np.argsort(order)[inverse].astype(out_idx)]

    def Softmax(self, logits):
        powers = np.exp(wide(logits) - wide(logits).max(-1, keepdims=True, initial=-np.inf))
        return narrow(powers / powers.sum(-1, keepdims=True), logits.dtype)

    def MatMul(self, a, b, transpose_a, transpose_b, **_):
        return narrow(self.product(wide(a.T if transpose_a else a), wide(b.T if transpose_b else b)), a.dtype)

    def product(self, a, b):
        return np.einsum("...k,kn->...n", a, b)

    def Conv2D(self, input, filter, strides, padding, explicit_paddings, data_format, dilations, **_):
        order = [data_format.index(letter) for letter in "NHWC"]
        explicit = [p for d in order for p in explicit_paddings[2 * d : 2 * d + 2]]
        steps, gaps = ([values[d] for d in order] for values in (strides, dilations))
        taps, (depth, features) = [1, *filter.shape[:2], 1], filter.shape[2:]
        patches = windowed(wide(input).transpose(order), taps, steps, gaps, padding, explicit, 0)[..., 0, :, :, 0]
        groups = patches.shape[3] // depth
        kernels = (
            wide(filter)
            .transpose(2, 0, 1, 3)
            .reshape(filter[..., 0:1].size if features else np.prod(filter.shape[:3]), features)
        )
        parts = [
            self.product(patch.reshape(*patch.shape[:3], len(kernels)), kernel)
            for patch, kernel in zip(np.split(patches, groups, 3), np.split(kernels, groups, 1))
        ]
        return narrow(np.concatenate(parts, 3).transpose(np.argsort(order)), input.dtype)

    def MaxPool(self, input, ksize, strides, padding, explicit_paddings, data_format):
        lowest = -np.inf if dtype_of(input).is_float else dtype_of(input).min
        patches = windowed(wide(input), ksize, strides, [1] * 4, padding, explicit_paddings, lowest)
        return narrow(patches.max((4, 5, 6, 7)), input.dtype)

    def Shape(self, input, out_type):
        return np.array(input.shape, out_type)

    def ShapeN(self, input, out_type):
        return [self.Shape(tensor, out_type) for tensor in input]

    def ConcatOffset(self, concat_dim, shape):
        sizes = np.stack([sizes.ravel() for sizes in shape])
        offsets = np.zeros_like(sizes)
        offsets[1:, concat_dim.item()] = np.cumsum(sizes[:-1, concat_dim.item()])
        return list(offsets)

    def ConcatV2(self, values, axis):
        return np.concatenate(values, axis.item())

    def XlaConcatND(self, inputs, num_concats, paddings):
        piece, rank = inputs[0].shape, len(num_concats)
        grid = np.stack(inputs).reshape(*num_concats, *piece) if rank else inputs[0]
        merged = grid.transpose([d + rank * half for d in range(rank) for half in (0, 1)])
        merged = merged.reshape([ways * size for ways, size in zip(num_concats, piece)])
        return np.asarray(merged[tuple(slice(size - p) for size, p in zip(merged.shape, paddings))])

    def XlaSplitND(self, input, N, num_splits, paddings):
        pieces = [np.pad(input, [(0, p) for p in paddings]) if paddings else input]
        for axis, ways in enumerate(num_splits):
            pieces = [part for piece in pieces for part in np.split(piece, ways, axis)]
        return pieces

    def StridedSlice(self, input, begin, end, strides, **masks):
        subscript = []
        for k, (start, stop, step) in enumerate(zip(*(x.ravel().tolist() for x in (begin, end, strides)))):
            on = {name.removesuffix("_mask") for name, mask in masks.items() if mask >> k & 1}
            cells = slice(None if "begin" in on else start, None if "end" in on else stop, step)
            subscript.append(
                ... if "ellipsis" in on else None if "new_axis" in on else start if "shrink_axis" in on else cells
            )
        return np.asarray(input[tuple(subscript)])

    def GatherV2(self, params, indices, axis, batch_dims):
        batch, axis = batch_dims + indices.ndim * (batch_dims < 0), axis.item() % params.ndim
        result = np.empty(params.shape[:axis] + indices.shape[batch:] + params.shape[axis + 1 :], params.dtype)
        for place in np.ndindex(params.shape[:batch]):
            result[place] = np.take(params[place], indices[place], axis - batch)
        return result

    def DataFormatDimMap(self, x, src_format, dst_format):
        return np.array([dst_format.index(letter) for letter in src_format], x.dtype)[x]

    def DataFormatVecPermute(self, x, src_format, dst_format):
        rows = dict(zip([c for c in src_format if len(x) == len(src_format) or c not in "NC"], x))
        return np.stack([rows[c] for c in dst_format if c in rows])

    def InplaceUpdate(self, x, i, v):
        x[i.ravel()] = v
        return x

    def InplaceAdd(self, x, i, v):
        return self.InplaceUpdate(x, i, x[i.ravel()] + v)

    def InplaceSub(self, x, i, v):
        return self.InplaceUpdate(x, i, x[i.ravel()] - v)
