"""Resizing images. Each output pixel has a coordinate in the input, which a backend computes in float32."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

from opconform.reference.acceptable import Element, OneOf, either, within
from opconform.reference.bounds.steps import divides_exactly, largest_error, scales_exactly
from opconform.reference.engine.forms import ByIndex
from opconform.reference.estimates import Estimate, any_of, constant, given
from opconform.spec import DTYPES, Index, Tensor

_F = DTYPES["float32"]
_SAFE = _F.max / 4
"""No difference or blend of pixels up to this size overflows."""


def _coordinate(k: int, old: int, new: int, align_corners: bool, half_pixel_centers: bool) -> Estimate:
    """Returns where output pixel k lies along an axis that is resized from `old` pixels to `new` ones."""
    if align_corners and new > 1:
        old, new = old - 1, new - 1
    place = k + half_pixel_centers / 2
    if not old or (scales_exactly(old, new, _F) and divides_exactly(place * old, new, _F)):
        return given(place * old / new, _F)
    return place * (given(old, _F) / new)


@lru_cache(maxsize=4096)
def _nearest_pixels(k: int, old: int, new: int, align_corners: bool, half_pixel_centers: bool) -> list[int]:
    """Returns the pixel that the coordinate falls in, and then any other that rounding can make it fall in."""
    at = _coordinate(k, old, new, align_corners, half_pixel_centers)
    if align_corners:  # Pixel j reaches from j - 1/2 to j + 1/2.
        at = at + 0.5 if at.low < at.high else given(at.exact + 0.5, _F)
    ideal, first, last = (min(math.floor(x), old - 1) for x in (at.exact, at.low, at.high))
    return sorted(range(first, last + 1), key=lambda pixel: pixel != ideal)


def ResizeNearestNeighbor(images: Tensor, size: Tensor, align_corners: bool, half_pixel_centers: bool) -> ByIndex:
    _, height, width, _ = images.shape

    def output(index: Index) -> Element:
        batch, y, x, channel = index
        rows = _nearest_pixels(y, height, size[0], align_corners, half_pixel_centers)
        columns = _nearest_pixels(x, width, size[1], align_corners, half_pixel_centers)
        return either([images[batch, row, column, channel] for row in rows for column in columns])

    return output


def _blend_error() -> float:
    """Returns the error of a blend of two pixels, as a fraction of the larger.

    A backend may blend by their difference, by weights, or by weights that it normalises.
    """
    one, half = given(1.0, _F), given(0.5, _F)
    by_difference = -one + (one - -one) * one
    by_weights = one * (1 - half) + one * half
    return largest_error(any_of(by_difference, by_weights, by_weights / ((1 - half) + half)))


_BLEND_ERROR, _CAST_ERROR = _blend_error(), largest_error(constant(1.0, _F))


class _Taps(NamedTuple):
    """The input pixels that one output position blends along one axis."""

    weights: list[tuple[int, float, bool]]
    """Each pixel that a rounded coordinate can reach, its exact weight, and whether it is sure to have some."""
    drift: float
    """How far rounding can move the coordinate."""
    error: float
    """The error of the blend along this axis, as a fraction of the largest pixel."""


@lru_cache(maxsize=4096)
def _taps(k: int, old: int, new: int, align_corners: bool, half_pixel_centers: bool) -> _Taps:
    at = _coordinate(k, old, new, align_corners, half_pixel_centers)
    if half_pixel_centers:
        at = at - 0.5 if at.low < at.high else given(at.exact - 0.5, _F)
    exact, low, high = (min(max(x, 0), old - 1) for x in (at.exact, at.low, at.high))
    reached = range(math.floor(low), math.ceil(high) + 1)
    weights = [(j, float(max(1 - abs(exact - j), 0)), j - 1 < low and high < j + 1) for j in reached]
    return _Taps(weights, max(high - exact, exact - low), _BLEND_ERROR * (math.floor(at.low) < at.high))


def ResizeBilinear(images: Tensor, size: Tensor, align_corners: bool, half_pixel_centers: bool) -> ByIndex:
    """Each output pixel is the weighted sum of the input pixels around its coordinate."""
    _, height, width, _ = images.shape

    @cache
    def is_moderate(batch: int, channel: int) -> bool:
        return all(-_SAFE <= pixel <= _SAFE for pixel in images.block((batch, slice(None), slice(None), channel)))

    def output(index: Index) -> Element:
        batch, y, x, channel = index
        rows = _taps(y, height, size[0], align_corners, half_pixel_centers)
        columns = _taps(x, width, size[1], align_corners, half_pixel_centers)
        exact, finite, others = 0.0, [], []
        for row, down, sure_row in rows.weights:
            for column, across, sure_column in columns.weights:
                pixel = images[batch, row, column, channel]
                if math.isfinite(pixel):
                    exact += down * across * pixel
                    finite.append(pixel)
                elif sure_row and sure_column:
                    return OneOf((pixel, math.nan))  # A difference of two pixels makes NaN of an infinity.
                else:
                    others.append(pixel)
        blend = within(exact, _blend_radius(finite, rows, columns))
        if is_moderate(batch, channel):
            return blend
        # Any pixel of the plane may meet a zero weight (ruling 5), but only one that is reached can give an infinity.
        return OneOf((blend, math.nan, *others, *_overflows(finite)))

    return output


def _blend_radius(pixels: list[float], rows: _Taps, columns: _Taps) -> float:
    """Returns the error of a bilinear blend of finite pixels, from rounding both its coordinates and its arithmetic."""
    least, most = min(pixels), max(pixels)
    # The surface is continuous, and its slope along either axis is at most the spread of the pixels reached.
    drift, largest = rows.drift + columns.drift, max(most, -least)
    radius = drift * most - drift * least + (_CAST_ERROR + rows.error + columns.error) * largest
    return radius + 8 * _F.smallest_normal * bool(largest)  # The pixels, four products and three sums may be flushed.


def _overflows(pixels: list[float]) -> list[float]:
    """Returns the infinities that a blend of finite pixels may give. Their difference may be taken either way."""
    least, most = min(pixels), max(pixels)
    signed = [pixel * math.inf for pixel in (least, most) if abs(pixel) > _SAFE]
    return signed + [math.inf, -math.inf] * (most - least > _F.max / 2)
