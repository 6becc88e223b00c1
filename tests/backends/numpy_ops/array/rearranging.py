"""Ops that slice, copy, repeat or reorder the elements of a tensor."""

import math

import numpy as np


def _ints(operand):
    return tuple(operand.ravel().tolist())


def Slice(input, begin, size):
    tail = input[(*(slice(start, None) for start in _ints(begin)), ...)]
    return tail[(*(slice(None if length < 0 else length) for length in _ints(size)), ...)]


def TensorStridedSliceUpdate(input, begin, end, strides, value, **masks):
    subscript = []
    for k, (start, stop, step) in enumerate(zip(*map(_ints, (begin, end, strides)))):
        on = {name.removesuffix("_mask") for name, mask in masks.items() if mask >> k & 1}
        cells = slice(None if "begin" in on else start, None if "end" in on else stop, step)
        subscript.append(
            ... if "ellipsis" in on else None if "new_axis" in on else start if "shrink_axis" in on else cells
        )
    output = input.copy()
    output[(*subscript, *[...] * (... not in subscript))] = value
    return output


def StridedSliceGrad(shape, dy, **subscript):
    return TensorStridedSliceUpdate(np.zeros(_ints(shape), dy.dtype), value=dy, **subscript)


def Reshape(tensor, shape):
    sizes = list(_ints(shape))
    if -1 in sizes and 0 in sizes:
        sizes[sizes.index(-1)] = math.prod(filter(None, tensor.shape)) // -math.prod(filter(None, sizes))
    return tensor.reshape(sizes)


def ExpandDims(input, axis):
    return np.expand_dims(input, axis.item())


def Squeeze(input, axis):
    return np.squeeze(input, tuple({d % input.ndim for d in axis}) or None)


def Transpose(x, perm):
    return x.transpose(_ints(perm))


def ConjugateTranspose(x, perm):
    return Transpose(np.conj(x) if x.dtype.kind == "c" else x, perm)


def Tile(input, multiples):
    return np.tile(input, _ints(multiples))


def Reverse(tensor, dims):
    return ReverseV2(tensor, np.flatnonzero(dims))


def ReverseV2(tensor, axis):
    return np.flip(tensor, _ints(axis))


def ReverseSequence(input, seq_lengths, seq_dim, batch_dim):
    output = input.copy()
    for row, length in zip(np.moveaxis(output, (batch_dim, seq_dim), (0, 1)), seq_lengths.ravel()):
        row[:length] = row[:length][::-1].copy()
    return output


def Roll(input, shift, axis):
    for places, d in zip(_ints(shift), _ints(axis)):
        input = np.roll(input, places, d)
    return input


def BroadcastTo(input, shape):
    return np.broadcast_to(input, _ints(shape)).copy()


def Fill(dims, value):
    return np.full(_ints(dims), value.reshape(()))


def ZerosLike(x):
    return np.zeros_like(x)


def OnesLike(x):
    return np.ones_like(x)


def Identity(input, **_):
    return input


IdentityN = Snapshot = StopGradient = EnsureShape = Identity


def StridedSlice(input, begin, end, strides, **masks):
    subscript = []
    for k, (start, stop, step) in enumerate(zip(*(x.ravel().tolist() for x in (begin, end, strides)))):
        on = {name.removesuffix("_mask") for name, mask in masks.items() if mask >> k & 1}
        cells = slice(None if "begin" in on else start, None if "end" in on else stop, step)
        subscript.append(
            ... if "ellipsis" in on else None if "new_axis" in on else start if "shrink_axis" in on else cells
        )
    return np.asarray(input[tuple(subscript)])
