"""The rounding errors of converting between RGB and HSV, for channels from 0 to 1."""

from functools import cache

from opconform.reference.acceptable import Element, Interval, Number, OneOf, within
from opconform.reference.bounds.steps import largest_error
from opconform.reference.estimates import any_of, given
from opconform.spec import DType


def acceptable_saturation(saturation: Number, value: Number, T: DType) -> Element:
    """Returns what passes for chroma / value. Flushing moves the chroma by about the smallest normal number."""
    _, error = _hsv_errors(T)
    return within(saturation, error + min(T.smallest_normal / value, 1))


def acceptable_hue(hue: Number, chroma: Number, T: DType) -> Element:
    """Returns an arc about `hue`. Hue is a circle, so what passes one end of [0, 1] comes back at the other."""
    (error, _), tiny = _hsv_errors(T), T.smallest_normal
    radius = error + min(tiny / chroma, 1) + tiny  # A difference that is divided by the chroma may be flushed.
    low, high = hue - radius, hue + radius
    arcs = [Interval(hue, max(low, -error), min(high, 1 + error))]
    arcs += [Interval(hue, low + 1, 1)] * (low < 0) + [Interval(hue, 0, high - 1)] * (high > 1)
    return OneOf(tuple(arcs)) if arcs[1:] else arcs[0]


@cache
def _hsv_errors(T: DType) -> tuple[float, float]:
    """Returns the errors of hue and of saturation. Each comes from a quotient of two differences that is at most 1."""
    difference = given(1.0, T) - 0.0
    share = difference / difference
    hue = (5 + (share - 0.0)) / 6  # The channels' shares may be taken first, and then subtracted.
    return largest_error(hue) + largest_error(share) / 6, largest_error(1 - share)


def rgb_errors(value: Number, T: DType) -> tuple[float, Number]:
    """Returns the error of a channel's distance from the hue, in sixths of the circle, and its own further error."""
    distance_error, relative = _rgb_errors(T)
    tiny = T.smallest_normal  # The hue, the saturation, the value and two products may be flushed.
    return distance_error + 6 * tiny, relative * value + 4 * tiny * bool(value)


@cache
def _rgb_errors(T: DType) -> tuple[float, float]:
    one = given(1.0, T)
    chroma = one * one
    channel = any_of((1 - one + one * one) * one, one - chroma + chroma * one)
    return largest_error(one * 6 + 5), largest_error(channel)
