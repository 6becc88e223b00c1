"""Fourier transforms."""

import jax.numpy as jnp
from jax import Array


def FFT(input: Array) -> Array:
    return jnp.fft.fft(input)


def IFFT(input: Array) -> Array:
    return jnp.fft.ifft(input)


def FFT2D(input: Array) -> Array:
    return jnp.fft.fft2(input)


def IFFT2D(input: Array) -> Array:
    return jnp.fft.ifft2(input)


def RFFT(input: Array, *, fft_length: tuple[int, ...]) -> Array:
    return jnp.fft.rfft(input, fft_length[0])


def IRFFT(input: Array, *, fft_length: tuple[int, ...]) -> Array:
    return jnp.fft.irfft(input, fft_length[0])


def RFFT2D(input: Array, *, fft_length: tuple[int, ...]) -> Array:
    return jnp.fft.rfft2(input, fft_length)


def IRFFT2D(input: Array, *, fft_length: tuple[int, ...]) -> Array:
    return jnp.fft.irfft2(input, fft_length)
