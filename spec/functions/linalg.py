"""Functions on matrices, Einsum equations and Fourier spectra, for the expressions in a spec.

The tests on matrices decide whether one is far enough from singular that no sound method can break down on it.
"""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import mul
from typing import Any

from opconform.spec.dtypes import DType
from opconform.spec.functions.shapes import broadcast
from opconform.spec.tensor import Index, Shape, Tensor, indices

Matrix = list[list[Any]]
"""A list of rows."""


def own_member(tensor: Tensor, member: Index) -> Index:
    """Converts an index into a broadcast batch to the index of the matching matrix in the tensor's own batch."""
    return tuple([k if size > 1 else 0 for k, size in zip(member[len(member) + 2 - tensor.ndim :], tensor.shape)])


def matrix_at(tensor: Tensor, member: Index) -> Matrix:
    """Returns the tensor's matrix at an index into a batch that the tensor's own batch broadcasts to."""
    height, width = tensor.shape[-2:]
    flat = tensor.block(own_member(tensor, member))
    return [flat[i * width : (i + 1) * width] for i in range(height)]


def _matrices(tensor: Tensor) -> Iterator[Matrix]:
    return (matrix_at(tensor, member) for member in (indices(tensor.shape[:-2]) if tensor.size else ()))


def triangle(a: Matrix, lower: bool) -> Matrix:
    """Returns the lower or upper triangle of a square matrix, with zeros in the other cells."""
    return [row[: i + 1] + [0.0] * (len(a) - i - 1) if lower else [0.0] * i + row[i:] for i, row in enumerate(a)]


def euclidean(values: Sequence[Any]) -> float:
    """Returns the Euclidean norm of a vector. It is not finite if an element is not."""
    if type(sum(values)) is not complex:
        return math.hypot(*values)
    return math.hypot(*[z.real for z in values], *[z.imag for z in values])


def frobenius(a: Sequence[Sequence[Any]]) -> float:
    """Returns the Frobenius norm of a matrix."""
    return math.hypot(*map(euclidean, a))


def is_moderate(size: float, T: DType) -> bool:
    """Returns whether a norm can be squared safely in T.

    Its square must be far from overflow, and so large that flushing subnormal squares changes it by at most eps.
    """
    return math.sqrt(T.smallest_normal / T.eps) <= size <= math.sqrt(T.max) / 2


def sweep_error(n: int, T: DType) -> float:
    """Returns the error that one substitution or elimination of order n can put in an entry, relative to its terms.

    The n terms take n·eps/2, and as much again is left for judging float64 in float64. The 8·eps are for a division or
    a square root, which may be a reciprocal and a product. Each part of a complex sum has twice the terms.
    """
    return (n + 8) * T.eps * (1 + T.is_complex)


def eliminated(a: Sequence[Sequence[Any]]) -> tuple[list[Any], float]:
    """Returns the signed pivots, whose product is the determinant, and the Frobenius norm of the inverse.

    The norm is infinite for a singular matrix. The method is Gauss-Jordan elimination with row exchanges, in which each
    step drops a column of the matrix and appends one of the inverse.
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
    """Returns the Frobenius norm of the inverse. It is cached, since a precondition and a bound both need it."""
    return _inverse_norm(tuple(map(tuple, a)))


@lru_cache(maxsize=16)
def _inverse_norm(a: tuple[tuple[Any, ...], ...]) -> float:
    return eliminated(a)[1]


def all_invertible(tensor: Tensor, T: DType) -> bool:
    """Returns whether every matrix of the batch can be inverted safely in T.

    The errors of an elimination must stay below half the distance to a singular matrix, and its pivots must neither
    overflow nor underflow.
    """

    def is_invertible(a: Matrix) -> bool:
        if not is_moderate(size := frobenius(a), T):
            return False
        inverse = inverse_norm(a)
        return sweep_error(len(a), T) * size * inverse <= 0.5 and inverse * math.sqrt(T.smallest_normal) <= 1

    return all(map(is_invertible, _matrices(tensor)))


def all_definite(tensor: Tensor, T: DType) -> bool:
    """Returns whether every Hermitian matrix, given by its lower triangle, is safely positive definite in T.

    Each must stay positive definite when its diagonal is reduced by the most that rounding errors can take from it.
    """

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
    """Returns whether the lower or upper triangle of every matrix has a finite norm."""
    return all(frobenius(triangle(a, lower)) < math.inf for a in _matrices(tensor))


def main_diagonals(tensor: Tensor) -> Iterator[Any]:
    """Yields the elements on the main diagonal of every matrix of the batch."""
    return (row[i] for a in _matrices(tensor) for i, row in enumerate(a))


def all_finite(tensor: Tensor) -> bool:
    """Returns whether no element, or part of a complex element, is infinite or NaN."""
    return all(math.isfinite(z.real) and math.isfinite(z.imag) for z in tensor)


def is_safe_divisor(z: Any, T: DType) -> bool:
    """Returns whether `z` is too large to be flushed to zero. For a complex T its square must be, too."""
    least = math.sqrt(T.smallest_normal) if T.is_complex else T.smallest_normal
    return bool(max(abs(z.real), abs(z.imag)) >= least)


Label = str | int
"""A character of an Einsum subscript, or a negative index into the dimensions that its ellipsis stands for."""

_LABELS = r"[^,.>\s-]*"
_SUBSCRIPT = rf"{_LABELS}(?:\.\.\.{_LABELS})?"
_EQUATION = re.compile(rf"{_SUBSCRIPT}(?:,{_SUBSCRIPT})*->{_SUBSCRIPT}")


def is_equation(equation: str) -> bool:
    """Returns whether the text has the form of an Einsum equation with an explicit output, such as `ab,bc->ac`."""
    return _EQUATION.fullmatch(equation) is not None


def subscripts_of(equation: str) -> list[str]:
    """Returns the subscript of each input and then that of the output. An ellipsis becomes a single dot."""
    return equation.replace("...", ".").replace("->", ",").split(",")


def has_only_letters(equation: str) -> bool:
    """Returns whether every label in the equation is an ASCII letter."""
    return re.fullmatch(r"[a-zA-Z,.>-]*", equation) is not None


def labels_of(subscript: str, rank: int) -> list[Label]:
    """Returns the label of each dimension of an operand: `labels_of("a.b", 4)` is `["a", -2, -1, "b"]`."""
    before, dot, after = subscript.partition(".")
    return [*before, *range(len(before + after) - rank if dot else 0, 0), *after]


def named_sizes(subscripts: Sequence[str], inputs: Sequence[Tensor]) -> set[tuple[Label, int]]:
    """Returns each (label, size) pair of the inputs, outside ellipses. A label with two sizes appears twice."""
    return {pair for pairs in _labelled(subscripts, inputs) for pair in pairs if isinstance(pair[0], str)}


def ellipsis_shapes(subscripts: Sequence[str], inputs: Sequence[Tensor]) -> list[Shape]:
    """Returns, for each input, the sizes of the dimensions that its ellipsis stands for."""
    return [tuple(n for label, n in pairs if isinstance(label, int)) for pairs in _labelled(subscripts, inputs)]


def _labelled(subscripts: Sequence[str], inputs: Sequence[Tensor]) -> list[list[tuple[Label, int]]]:
    return [list(zip(labels_of(subscript, x.ndim), x.shape)) for subscript, x in zip(subscripts, inputs)]


def label_sizes(subscripts: Sequence[str], inputs: Sequence[Tensor]) -> dict[Label, int]:
    """Returns the size of each label of a valid equation, after broadcasting the ellipses."""
    shared = broadcast(*ellipsis_shapes(subscripts, inputs))
    return dict([*enumerate(shared, -len(shared)), *sorted(named_sizes(subscripts, inputs))])


def mirror_pairs(shape: Shape, lengths: Sequence[int]) -> Iterator[tuple[Index, Index | None]]:
    """Yields the pairs of opposite frequencies, k and -k, that both belong in the half spectrum of a real signal.

    They are in the first column and, for an even length, the middle one. The second index is None if it lies outside
    `shape`, where the spectrum is padded with zeros.
    """
    *heights, width = lengths
    *rows, columns = shape[-len(lengths) :]
    for column in (0, width // 2)[: 2 - width % 2]:
        for row in indices(tuple(map(min, rows, heights))) if column < columns else ():
            negative = tuple(-k % n for k, n in zip(row, heights))
            yield (*row, column), (*negative, column) if all(k < n for k, n in zip(negative, rows)) else None


def is_hermitian(spectra: Tensor, lengths: Sequence[int]) -> bool:
    """Returns whether half spectra have the conjugate symmetry of real signals. A NaN does not break it."""
    batch = (slice(None),) * (spectra.ndim - len(lengths))
    for place, mirror in mirror_pairs(spectra.shape, lengths):
        values = spectra.block((*batch, *place))
        mirrored = spectra.block((*batch, *mirror)) if mirror else [0j] * len(values)
        if any(a != b.conjugate() and a == a and b == b for a, b in zip(values, mirrored)):
            return False
    return True
