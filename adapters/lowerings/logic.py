"""Comparisons, truth values and bits."""

import jax.numpy as jnp
from jax import Array, lax


def _clash(x: Array, y: Array) -> bool:
    return any(m != n and 1 not in (m, n) for m, n in zip(x.shape[::-1], y.shape[::-1]))


def Equal(x: Array, y: Array, *, incompatible_shape_error: bool) -> Array:
    return jnp.array(False) if not incompatible_shape_error and _clash(x, y) else jnp.equal(x, y)


def NotEqual(x: Array, y: Array, *, incompatible_shape_error: bool) -> Array:
    return jnp.array(True) if not incompatible_shape_error and _clash(x, y) else jnp.not_equal(x, y)


def Less(x: Array, y: Array) -> Array:
    return x < y


def LessEqual(x: Array, y: Array) -> Array:
    return x <= y


def Greater(x: Array, y: Array) -> Array:
    return x > y


def GreaterEqual(x: Array, y: Array) -> Array:
    return x >= y


def ApproximateEqual(x: Array, y: Array, *, tolerance: float) -> Array:
    return jnp.abs(x - y) < tolerance


def IsNan(x: Array) -> Array:
    return jnp.isnan(x)


def IsInf(x: Array) -> Array:
    return jnp.isinf(x)


def IsFinite(x: Array) -> Array:
    return jnp.isfinite(x)


def LogicalAnd(x: Array, y: Array) -> Array:
    return jnp.logical_and(x, y)


def LogicalOr(x: Array, y: Array) -> Array:
    return jnp.logical_or(x, y)


def LogicalNot(x: Array) -> Array:
    return jnp.logical_not(x)


def BitwiseAnd(x: Array, y: Array) -> Array:
    return x & y


def BitwiseOr(x: Array, y: Array) -> Array:
    return x | y


def BitwiseXor(x: Array, y: Array) -> Array:
    return x ^ y


def Invert(x: Array) -> Array:
    return ~x


def LeftShift(x: Array, y: Array) -> Array:
    return x << y


def RightShift(x: Array, y: Array) -> Array:
    return x >> y


def PopulationCount(x: Array) -> Array:
    return lax.population_count(x).astype(jnp.uint8)
