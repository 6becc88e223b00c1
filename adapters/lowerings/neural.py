"""Matrix products."""

import jax.numpy as jnp
from jax import Array


def MatMul(a: Array, b: Array, *, transpose_a: bool, transpose_b: bool) -> Array:
    return jnp.matmul(a.T if transpose_a else a, b.T if transpose_b else b)
