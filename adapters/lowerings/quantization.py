"""Rounding to the levels of a quantized type."""

import jax.numpy as jnp
from jax import Array


def FakeQuantWithMinMaxVarsPerChannel(
    inputs: Array, min: Array, max: Array, *, num_bits: int, narrow_range: bool
) -> Array:
    steps = 2**num_bits - 1 - narrow_range
    step = (max - min) / steps
    zero = jnp.clip(jnp.floor(0.5 - min / step), 0, steps)
    return jnp.multiply(jnp.clip(jnp.floor(inputs / step + 0.5), -zero, steps - zero), step)


def FakeQuantWithMinMaxVars(inputs: Array, min: Array, max: Array, *, num_bits: int, narrow_range: bool) -> Array:
    start, end = min.reshape(()), max.reshape(())
    return FakeQuantWithMinMaxVarsPerChannel(inputs, start, end, num_bits=num_bits, narrow_range=narrow_range)


def FakeQuantWithMinMaxArgs(inputs: Array, *, min: float, max: float, num_bits: int, narrow_range: bool) -> Array:
    start, end = jnp.float32(min), jnp.float32(max)
    return FakeQuantWithMinMaxVars(inputs, start, end, num_bits=num_bits, narrow_range=narrow_range)


def QuantizeAndDequantizeV4(
    input: Array,
    input_min: Array,
    input_max: Array,
    *,
    signed_input: bool,
    num_bits: int,
    range_given: bool,
    round_mode: str,
    narrow_range: bool,
    axis: int,
) -> Array:
    highest = 2.0 ** (num_bits - signed_input) - 1
    lowest = (narrow_range - highest - 1) * signed_input
    others = tuple(d for d in range(input.ndim) if axis == -1 or d != axis % input.ndim)
    if range_given:
        shape = [1 if d in others else size for d, size in enumerate(input.shape)]
        start, end = input_min.reshape(shape), input_max.reshape(shape)
    else:
        start, end = input.min(others, keepdims=True, initial=0), input.max(others, keepdims=True, initial=0)
    step = jnp.zeros_like(start)
    for bound, level in ((start, lowest), (end, highest)):
        step = jnp.maximum(step, bound / level) if level else step
    places = jnp.clip(input / jnp.where(step > 0, step, 1), lowest, highest)
    return (jnp.floor(places + 0.5) if round_mode == "HALF_UP" else jnp.round(places)) * step
