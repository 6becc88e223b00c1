"""The gamma function and its kin, quantiles, and Bessel functions."""

import jax.numpy as jnp
from jax import Array, lax
from jax.scipy import special


def Lgamma(x: Array) -> Array:
    return lax.lgamma(x)


def Digamma(x: Array) -> Array:
    return lax.digamma(x)


def Polygamma(a: Array, x: Array) -> Array:
    return lax.polygamma(*jnp.broadcast_arrays(a, x))


def Zeta(x: Array, q: Array) -> Array:
    return lax.zeta(*jnp.broadcast_arrays(x, q))


def Igamma(a: Array, x: Array) -> Array:
    return special.gammainc(a, x)


def Igammac(a: Array, x: Array) -> Array:
    return special.gammaincc(a, x)


def Betainc(a: Array, b: Array, x: Array) -> Array:
    return special.betainc(a, b, x)


def Erfinv(x: Array) -> Array:
    return lax.erf_inv(x)


def Ndtri(x: Array) -> Array:
    """JAX's ndtri takes no 16-bit type."""
    return special.ndtri(x.astype(jnp.promote_types(x.dtype, jnp.float32))).astype(x.dtype)


def BesselI0e(x: Array) -> Array:
    return lax.bessel_i0e(x)


def BesselI1e(x: Array) -> Array:
    return lax.bessel_i1e(x)
