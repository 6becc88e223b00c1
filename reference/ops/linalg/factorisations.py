"""Solves, factorisations and determinants. reference/residuals.py has the equations, and docs/bounds.md the bounds."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from operator import mul
from typing import Any

from opconform.reference import residuals
from opconform.reference.acceptable import ANY, Disc, Element, Property, modulus, within
from opconform.reference.bounds.determinant import USELESS_ERROR, determinant_error
from opconform.reference.engine.forms import ByIndex
from opconform.reference.engine.sampling import sample
from opconform.reference.residuals import Matrix, Test, adjoint, first_fault, transposed
from opconform.spec import DType, Index, Shape, Tensor
from opconform.spec.functions.linalg import (
    eliminated,
    euclidean,
    frobenius,
    inverse_norm,
    is_moderate,
    matrix_at,
    sweep_error,
    triangle,
)
from opconform.spec.functions.shapes import distinct
from opconform.spec.tensor import index_at

Given = list[Any] | None
"""What a test needs to know about one matrix of a batch, or None if that one is not judged."""

ELIMINATION_SWEEPS = 3
"""Gaussian elimination makes one pass over the matrix to factorise it, and one to solve with each triangle."""
ORTHOGONAL_SWEEPS = 4
"""A reflection takes a norm and a product. Two more passes apply it on the other side, or multiply the reflections."""


def MatrixTriangularSolve(matrix: Tensor, rhs: Tensor, batch: Shape, lower: bool, adjoint: bool, T: DType) -> Property:
    """Substitution moves each entry by a fraction of itself, so each row's residual is relative to that row's norm."""

    def given(member: Index) -> Given:
        a, b = _operator(triangle(matrix_at(matrix, member), lower), adjoint), matrix_at(rhs, member)
        if not _columns_are_moderate(b, T):
            return None
        condition = _worst_growth(a, lower != adjoint, max(abs(z) for row in b for z in row), T)
        return [a, b, list(map(euclidean, a)), condition] if condition < math.inf else None

    return _batch_property(
        residuals.stable_solution,
        sweep_error(rhs.shape[-2], T),
        T,
        batch,
        given,
        [rhs.shape[-2:]],
        rough_test=residuals.solution,
    )


def _worst_growth(a: Matrix, lower: bool, largest: float, T: DType) -> float:
    """Returns how large the terms of a row can get in solving for a right-hand side of ones, if none cancels.

    The result is infinite if a right-hand side of up to `largest` may overflow. A complex division squares its divisor.
    """
    rows = [[modulus(z) for z in (row if lower else row[::-1])] for row in (a if lower else a[::-1])]
    unknowns: list[float] = []
    worst = 0.0
    for i, row in enumerate(rows):
        terms = (1 + sum(map(mul, row, unknowns))) * (1 + sweep_error(len(a), T))
        unknowns.append(terms / row[i])
        reach = max(largest, 1) * max(unknowns[i], terms * max(row[i], 1))
        if not (is_moderate(max(euclidean(row), 1), T) and reach <= T.max / 2):
            return math.inf
        worst = max(worst, 2 * terms)
    return worst


def MatrixSolve(matrix: Tensor, rhs: Tensor, batch: Shape, adjoint: bool, T: DType) -> Property:
    """Elimination mixes the rows, so each row's residual is relative to the norm of the whole matrix."""

    def given(member: Index) -> Given:
        a, b = matrix_at(matrix, member), matrix_at(rhs, member)
        size = frobenius(a)
        known = [_operator(a, adjoint), b, [size] * len(a), size * inverse_norm(a)]
        return known if _columns_are_moderate(b, T) else None

    error = ELIMINATION_SWEEPS * sweep_error(rhs.shape[-2], T)
    return _batch_property(
        residuals.stable_solution, error, T, batch, given, [rhs.shape[-2:]], rough_test=residuals.solution
    )


def MatrixInverse(input: Tensor, batch: Shape, order: int, adjoint: bool, T: DType) -> Property:
    def given(member: Index) -> Given:
        return [_operator(matrix_at(input, member), adjoint)]

    return _batch_property(
        residuals.inverse, ELIMINATION_SWEEPS * sweep_error(order, T), T, batch, given, [(order, order)]
    )


def Cholesky(input: Tensor, batch: Shape, order: int, T: DType) -> Property:
    def given(member: Index) -> Given:
        return [_mirrored(matrix_at(input, member))]

    return _batch_property(residuals.cholesky, sweep_error(order, T), T, batch, given, [(order, order)])


def Qr(input: Tensor, batch: Shape, height: int, width: int, inner: int, T: DType) -> Property:
    def given(member: Index) -> Given:
        a = matrix_at(input, member)
        return [a] if _columns_are_moderate(a, T) else None

    error = ORTHOGONAL_SWEEPS * sweep_error(height, T)
    return _batch_property(residuals.qr, error, T, batch, given, [(height, inner), (inner, width)])


def SelfAdjointEigV2(input: Tensor, batch: Shape, order: int, compute_v: bool, T: DType) -> Property:
    def given(member: Index) -> Given:
        return _if_moderate(_mirrored(matrix_at(input, member)), T)

    shapes = [(1, order), (order, order)] if compute_v else [(1, order)]
    return _batch_property(
        residuals.eigen, ORTHOGONAL_SWEEPS * sweep_error(order, T), T, batch, given, shapes, 2 - len(shapes)
    )


def Svd(
    input: Tensor, batch: Shape, height: int, width: int, compute_uv: bool, full_matrices: bool, T: DType
) -> Property:
    def given(member: Index) -> Given:
        return _if_moderate(matrix_at(input, member), T)

    count = min(height, width)
    shapes = [(1, count), *((n, n if full_matrices else count) for n in (height, width) if compute_uv)]
    error = ORTHOGONAL_SWEEPS * sweep_error(max(height, width), T)
    return _batch_property(residuals.singular, error, T, batch, given, shapes, 3 - len(shapes))


def _operator(a: Matrix, is_adjoint: bool) -> Matrix:
    return adjoint(a) if is_adjoint else a


def _mirrored(a: Matrix) -> Matrix:
    """Returns the self-adjoint matrix with the same lower triangle."""
    return [row[:i] + above[i:] for i, (row, above) in enumerate(zip(a, adjoint(a)))]


def _columns_are_moderate(a: Matrix, T: DType) -> bool:
    return all(size == 0 or is_moderate(size, T) for size in map(euclidean, transposed(a)))


def _if_moderate(a: Matrix, T: DType) -> Given:
    size = frobenius(a)
    return [a] if size == 0 or is_moderate(size, T) else None


def _batch_property(
    test: Test,
    error: float,
    T: DType,
    batch: Shape,
    given: Callable[[Index], Given],
    shapes: Sequence[Shape],
    unset: int = 0,
    rough_test: Test | None = None,
) -> Property:
    """Returns the property that the matrices of a batch, or a sample of them, pass a test of `residuals`.

    A result that passes only with a larger error, or only `rough_test`, is inaccurate and not wrong.
    """
    count, cells = math.prod(batch), sum(map(math.prod, shapes))
    places = (sample((count,), max(1024, 32 * cells)) or range(count)) if cells else ()
    judged = ((place, given(index_at(place, batch))) for place in places if error <= USELESS_ERROR)
    members = {place: known for place, known in judged if known}
    rough = max(error, min(4 * math.sqrt(T.eps), 1 / 16))
    return Property(
        partial(first_fault, test, error, T.smallest_normal, members, shapes),
        says=f"any result that meets the op's equations to {error:.3g} of the size of their terms",
        roughly=partial(first_fault, rough_test or test, rough, T.smallest_normal, members, shapes),
        judges_nothing=bool(places) and not members,
        unset=unset,
    )


def MatrixDeterminant(input: Tensor, T: DType) -> ByIndex:
    return lambda member: _determinant(matrix_at(input, member), T)


def _determinant(a: Matrix, T: DType) -> Element:
    """The determinant is the product of the pivots of Gaussian elimination."""
    n, size = len(a), frobenius(a)
    if not (size == 0 or is_moderate(size, T)):
        # A NaN meets no zero weight unless there are zeros, or entries that cancel (ruling 5).
        others = [modulus(z) for row in a for z in row if z == z]
        spreads = len(others) < n * n and distinct(others) and all(is_moderate(x, T) for x in others)
        return math.nan if spreads and T.is_float else ANY
    pivots, inverse = eliminated(a)
    exact = math.prod(pivots, start=1.0)
    radius = determinant_error(a, pivots, inverse, T)
    if radius is None:
        return ANY
    return Disc(exact.real, exact.imag, radius) if T.is_complex else within(exact, radius)
