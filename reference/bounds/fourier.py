"""The bound of a discrete Fourier transform, which holds for any radix and for Bluestein's algorithm."""

import cmath
import math
from collections.abc import Sequence
from functools import lru_cache
from operator import add, mul, sub

from opconform.spec import DType, Shape

_EPS_PER_LEVEL = 13
_DIRECT_POINTS = 256
"""A transform of up to this many points may be a direct sum."""


def error_radius(rows: list[list[complex]], lengths: Shape, T: DType) -> float | None:
    """Returns the largest error of an element of the unscaled transform, or None if ruling 10 judges nothing.

    One level of butterflies costs 3 eps by norm: a twiddle factor, a complex product and a sum. Bluestein's algorithm,
    the least accurate, takes three transforms of fewer than 4n points, and by the Cauchy-Schwarz inequality each moves
    an element by its relative error times √(2n)·‖x‖. So a level costs 3·3·√2 < 13 eps of √n·‖x‖, the norm of the
    result. There are log2(n) + 2 levels, one for the chirps and the scaling, and a half for the reference's own error.
    That covers any radix, and a direct sum, whose error is (n + 5)·u·Σ|x|, up to n = 256. Dimensions add their levels.

    An element is off by that much only if all the rounding errors of a level line up with its twiddle factors. For a
    longer transform they are taken to be independent, so that their squares add. The values of one level that feed an
    element have a 2-norm of at most the largest element of the result, which therefore takes the place of its norm.
    """
    norm = math.hypot(*[part for row in rows for z in row for part in (z.real, z.imag)])
    if norm and not T.smallest_normal <= norm * norm <= T.max:
        return None
    points, levels = math.prod(lengths), sum(math.log2(n) + 3.5 for n in lengths)
    scale = math.sqrt(points) * norm
    if points > _DIRECT_POINTS and norm:
        scale = min(scale, _peak(rows, *(1, *lengths)[-2:]))
    return _EPS_PER_LEVEL * T.eps * levels * scale


def _peak(rows: list[list[complex]], height: int, width: int) -> float:
    """Returns an upper bound of the largest element of the transform, or of the inverse before its scaling."""
    (across, row_gain), (down, column_gain) = _frequencies(width), _frequencies(height)
    spectra = [_unordered_spectrum(row, across) for row in rows]
    if height > 1:
        spectra = [_unordered_spectrum(column, down) for column in zip(*spectra)]
    return row_gain * column_gain * max([max(map(abs, spectrum)) for spectrum in spectra])


def _frequencies(n: int) -> tuple[int, float]:
    """Returns at how many frequencies to look for the peak of n points, and by what factor it can lie above them all.

    The number is a power of two. Unless n is one too, the transform's own frequencies lie between those. By the
    Bernstein-Szegő inequality a spectrum falls no faster than cos(d·(n - 1) / 2) at a distance d from its peak.
    """
    if n.bit_count() == 1:
        return n, 1.0
    count = 1 << (3 * n // 2).bit_length()
    return count, 1 / math.cos(math.pi * (n - 1) / (2 * count))


def _unordered_spectrum(points: Sequence[complex], n: int) -> list[complex]:
    """Returns the transform of the points, padded to the power of two n, with its frequencies in no useful order."""
    values, half = [*points, *[0j] * (n - len(points))], n // 2
    for twiddles in _twiddles(n):
        first, second = values[:half], values[half:]
        values[0::2] = map(add, first, second)
        values[1::2] = map(mul, map(sub, first, second), twiddles)
    return values


@lru_cache(maxsize=2)
def _twiddles(n: int) -> list[list[complex]]:
    """Returns the factors for each level of a radix-2 transform whose levels all pair point j with j + n/2."""
    roots = [cmath.rect(1, math.tau * j / n) for j in range(n // 2)]
    return [[roots[j >> level << level] for j in range(n // 2)] for level in range(n.bit_length() - 1)]
