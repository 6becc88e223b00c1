"""Ops that move blocks of spatial cells, as one strided slice for each place in a block."""

import numpy as np


def _places(block, first):
    """Gives one strided slice for each place in a block. The blocks start at dimension `first`."""
    return [
        (*[slice(None)] * first, *(slice(k, None, size) for k, size in zip(place, block)))
        for place in np.ndindex(*block)
    ]


def SpaceToDepth(input, block_size, data_format):
    places = _places([block_size] * 2, data_format.index("H"))
    return np.concatenate([input[place] for place in places], data_format.index("C"))


def DepthToSpace(input, block_size, data_format):
    parts = np.split(input, block_size**2, data_format.index("C"))
    return _interleaved(parts, [block_size] * 2, data_format.index("H"))


def _interleaved(parts, block, first):
    shape = np.array(parts[0].shape)
    shape[first : first + len(block)] *= np.array(block, int)
    output = np.empty(shape, parts[0].dtype)
    for place, part in zip(_places(block, first), parts):
        output[place] = part
    return output


def SpaceToBatchND(input, block_shape, paddings):
    block = block_shape.ravel().tolist()
    padded = np.pad(input, [(0, 0), *paddings.tolist(), *[(0, 0)] * (input.ndim - 1 - len(block))])
    if not padded.size:  # Then a block may have billions of places.
        grid = [n // size for n, size in zip(padded.shape[1:], block)]
        return padded.reshape(len(padded) * np.prod(block, dtype=int), *grid, *padded.shape[1 + len(block) :])
    return np.concatenate([padded[place] for place in _places(block, 1)])


def BatchToSpaceND(input, block_shape, crops):
    block = block_shape.ravel().tolist()
    if len(input):
        whole = _interleaved(np.split(input, np.prod(block, dtype=int)), block, 1)
    else:
        whole = input.reshape(0, *(n * size for n, size in zip(input.shape[1:], block)), *input.shape[1 + len(block) :])
    return whole[:, *(slice(start, n - end) for n, (start, end) in zip(whole.shape[1:], crops.tolist()))]


def SpaceToBatch(input, paddings, block_size):
    return SpaceToBatchND(input, np.full(2, block_size), paddings)


def BatchToSpace(input, crops, block_size):
    return BatchToSpaceND(input, np.full(2, block_size), crops)
