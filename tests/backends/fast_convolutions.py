"""Backends that convolve by Winograd's algorithm or by FFT, in the storage precision."""

import itertools
from fractions import Fraction
from functools import cache

import numpy as np
import scipy.fft
from numpy_backend import NumPy, kernel
from numpy_ops.convolution import Convolution

POINTS = [Fraction(point) for point in (0, 1, -1, 2, -2, 0.5, -0.5)]


@cache
def toom_cook(outputs, taps):
    """Returns Aᵀ, G and Bᵀ of F(outputs, taps), as exact fractions. The last point is at infinity."""
    points = POINTS[: outputs + taps - 2]

    def powers(count):
        return np.array([[p**k for k in range(count)] for p in points] + [[0] * (count - 1) + [1]], object)

    def with_roots(roots):
        coefficients = np.array([1] + [0] * len(points), object)
        for root in roots:
            coefficients = np.roll(coefficients, 1) - root * coefficients
        return coefficients

    others = [[q for q in points if q != p] for p in points]
    scales = [np.prod([p - q for q in rest]) for p, rest in zip(points, others)]
    forth = powers(taps) / np.array([*scales, Fraction(1)], object)[:, None]
    return powers(outputs).T, forth, np.array([*map(with_roots, others), with_roots(points)])


def winograd_convolution(x, w, m=4):
    """Applies F(m, 3) along the rows and columns of NHWC images, with no padding."""
    back, forth, spread = (matrix.astype(x.dtype) for matrix in toom_cook(m, 3))
    rows, columns = x.shape[1] - 2, x.shape[2] - 2
    x = np.pad(x, [(0, 0), (0, -rows % m), (0, -columns % m), (0, 0)])
    y = np.empty((len(x), x.shape[1] - 2, x.shape[2] - 2, w.shape[3]), x.dtype)

    def transformed(matrix, tile):
        return np.einsum("bj,aj...->ab...", matrix, np.einsum("ai,i...->a...", matrix, tile))

    weights = transformed(forth, w)
    for i, j in itertools.product(range(0, rows, m), range(0, columns, m)):
        cells = transformed(spread, x[:, i : i + m + 2, j : j + m + 2].transpose(1, 2, 0, 3))
        products = np.einsum("abnc,abcf->abnf", cells, weights)
        y[:, i : i + m, j : j + m] = transformed(back, products).transpose(2, 0, 1, 3)
    return y[:, :rows, :columns]


def fft_convolution(x, w):
    spectra = scipy.fft.fft2(x, axes=(1, 2)), scipy.fft.fft2(w, x.shape[1:3], axes=(0, 1)).conj()
    y = scipy.fft.ifft2(np.einsum("nabc,abcf->nabf", *spectra), axes=(1, 2)).real
    return y[:, : x.shape[1] - len(w) + 1, : x.shape[2] - w.shape[1] + 1]


class FFT(NumPy):
    convolve = staticmethod(fft_convolution)

    def takes(self, taps):
        return True

    def Conv2D(self, input, filter, **attrs):
        direct, conv = kernel("Conv2D")(input, filter, **attrs), Convolution(input.shape, filter.shape, **attrs)
        plain = conv.groups == 1 and max(attrs["dilations"]) == 1 and input.dtype in ("f4", "f8")
        if not (plain and direct.size and self.takes(filter.shape[:2])):
            return direct
        x = conv.slide.padded(input.transpose(conv.order)[..., None, :])[..., 0, :]
        _, down, across, *_ = conv.slide.strides
        return self.convolve(x, filter)[:, ::down, ::across].transpose(np.argsort(conv.order))


class Winograd(FFT):
    convolve = staticmethod(winograd_convolution)

    def takes(self, taps):
        return taps == (3, 3)
