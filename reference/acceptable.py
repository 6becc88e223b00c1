"""What is acceptable for one output element.

A plain Python number stands for exactly those bits, except that any NaN matches any NaN. The classes here stand for
sets of numbers.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import copysign, hypot
from typing import Any

from opconform.spec import Tensor

Number = Any
"""A bool, int, float or complex, or a gmpy2 number where float64 is too coarse."""
Element = Any
"""A Number or an Acceptable."""


class Acceptable:
    """A set of acceptable numbers. Each kind has an `exact`: the ideal result, from which errors are measured."""

    __slots__ = ()

    def accepts(self, actual: Number) -> bool:
        """Returns whether `actual` is in the set."""
        raise NotImplementedError


class _Anything(Acceptable):
    exact = None

    def accepts(self, actual: Number) -> bool:
        return True


ANY = _Anything()
"""An element that is not judged: every number passes."""


@dataclass(slots=True)
class Interval(Acceptable):
    """The real numbers from `low` to `high`, both included. A zero in it may have either sign."""

    exact: Number
    low: Number
    high: Number

    def accepts(self, actual: Number) -> bool:
        return bool(self.low <= actual <= self.high)


ZERO = Interval(0.0, 0.0, 0.0)
"""A zero of either sign."""


def within(exact: Number, radius: Number) -> Interval:
    """Returns the interval of the numbers that are at most `radius` from `exact`."""
    return Interval(exact, exact - radius, exact + radius)


@dataclass(slots=True)
class Disc(Acceptable):
    """The complex numbers within `radius` of a centre, whose parts may be more precise than `complex` allows."""

    real: Number
    imag: Number
    radius: Number

    @property
    def exact(self) -> Number:
        return complex(self.real, self.imag)

    def accepts(self, actual: Number) -> bool:
        return bool(hypot(actual.real - self.real, actual.imag - self.imag) <= self.radius)


@dataclass(slots=True)
class Parts(Acceptable):
    """The complex numbers whose real and imaginary parts are each acceptable on their own."""

    real: Element
    imag: Element

    @property
    def exact(self) -> Number:
        return complex(ideal(self.real), ideal(self.imag))

    def accepts(self, actual: Number) -> bool:
        return accepts(self.real, actual.real) and accepts(self.imag, actual.imag)


@dataclass(slots=True)
class OneOf(Acceptable):
    """The union of several acceptable elements. The first option holds the ideal result."""

    options: tuple[Element, ...]

    @property
    def exact(self) -> Number:
        return ideal(self.options[0])

    def accepts(self, actual: Number) -> bool:
        return any(accepts(option, actual) for option in self.options)


@dataclass(frozen=True, slots=True)
class Property:
    """Outputs that are judged together, because what is right for one element depends on the others."""

    violation: Callable[..., str | None]
    """Takes one Tensor per output, and says what is wrong with them, if anything.

    A `partial` must be of a function whose file needs only the standard library, with arguments that are literals or
    functions of that file, and it may only iterate over the outputs. The script of a finding then repeats the check.
    """
    example: Callable[[], Sequence[list[Number]]] = tuple
    """Returns one acceptable result, as the values of each output in row-major order."""
    says: str = ""
    """What is acceptable, in words, where there is no example."""
    roughly: Callable[..., str | None] | None = None
    """A looser `violation`, which asks for about half of the digits. Outputs that pass only it are `inaccurate`."""
    judges_nothing: bool = False
    """Whether `violation` accepts any outputs, which makes the case `undefined`."""
    unset: int = 0
    """How many of the last outputs have no meaning, in their values or in their shape."""

    def check(self, outputs: Iterable[Tensor]) -> str | None:
        """Returns what is wrong with the outputs, or None if they are acceptable."""
        return self.violation(*outputs)


def either(options: Iterable[Element]) -> Element:
    """Returns the union of the options, which is ANY if one of them is. The first holds the ideal result."""
    flat: list[Element] = []
    for option in options:
        if option is ANY:
            return ANY
        flat += option.options if isinstance(option, OneOf) else [option]
    return flat[0] if len(flat) == 1 else OneOf(tuple(flat))


def modulus(z: Number) -> float:
    """Returns |z|, without the error that `abs` raises for a huge complex number."""
    return hypot(z.real, z.imag)


def ideal(element: Element) -> Number:
    """Returns the number from which an element's errors are measured, or None for ANY."""
    return getattr(element, "exact", element)


def accepts(element: Element, actual: Number) -> bool:
    """Returns whether `actual` is acceptable where the reference gives `element`."""
    if isinstance(element, Acceptable):
        return element.accepts(actual)
    if type(actual) is complex:
        return accepts(element.real, actual.real) and accepts(element.imag, actual.imag)
    if element == actual:
        return bool(actual) or copysign(1, element) == copysign(1, actual)
    return bool(element != element and actual != actual)


def describe(element: Element, show: Callable[[Number], str] = repr) -> str:
    """Returns an element in words. `show` formats the numbers that must be met exactly."""
    match element:
        case Interval(_, low, high) if low == high:
            return show(float(low)) if low else "±0"
        case Interval(_, low, high):
            return f"[{float(low)!r}, {float(high)!r}]"
        case Disc(radius=radius):
            return f"within {float(radius):.3g} of {element.exact!r}"
        case Parts(real, imag):
            return f"({describe(real, show)}) + ({describe(imag, show)})j"
        case OneOf(options):
            distinct = list(dict.fromkeys(describe(option, show) for option in options[:64]))
            return " or ".join(distinct[:8]) + (" or …" if len(distinct) > 8 else "")
    return "anything" if element is ANY else show(element)
