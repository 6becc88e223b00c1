"""Roots, exponentials, trigonometric functions and their kin."""

import jax.numpy as jnp
from jax import Array, lax


def Sqrt(x: Array) -> Array:
    return jnp.sqrt(x)


def Rsqrt(x: Array) -> Array:
    return lax.rsqrt(x)


def Exp(x: Array) -> Array:
    return jnp.exp(x)


def Expm1(x: Array) -> Array:
    return jnp.expm1(x)


def Log(x: Array) -> Array:
    return jnp.log(x)


def Log1p(x: Array) -> Array:
    return jnp.log1p(x)


def Sin(x: Array) -> Array:
    return jnp.sin(x)


def Cos(x: Array) -> Array:
    return jnp.cos(x)


def Tan(x: Array) -> Array:
    return jnp.tan(x)


def Asin(x: Array) -> Array:
    return jnp.arcsin(x)


def Acos(x: Array) -> Array:
    return jnp.arccos(x)


def Atan(x: Array) -> Array:
    return jnp.arctan(x)


def Sinh(x: Array) -> Array:
    return jnp.sinh(x)


def Cosh(x: Array) -> Array:
    return jnp.cosh(x)


def Asinh(x: Array) -> Array:
    return jnp.arcsinh(x)


def Acosh(x: Array) -> Array:
    return jnp.arccosh(x)


def Atanh(x: Array) -> Array:
    return jnp.arctanh(x)


def Sigmoid(x: Array) -> Array:
    return lax.logistic(x)


def Erf(x: Array) -> Array:
    return lax.erf(x)


def Erfc(x: Array) -> Array:
    return lax.erfc(x)


def Tanh(x: Array) -> Array:
    return jnp.tanh(x)
