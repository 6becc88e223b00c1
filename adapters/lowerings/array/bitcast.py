"""Reading the bytes of one dtype as another."""

import jax.numpy as jnp
from jax import Array, lax


def Bitcast(input: Array, *, type: str) -> Array:
    """lax.bitcast_convert_type takes real types alone, so a complex number goes as its two parts."""
    target = jnp.dtype(type)
    old, new = input.dtype.itemsize, target.itemsize
    shape = input.shape[:-1] if new > old else (*input.shape, old // new) if new < old else input.shape
    parts = jnp.stack([input.real, input.imag], -1) if jnp.iscomplexobj(input) else input
    part_type = jnp.finfo(target).dtype if target.kind == "c" else target
    ratio = part_type.itemsize // parts.dtype.itemsize
    cast = lax.bitcast_convert_type(parts.reshape(parts.size // ratio, ratio) if ratio > 1 else parts, part_type)
    if target.kind != "c":
        return cast.reshape(shape)
    pairs = cast.reshape(*shape, 2)
    return lax.complex(pairs[..., 0], pairs[..., 1])
