"""Which elements of a large output are judged."""

import hashlib
import itertools
import math
import struct

from opconform.spec import Shape
from opconform.spec.tensor import borders, position_of

WHOLE_UP_TO = 2**17
"""An output is judged whole if that takes no more terms than this."""
SAMPLED_TERMS = 2**16
MAX_SAMPLES = 2048


def sample(shape: Shape, terms: int) -> list[int] | None:
    """Ascending row-major positions, or None for all of them.

    They are the two ends, the tail that vector loops leave, the borders of blocks and of threads' shares, the same
    along each dimension, and scattered others.
    """
    size = math.prod(shape)
    if size * terms <= WHOLE_UP_TO:
        return None
    wanted = max(4, min(MAX_SAMPLES, SAMPLED_TERMS // terms))
    scattered = struct.unpack(f"<{wanted}Q", hashlib.shake_128(repr(shape).encode()).digest(8 * wanted))
    by_dimension = [borders(n) for n in shape]
    corners = (
        position_of(tuple(marks[draw // 97**d % len(marks)] for d, marks in enumerate(by_dimension)), shape)
        for draw in scattered
    )
    mixed = zip(itertools.cycle(borders(size)), corners, (draw % size for draw in scattered))
    return sorted(list(dict.fromkeys(itertools.chain.from_iterable(mixed)))[:wanted])
