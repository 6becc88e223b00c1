"""Discrete Fourier transforms, as sums over the points of a signal."""

import cmath
import math
from collections.abc import Sequence
from functools import cache, lru_cache

from opconform.reference.acceptable import ANY, Disc, Element, Interval
from opconform.reference.bounds.fourier import error_radius
from opconform.reference.engine.forms import ByIndex
from opconform.spec import Index, Shape, Tensor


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
        return rows, error_radius(rows, lengths, input.dtype)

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
