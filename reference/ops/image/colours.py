"""Conversions between red, green and blue (RGB), and hue, saturation and value (HSV)."""

from collections.abc import Callable, Sequence

from opconform.reference.acceptable import ANY, ZERO, Element, Interval
from opconform.reference.bounds.colours import acceptable_hue, acceptable_saturation, rgb_errors
from opconform.reference.bounds.ordering import maximum
from opconform.reference.engine.forms import Lines
from opconform.reference.rounding import widener
from opconform.spec import DType, Index, Tensor


def RGBToHSV(images: Tensor, T: DType) -> Lines:
    return _by_pixel(_hsv, images, T)


def _hsv(pixel: list[float], T: DType) -> Sequence[Element]:
    red, green, blue = map(widener(T), pixel)
    value = max(red, green, blue)
    chroma = value - min(red, green, blue)
    saturation = acceptable_saturation(chroma / value, value, T) if value else ZERO
    if not chroma or (value == red and green == blue):
        return ZERO, saturation, maximum(pixel, T)
    sector, rise = (0, green - blue) if value == red else (2, blue - red) if value == green else (4, red - green)
    turns = (sector + rise / chroma) / 6
    return acceptable_hue(turns + (turns < 0), chroma, T), saturation, maximum(pixel, T)


def HSVToRGB(images: Tensor, T: DType) -> Lines:
    return _by_pixel(_rgb, images, T)


def _rgb(pixel: list[float], T: DType) -> Sequence[Element]:
    """A channel equals the value within a sixth of the circle from its own hue, and loses the chroma over the next."""
    hue, saturation, value = map(widener(T), pixel)
    chroma, (drift, radius) = saturation * value, rgb_errors(value, T)
    channels = []
    for own in (0, 2, 4):
        away = abs(6 * hue - own)
        fall = min(away, 6 - away) - 1
        exact, low, high = (value - chroma * min(max(x, 0), 1) for x in (fall, fall + drift, fall - drift))
        channels.append(Interval(exact, low - radius, high + radius))
    return channels


def _by_pixel(convert: Callable[[list[float], DType], Sequence[Element]], images: Tensor, T: DType) -> Lines:
    """Converts each pixel. One with a channel outside [0, 1] is not judged."""

    def line(rest: Index, positions: list[int]) -> list[Element]:
        pixel = images.block(rest)
        converted = convert(pixel, T) if all(0 <= x <= 1 for x in pixel) else [ANY] * 3
        return [converted[k] for k in positions]

    return Lines(images.ndim - 1, line)
