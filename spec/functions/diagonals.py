"""The diagonals of the matrices in a shape's last two dimensions. Diagonal d has column - row = d."""

from opconform.spec.tensor import Shape, Tensor


def has_diagonal(shape: Shape, d: int) -> bool:
    """Even an empty matrix has a main diagonal."""
    return d == 0 or -shape[-2] < d < shape[-1]


def longest_diagonal(shape: Shape, low: int, high: int) -> int:
    """The length of the one nearest to the main diagonal, among those from `low` to `high`."""
    return min(shape[-2] + min(high, 0), shape[-1] - max(low, 0))


def packed_diagonals(shape: Shape, low: int, high: int) -> Shape:
    """The shape that holds those diagonals as rows. A single one needs no dimension to count them."""
    count = () if low == high else (high - low + 1,)
    return (*shape[:-2], *count, longest_diagonal(shape, low, high))


def largest_side(packed: Shape, k: Tensor, *sizes: int | tuple[int, ...]) -> int:
    """The most rows or columns that these operands could ask for, however malformed they are."""
    given = [n for size in sizes for n in (size if isinstance(size, tuple) else [size])]
    return max([sum(packed[-1:]) + max(map(abs, k), default=0), *given])
