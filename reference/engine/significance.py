"""Which elements have a bound that is tight enough to count as judged (ruling 15)."""

import math
from collections.abc import Sequence

from opconform.reference.acceptable import ANY, Disc, Element, Interval, Number, OneOf, Parts, accepts, modulus
from opconform.spec import DType


def count_judged(elements: Sequence[Element], T: DType) -> int:
    """Returns how many elements of one output are exact, or have a bound under a quarter of its typical magnitude.

    That magnitude is the mean size of the finite elements whose bound excludes zero. It is zero if there are none, so
    that an output for which all zeros would pass is judged only where zero is the exact result.
    """
    measures = [_size_and_bound(element, T) for element in elements]
    sizes = [size for size, bound in measures if bound < size]
    limit = sum([size / len(sizes) for size in sizes]) / 4
    return sum([bound < limit or not bound for _, bound in measures])


def any_judged(elements: Sequence[Element], T: DType) -> bool:
    """Whether `count_judged` is above zero. One element often decides, since a mean is at least its share of one."""
    for element in elements[:8]:
        size, bound = _size_and_bound(element, T)
        if not bound or 4 * len(elements) * bound < size:
            return True
    return count_judged(elements, T) > 0


def _size_and_bound(element: Element, T: DType) -> tuple[float, float]:
    """Returns the magnitude of the ideal result, and how far from it a finite result may be."""
    kind = type(element)
    if kind is Interval:
        exact, low, high = element.exact, element.low, element.high
        if low < T.min or high > T.max:
            exact, low, high = [min(max(x, T.min), T.max) for x in (exact, low, high)]
        return abs(float(exact)), float(max(high - exact, exact - low))
    if kind is OneOf:
        return _of_choices(element, T)
    if kind is Disc:
        return _size(element.exact), float(element.radius)
    if kind is Parts:
        real, imag = _size_and_bound(element.real, T.component), _size_and_bound(element.imag, T.component)
        return _size(complex(real[0], imag[0])), math.hypot(real[1], imag[1])
    return (0.0, math.inf) if element is ANY else (_size(element), 0.0)


def _of_choices(element: OneOf, T: DType) -> tuple[float, float]:
    """A choice that a ruling leaves, such as among tied indices or the sides of a branch cut, is no error.

    So the bound is that of the widest option, with two exceptions. A float that may be flushed to zero can be off by
    all of itself, and nothing is known of a boolean that may have either value.
    """
    if T.is_bool and element.accepts(False) and element.accepts(True):
        return 0.0, math.inf
    measures = [_size_and_bound(option, T) for option in element.options]
    size, bound = measures[0][0], max([bound for _, bound in measures])
    return size, max(bound, size) if T.precision and accepts(element, T.zero) else bound


def _size(x: Number) -> float:
    size = modulus(x)
    return size if size < math.inf else 0.0
