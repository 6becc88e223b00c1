"""Quantization by the formulas of the docs, in a wider type."""

import numpy as np

from numpy_ops import narrow, wide


def FakeQuantWithMinMaxVarsPerChannel(inputs, min, max, num_bits, narrow_range):
    start, end = wide(min), wide(max)
    scale = (end - start) / (2**num_bits - 1 - narrow_range)
    adjusted = np.where(start > 0, 0, np.where(end < 0, start - end, scale * np.ceil(start / scale - 0.5)))
    counted = np.floor(np.clip(wide(inputs) - adjusted, 0, end - start) / scale + 0.5)
    return np.asarray(counted * scale + adjusted, np.float32).reshape(inputs.shape)


FakeQuantWithMinMaxVars = FakeQuantWithMinMaxVarsPerChannel


def FakeQuantWithMinMaxArgs(inputs, min, max, **attrs):
    return FakeQuantWithMinMaxVars(inputs, np.array(min, np.float32), np.array(max, np.float32), **attrs)


def QuantizeAndDequantizeV4(
    input, input_min, input_max, signed_input, num_bits, range_given, round_mode, narrow_range, axis
):
    if not input.size:
        return input
    moved = wide(input)[..., None] if axis == -1 else np.moveaxis(wide(input), axis, -1)
    x = moved.reshape(-1, moved.shape[-1])
    start, end = (wide(input_min).ravel(), wide(input_max).ravel()) if range_given else (x.min(0), x.max(0))
    count = x.dtype.type(2) ** num_bits
    low, high = (narrow_range - count / 2, count / 2 - 1) if signed_input else (0, count - 1)
    factor = np.minimum(np.where(low * start > 0, low / start, np.inf), np.where(high * end > 0, high / end, np.inf))
    scaled = np.clip(x * np.where(factor < np.inf, factor, 1), low, high)
    result = ((np.floor(scaled + 0.5) if round_mode == "HALF_UP" else np.rint(scaled)) / factor).reshape(moved.shape)
    return narrow(result.reshape(input.shape) if axis == -1 else np.moveaxis(result, -1, axis), input.dtype)
