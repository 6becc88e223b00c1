"""How much room operands ask for, whether or not they are valid."""

import math


def extent(sizes: int | tuple[int, ...]) -> int:
    """The product of the sizes, without their signs and without zeros."""
    return math.prod(abs(size) or 1 for size in (sizes if isinstance(sizes, tuple) else (sizes,)))
