"""Reading the bytes of one dtype as another."""

import numpy as np


def Bitcast(input, type):
    if np.dtype(type).itemsize < input.itemsize:
        return input[..., None].copy().view(type)
    cast = input.copy().view(type)
    return cast[..., 0] if cast.itemsize > input.itemsize else cast
