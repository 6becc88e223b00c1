"""The type that an op computes in, and the one rounding of its result (ruling 14).

Throughout the reference, T is the dtype of the operands and the result, and A is the type of the accumulator.
"""

import math
from collections.abc import Iterable

from opconform.reference.acceptable import ZERO, Element, Interval, Number, OneOf, either
from opconform.reference.rounding import nearest
from opconform.spec import DTYPES, DType

_FLOAT32 = DTYPES["float32"]


def accumulator(T: DType, accumulate: str | None) -> DType:
    """Returns the narrowest type in which a backend may accumulate T. `accumulate` is what the backend declares."""
    return _FLOAT32 if T.is_float and T.bits == 16 and accumulate != "storage" else T


def flushable(values: Iterable[Number], T: DType, A: DType) -> float:
    """Returns the total size of the values that converting from T to A may flush to zero (ruling 7)."""
    tiny = T.smallest_normal
    return 0.0 if A is T else sum([abs(x) for x in values if -tiny < x < tiny])


def stored(element: Element, T: DType, A: DType) -> Element:
    """Returns what is acceptable once a result that was computed in A is rounded to T.

    Rounding to nearest keeps the order of values, so it takes the ends of an interval to the ends of the result's. An
    end that rounding moves inwards stays where it was, which admits no further value of T and keeps `exact` inside.
    """
    if A is T or not isinstance(element, Interval | OneOf):
        return element
    if isinstance(element, OneOf):
        return either([stored(option, T, A) for option in element.options])
    low, high, tiny = nearest(element.low, T), nearest(element.high, T), T.smallest_normal
    if low == high and math.isinf(low):
        return low
    interval = Interval(element.exact, min(low, element.low), max(high, element.high))
    return OneOf((interval, ZERO)) if 0 < interval.low < tiny or -tiny < interval.high < 0 else interval
