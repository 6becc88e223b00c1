"""Whether matrices are far enough from singular that no sound method can break down on them."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import mul
from typing import Any

from opconform.spec.dtypes import DType
from opconform.spec.tensor import Index, Tensor, indices

Matrix = list[list[Any]]
"""A list of rows."""


def own_member(tensor: Tensor, member: Index) -> Index:
    """An index into a broadcast batch, as one into the tensor's. They align at the end, and a size of 1 serves all."""
    return tuple([k if size > 1 else 0 for k, size in zip(member[len(member) + 2 - tensor.ndim :], tensor.shape)])


def matrix_at(tensor: Tensor, member: Index) -> Matrix:
    height, width = tensor.shape[-2:]
    flat = tensor.block(own_member(tensor, member))
    return [flat[i * width : (i + 1) * width] for i in range(height)]


def _matrices(tensor: Tensor) -> Iterator[Matrix]:
    return (matrix_at(tensor, member) for member in (indices(tensor.shape[:-2]) if tensor.size else ()))


def triangle(a: Matrix, lower: bool) -> Matrix:
    """With zeros in place of the other triangle."""
    return [row[: i + 1] + [0.0] * (len(a) - i - 1) if lower else [0.0] * i + row[i:] for i, row in enumerate(a)]


def euclidean(values: Sequence[Any]) -> float:
    """The length of a vector. It is not finite if an element is not."""
    if type(sum(values)) is not complex:
        return math.hypot(*values)
    return math.hypot(*[z.real for z in values], *[z.imag for z in values])


def frobenius(a: Sequence[Sequence[Any]]) -> float:
    return math.hypot(*map(euclidean, a))


def is_moderate(size: float, T: DType) -> bool:
    """Whether squares of this size are far from overflow, and flushing smaller squares loses at most eps of them."""
    return math.sqrt(T.smallest_normal / T.eps) <= size <= math.sqrt(T.max) / 2


def sweep_error(n: int, T: DType) -> float:
    """How far one substitution or elimination of order n can move an entry, as a fraction of the size of its terms.

    The n terms take n·eps/2, and as much again is left for judging float64 in float64. The 8·eps are for a division or
    a square root, which may be a reciprocal and a product. Each part of a complex sum has twice the terms.
    """
    return (n + 8) * T.eps * (1 + T.is_complex)


def eliminated(a: Sequence[Sequence[Any]]) -> tuple[list[Any], float]:
    """Numbers whose product is the determinant, and the Frobenius norm of the inverse, which may be infinite.

    This is Gauss-Jordan elimination with row exchanges. Each step drops a column, and appends one of the inverse.
    """
    rows, pivots = list(a), []
    for k in range(len(rows)):
        sizes = [abs(row[0]) for row in rows[k:]]
        best = k + sizes.index(max(sizes))
        rows[k], rows[best] = rows[best], rows[k]
        pivot, *rest = rows[k]
        pivots.append(pivot if best == k else -pivot)
        if abs(pivot) < 1e-200:
            return [*pivots, 0.0], math.inf
        scaled = [x / pivot for x in (*rest, 1.0)]
        rows = [
            scaled if i == k else [x - factor * y for x, y in zip((*others, 0.0), scaled)]
            for i, (factor, *others) in enumerate(rows)
        ]
    return pivots, frobenius(rows)


def inverse_norm(a: Matrix) -> float:
    """A precondition and then a bound ask for it, so the answer is kept."""
    return _inverse_norm(tuple(map(tuple, a)))


@lru_cache(maxsize=16)
def _inverse_norm(a: tuple[tuple[Any, ...], ...]) -> float:
    return eliminated(a)[1]


def all_invertible(tensor: Tensor, T: DType) -> bool:
    """The errors of an elimination must stay below half the distance to a singular matrix, and its pivots in range."""

    def is_invertible(a: Matrix) -> bool:
        if not is_moderate(size := frobenius(a), T):
            return False
        inverse = inverse_norm(a)
        return sweep_error(len(a), T) * size * inverse <= 0.5 and inverse * math.sqrt(T.smallest_normal) <= 1

    return all(map(is_invertible, _matrices(tensor)))


def all_definite(tensor: Tensor, T: DType) -> bool:
    """Of the lower triangles. Each must stay positive definite when its diagonal loses what rounding can take."""

    def is_definite(a: Matrix) -> bool:
        kept = 1 - len(a) * sweep_error(len(a), T) / 2
        conjugates: Matrix = []
        roots: list[float] = []
        for i, row in enumerate(a):
            if row[i].imag or not T.smallest_normal / T.eps <= row[i].real <= T.max / 4:
                return False
            factor: list[Any] = []
            for x, above, root in zip(row, conjugates, roots):
                factor.append((x - sum(map(mul, factor, above))) / root)
            conjugates.append([z.conjugate() for z in factor])
            square = kept * row[i].real - sum(map(mul, factor, conjugates[i])).real
            if not square > 0:
                return False
            roots.append(math.sqrt(square))
        return True

    return all(map(is_definite, _matrices(tensor)))


def triangles_finite(tensor: Tensor, lower: bool) -> bool:
    return all(frobenius(triangle(a, lower)) < math.inf for a in _matrices(tensor))


def main_diagonals(tensor: Tensor) -> Iterator[Any]:
    return (row[i] for a in _matrices(tensor) for i, row in enumerate(a))


def all_finite(tensor: Tensor) -> bool:
    return all(math.isfinite(z.real) and math.isfinite(z.imag) for z in tensor)


def is_safe_divisor(z: Any, T: DType) -> bool:
    least = math.sqrt(T.smallest_normal) if T.is_complex else T.smallest_normal
    return bool(max(abs(z.real), abs(z.imag)) >= least)
