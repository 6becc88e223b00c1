"""Biases, normalisation and losses."""

import jax
import jax.numpy as jnp
from jax import Array, lax

from opconform.adapters.lowerings.reduction import widened


def SoftmaxCrossEntropyWithLogits(features: Array, labels: Array) -> tuple[Array, Array]:
    features, labels = jnp.broadcast_arrays(features, labels)
    wide = widened(features)
    loss, backprop = -jnp.sum(labels * jax.nn.log_softmax(wide), -1), jax.nn.softmax(wide) - labels
    return loss.astype(features.dtype), backprop.astype(features.dtype)


def SparseSoftmaxCrossEntropyWithLogits(features: Array, labels: Array) -> tuple[Array, Array]:
    wide = widened(features)
    loss = -jnp.take_along_axis(jax.nn.log_softmax(wide), labels.reshape(-1, 1), 1)[:, 0]
    backprop = jax.nn.softmax(wide) - jax.nn.one_hot(labels, features.shape[1], dtype=wide.dtype)
    return loss.astype(features.dtype), backprop.astype(features.dtype)


def L2Loss(t: Array) -> Array:
    return (jnp.sum(widened(t) * t) / 2).astype(t.dtype)


def other_axes(x: Array, data_format: str) -> tuple[int, ...]:
    channels = 1 if data_format.startswith("NC") else x.ndim - 1
    return tuple(d for d in range(x.ndim) if d != channels)


def BiasAdd(value: Array, bias: Array, *, data_format: str) -> Array:
    return value + jnp.expand_dims(bias.ravel(), other_axes(value, data_format))


def BiasAddGrad(out_backprop: Array, *, data_format: str) -> Array:
    return jnp.sum(out_backprop, other_axes(out_backprop, data_format)).astype(out_backprop.dtype)


def LRN(input: Array, *, depth_radius: int, bias: float, alpha: float, beta: float) -> Array:
    window, pads = (1, 1, 1, 2 * depth_radius + 1), [(0, 0)] * 3 + [(depth_radius, depth_radius)]
    sums: Array = lax.reduce_window(widened(input) * input, 0.0, lax.add, window, (1, 1, 1, 1), pads)
    return (input / (bias + alpha * sums) ** beta).astype(input.dtype)


def FusedBatchNormV3(
    x: Array,
    scale: Array,
    offset: Array,
    mean: Array,
    variance: Array,
    *,
    epsilon: float,
    exponential_avg_factor: float,
    data_format: str,
    is_training: bool,
) -> tuple[Array, ...]:
    axes, wide, f = other_axes(x, data_format), x.astype(jnp.float32), exponential_avg_factor
    mean, variance = widened(mean), widened(variance)
    centre, spread = (wide.mean(axes), wide.var(axes)) if is_training else (mean, variance)
    gain = scale * lax.rsqrt(spread + epsilon)
    m, a, b = (jnp.expand_dims(v.ravel(), axes) for v in (centre, gain, offset))
    if is_training:
        unbiased = wide.var(axes, ddof=1)
        mean = centre if f == 1 else (1 - f) * mean + f * centre
        variance = unbiased if f == 1 else (1 - f) * variance + f * unbiased
    statistics = [v.ravel().astype(scale.dtype) for v in (mean, variance, centre, spread, jnp.zeros(0))]
    return ((wide - m) * a + b).astype(x.dtype), *statistics


def FusedBatchNormGradV3(
    y_backprop: Array,
    x: Array,
    scale: Array,
    reserve_space_1: Array,
    reserve_space_2: Array,
    *,
    epsilon: float,
    data_format: str,
    is_training: bool,
) -> tuple[Array, ...]:
    axes, dy = other_axes(x, data_format), y_backprop.astype(jnp.float32)
    weight, mean, variance = (
        jnp.expand_dims(widened(v).ravel(), axes) for v in (scale, reserve_space_1, reserve_space_2)
    )
    inverse = lax.rsqrt(variance + epsilon)
    normal = (x - mean) * inverse
    through = (
        dy - dy.mean(axes, keepdims=True) - normal * (dy * normal).mean(axes, keepdims=True) if is_training else dy
    )
    empty = jnp.zeros(0, jnp.float32)
    return (through * weight * inverse).astype(x.dtype), (dy * normal).sum(axes), dy.sum(axes), empty, empty
