"""Between red, green and blue, and hue, saturation and value."""

from collections.abc import Callable, Sequence
from functools import cache

from opconform.reference.acceptable import ANY, ZERO, Element, Interval, OneOf, within
from opconform.reference.bounds.ordering import maximum
from opconform.reference.bounds.steps import leeway
from opconform.reference.engine.forms import Lines
from opconform.reference.estimates import any_of, given
from opconform.reference.rounding import widener
from opconform.spec import DType, Index, Tensor


def RGBToHSV(images: Tensor, T: DType) -> Lines:
    return _by_pixel(_hsv, images, T)


def HSVToRGB(images: Tensor, T: DType) -> Lines:
    return _by_pixel(_rgb, images, T)


def _by_pixel(convert: Callable[[list[float], DType], Sequence[Element]], images: Tensor, T: DType) -> Lines:
    def line(rest: Index, positions: list[int]) -> list[Element]:
        pixel = images.block(rest)
        converted = convert(pixel, T) if all(0 <= x <= 1 for x in pixel) else [ANY] * 3
        return [converted[k] for k in positions]

    return Lines(images.ndim - 1, line)


@cache
def _hsv_errors(T: DType) -> tuple[float, float]:
    """Of hue and of saturation. Both come from a share of at most 1, which is a quotient of two differences."""
    difference = given(1.0, T) - 0.0
    share = difference / difference
    hue = (5 + (share - 0.0)) / 6  # The channels' shares may be taken first, and then subtracted.
    return leeway(hue) + leeway(share) / 6, leeway(1 - share)


def _hsv(pixel: list[float], T: DType) -> Sequence[Element]:
    red, green, blue = map(widener(T), pixel)
    value, tiny = max(red, green, blue), T.smallest_normal
    chroma = value - min(red, green, blue)
    hue_error, saturation_error = _hsv_errors(T)
    # Flushing moves a difference by about `tiny`, and so a share by that over its divisor.
    saturation = within(chroma / value, saturation_error + min(tiny / value, 1)) if value else ZERO
    if not chroma or (value == red and green == blue):
        return ZERO, saturation, maximum(pixel, T)
    sector, rise = (0, green - blue) if value == red else (2, blue - red) if value == green else (4, red - green)
    turns = (sector + rise / chroma) / 6
    hue, radius = turns + (turns < 0), hue_error + min(tiny / chroma, 1) + tiny
    # Hue is a circle, so what passes one end of [0, 1] comes back at the other.
    low, high = hue - radius, hue + radius
    arcs = [Interval(hue, max(low, -hue_error), min(high, 1 + hue_error))]
    arcs += [Interval(hue, low + 1, 1)] * (low < 0) + [Interval(hue, 0, high - 1)] * (high > 1)
    return OneOf(tuple(arcs)) if arcs[1:] else arcs[0], saturation, maximum(pixel, T)


@cache
def _rgb_errors(T: DType) -> tuple[float, float]:
    """Of a channel's place on the circle, in sixths, and of the channel as a fraction of the value."""
    one = given(1.0, T)
    chroma = one * one
    return leeway(one * 6 + 5), leeway(any_of((1 - one + one * one) * one, one - chroma + chroma * one))


def _rgb(pixel: list[float], T: DType) -> Sequence[Element]:
    """A channel is full within one sixth of its own hue, and has lost all the chroma from two sixths on."""
    hue, saturation, value = map(widener(T), pixel)
    place_error, error = _rgb_errors(T)
    tiny, chroma = T.smallest_normal, saturation * value
    place_error += 6 * tiny
    radius = error * value + 4 * tiny * bool(value)  # Saturation, value and two products may be flushed.
    channels = []
    for own in (0, 2, 4):
        away = abs(6 * hue - own)
        fall = min(away, 6 - away) - 1
        exact, low, high = (value - chroma * min(max(x, 0), 1) for x in (fall, fall + place_error, fall - place_error))
        channels.append(Interval(exact, low - radius, high + radius))
    return channels
