"""Elementwise arithmetic, rounding and casts."""

import jax.numpy as jnp
from jax import Array, lax


def Add(x: Array, y: Array) -> Array:
    return x + y


def AddV2(x: Array, y: Array) -> Array:
    return x + y


def Sub(x: Array, y: Array) -> Array:
    return x - y


def Mul(x: Array, y: Array) -> Array:
    return x * y


def Div(x: Array, y: Array) -> Array:
    return lax.div(*jnp.broadcast_arrays(x, y))


def RealDiv(x: Array, y: Array) -> Array:
    return Div(x, y)


def FloorDiv(x: Array, y: Array) -> Array:
    return jnp.floor_divide(x, y)


def TruncateDiv(x: Array, y: Array) -> Array:
    return Div(x, y) if jnp.issubdtype(x.dtype, jnp.integer) else jnp.trunc(x / y)


def FloorMod(x: Array, y: Array) -> Array:
    return jnp.mod(x, y)


def Mod(x: Array, y: Array) -> Array:
    return jnp.fmod(x, y)


def TruncateMod(x: Array, y: Array) -> Array:
    return jnp.fmod(x, y)


def Pow(x: Array, y: Array) -> Array:
    return jnp.power(x, y)


def Maximum(x: Array, y: Array) -> Array:
    return jnp.maximum(x, y)


def Minimum(x: Array, y: Array) -> Array:
    return jnp.minimum(x, y)


def SquaredDifference(x: Array, y: Array) -> Array:
    return jnp.conj(x - y) * (x - y)


def MulNoNan(x: Array, y: Array) -> Array:
    return jnp.where(y == 0, 0, x * y)


def DivNoNan(x: Array, y: Array) -> Array:
    return jnp.where(y == 0, 0, x / y)


def Xdivy(x: Array, y: Array) -> Array:
    return jnp.where(x == 0, 0, x / y)


def Xlogy(x: Array, y: Array) -> Array:
    return jnp.where(x == 0, 0, x * jnp.log(y))


def Xlog1py(x: Array, y: Array) -> Array:
    return jnp.where(x == 0, 0, x * jnp.log1p(y))


def Atan2(y: Array, x: Array) -> Array:
    return jnp.arctan2(y, x)


def NextAfter(x1: Array, x2: Array) -> Array:
    return jnp.nextafter(x1, x2)


def ClipByValue(t: Array, clip_value_min: Array, clip_value_max: Array) -> Array:
    if jnp.iscomplexobj(t):
        operands = (t, clip_value_min, clip_value_max)
        return lax.complex(ClipByValue(*map(jnp.real, operands)), ClipByValue(*map(jnp.imag, operands)))
    return jnp.clip(t, clip_value_min, clip_value_max).reshape(t.shape)


def Neg(x: Array) -> Array:
    return -x


def Abs(x: Array) -> Array:
    return jnp.abs(x)


def Sign(x: Array) -> Array:
    return jnp.sign(x)


def Square(x: Array) -> Array:
    return jnp.square(x)


def Reciprocal(x: Array) -> Array:
    return Div(jnp.ones_like(x), x)


def Inv(x: Array) -> Array:
    return Reciprocal(x)


def Floor(x: Array) -> Array:
    return jnp.floor(x)


def Ceil(x: Array) -> Array:
    return jnp.ceil(x)


def Round(x: Array) -> Array:
    return jnp.round(x)


def Rint(x: Array) -> Array:
    return jnp.rint(x)


def Cast(x: Array, *, DstT: str) -> Array:
    return (x if DstT.startswith("complex") else jnp.real(x)).astype(DstT)


def Complex(real: Array, imag: Array, *, Tout: str) -> Array:
    return lax.complex(*jnp.broadcast_arrays(real, imag)).astype(Tout)


def ComplexAbs(x: Array, *, Tout: str) -> Array:
    return jnp.abs(x).astype(Tout)


def Real(input: Array, *, Tout: str) -> Array:
    return jnp.real(input).astype(Tout)


def Imag(input: Array, *, Tout: str) -> Array:
    return jnp.imag(input).astype(Tout)


def Angle(input: Array, *, Tout: str) -> Array:
    return jnp.angle(input).astype(Tout)


def Conj(input: Array) -> Array:
    return jnp.conj(input)
