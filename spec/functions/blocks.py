"""Shapes that count blocks of elements."""

import math

from opconform.spec.tensor import Shape


def leaving_room(grid: Shape, cells: int) -> Shape:
    """For `draw`: the grid, cut down so that with `cells` elements in each block a small tensor stays small.

    A large one stays at about a million elements.
    """
    sizes, budget = list(grid), 2**11 if math.prod(grid) < 2**12 else 3 * 2**19
    while math.prod(sizes) * cells > max(budget, cells):
        longest = sizes.index(max(sizes))
        sizes[longest] = (sizes[longest] + 1) // 2
    return tuple(sizes)
