"""Discrete Fourier transforms, as sums over the points of a signal."""

import cmath
import math
from collections.abc import Sequence
from functools import cache, lru_cache

from opconform.reference.acceptable import ANY, Disc, Element, Interval
from opconform.reference.engine.forms import ByIndex
from opconform.spec import DType, Index, Shape, Tensor

_EPS_PER_LEVEL = 13


def FFT(input: Tensor, lengths: Shape) -> ByIndex:
    return _transform(input, lengths)


def IFFT(input: Tensor, lengths: Shape) -> ByIndex:
    return _transform(input, lengths, inverse=True)


def IRFFT(input: Tensor, lengths: Shape) -> ByIndex:
    return _transform(input, lengths, inverse=True, to_real=True)


FFT2D = RFFT = RFFT2D = FFT
IFFT2D, IRFFT2D = IFFT, IRFFT


def _transform(input: Tensor, lengths: Shape, inverse: bool = False, to_real: bool = False) -> ByIndex:
    """A signal of one dimension is a single row. Padding adds only zeros, so it needs no terms."""
    dims, (height, width) = len(lengths), (1, *lengths)[-2:]
    sign, divisor = (1, height * width) if inverse else (-1, 1)
    columns = min(input.shape[-1], width // 2 + 1 if to_real else width)

    @cache
    def signal(batch: Index) -> tuple[list[list[complex]], float | None]:
        places = [batch] if dims == 1 else [(*batch, row) for row in range(min(input.shape[-2], height))]
        rows = [input.block((*place, slice(columns))) for place in places]
        if to_real:  # Each frequency whose negative is not stored stands for that one too.
            rows = [[2 * z if 2 * k % width else z for k, z in enumerate(row)] for row in rows]
        return rows, _radius(rows, lengths, input.dtype)

    @cache
    def column(batch: Index, k: int) -> list[complex]:
        return [_frequency(row, sign * k, width) for row in signal(batch)[0]]

    def output(index: Index) -> Element:
        rows, radius = signal(batch := index[:-dims])
        if radius is None:
            return ANY
        k = sign * index[-dims]
        z = _frequency(rows[0], k, width) if dims == 1 else _frequency(column(batch, index[-1]), k, height)
        z, radius = z / divisor, radius / divisor
        return Interval(z.real, z.real - radius, z.real + radius) if to_real else Disc(z.real, z.imag, radius)

    return output


def _frequency(points: Sequence[complex], k: int, n: int) -> complex:
    """Σ points[j]·exp(2πi·jk/n). With exact sums, its own error is below 6 eps of float64 times Σ|points|."""
    roots = _roots_of_unity(n)
    terms = [x * roots[j * k % n] for j, x in enumerate(points)]
    return complex(math.fsum([z.real for z in terms]), math.fsum([z.imag for z in terms]))


@lru_cache(maxsize=4)
def _roots_of_unity(n: int) -> list[complex]:
    return [cmath.rect(1, math.tau * ((j if 2 * j <= n else j - n) / n)) for j in range(n)]


def _radius(rows: list[list[complex]], lengths: Shape, T: DType) -> float | None:
    """Returns the largest error of an element of the unscaled transform, or None if ruling 10 judges nothing.

    One level of butterflies costs 3 eps by norm: a twiddle factor, a complex product and a sum. Bluestein's algorithm,
    the least accurate, takes three transforms of fewer than 4n points, and by the Cauchy-Schwarz inequality each moves
    an element by its relative error times √(2n)·‖x‖. So a level costs 3·3·√2 < 13 eps of √n·‖x‖, the norm of the
    result. There are log2(n) + 2 levels, one for the chirps and the scaling, and a half for the error of `_frequency`.
    That covers any radix, and a direct sum, whose error is (n + 5)·u·Σ|x|, up to n = 256. Dimensions add their levels.
    """
    norm = math.hypot(*[part for row in rows for z in row for part in (z.real, z.imag)])
    if norm and not T.smallest_normal <= norm * norm <= T.max:
        return None
    levels = sum(math.log2(n) + 3.5 for n in lengths)
    return _EPS_PER_LEVEL * T.eps * levels * math.sqrt(math.prod(lengths)) * norm
