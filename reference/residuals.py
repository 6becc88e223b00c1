"""The equations that a solution or a factorisation must meet.

This file needs only the standard library, because the scripts of findings carry a copy of it. Each test takes the
relative `error` that it allows, the dtype's smallest normal number `tiny`, the op's input matrices, and then the
backend's outputs for them. It yields a message for each thing that is wrong.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from operator import mul
from typing import Any

Matrix = list[list[Any]]
Test = Callable[..., Iterator[str]]

WHOLE_PRODUCT_UP_TO = 4096
"""The entries of a product are all compared if that takes no more terms than this."""


def first_fault(
    test: Test,
    error: float,
    tiny: float,
    members: Mapping[int, Sequence[Any]],
    shapes: Sequence[Sequence[int]],
    *outputs: Iterable[Any],
) -> str | None:
    """Applies a test to the matrices of a batch, and returns the first message, or None if they all pass.

    `members` maps each judged position in the batch to the test's input arguments. `shapes` has the height and width of
    each output for one member of the batch.
    """
    flats = [list(output) for output in outputs[: len(shapes)]]
    for place, given in members.items():
        results = [
            [flat[(place * height + i) * width : (place * height + i + 1) * width] for i in range(height)]
            for flat, (height, width) in zip(flats, shapes)
        ]
        if not all(abs(z.real) + abs(z.imag) < math.inf for result in results for row in result for z in row):
            return f"in matrix {place} of the batch, the result is not finite"
        for fault in test(error, tiny, *given, *results):
            return f"in matrix {place} of the batch, {fault}"
    return None


def transposed(a: Matrix) -> Matrix:
    """Returns the transpose, which is also the list of the columns."""
    return [list(column) for column in zip(*a)]


def conjugated(a: Matrix) -> Matrix:
    """Returns the matrix of the complex conjugates."""
    return [[z.conjugate() for z in row] for row in a]


def adjoint(a: Matrix) -> Matrix:
    """Returns the conjugate transpose."""
    return transposed(conjugated(a))


def length(vector: Iterable[Any]) -> float:
    """Returns the Euclidean norm."""
    return math.hypot(*map(abs, vector))


def _entries(height: int, width: int, terms: int) -> Iterable[tuple[int, int]]:
    """Returns the entries of a product to compare.

    A small product has them all compared. A large one has enough that each row and each column comes up: the diagonal,
    the last row and column, and scattered entries.
    """
    if height * width * terms <= WHOLE_PRODUCT_UP_TO:
        return ((i, j) for i in range(height) for j in range(width))
    return (
        (i % height, j % width)
        for k in range(max(height, width))
        for i, j in ((k, k), (k, -1), (-1, k), (k, k + 1), (k, 37 * k + 11))
    )


def _product(
    name: str, rows: Matrix, columns: Matrix, wanted: Callable[[int, int], Any], allowed: Callable[[int, int], float]
) -> Iterator[str]:
    """Compares entry [i, j] of a product with `wanted(i, j)`, from which it may be `allowed(i, j)` away."""
    for i, j in _entries(len(rows), len(columns), len(rows[0]) if rows else 0):
        found = sum(map(mul, rows[i], columns[j]))
        miss = found - wanted(i, j)
        if not math.hypot(miss.real, miss.imag) <= allowed(i, j) < math.inf:
            yield f"({name})[{i}, {j}] is {found}, and not within {allowed(i, j):.3g} of {wanted(i, j)}"


def _orthonormal(name: str, a: Matrix, error: float) -> Iterator[str]:
    columns = transposed(a)
    return _product(f"adjoint({name}) {name}", conjugated(columns), columns, lambda i, j: int(i == j), lambda *_: error)


def _zeros(name: str, a: Matrix, above: bool) -> Iterator[str]:
    for i, row in enumerate(a):
        if any(row[i + 1 :] if above else row[:i]):
            yield f"row {i} of {name} is not zero {'right' if above else 'left'} of the diagonal"


def solution(
    error: float, tiny: float, a: Matrix, b: Matrix, sizes: list[float], condition: float, x: Matrix
) -> Iterator[str]:
    """Tests that each column of x solves a·x = b for a matrix whose rows have moved by `error` of their `sizes`.

    A method that multiplies by the inverses of blocks leaves a residual that grows with the condition number. A
    `condition` above 0 allows for that, up to a quarter of the right-hand side.
    """
    columns, share = transposed(x), min(error * condition, 0.25)
    lengths, extra = list(map(length, columns)), [share * max(map(abs, column)) for column in zip(*b)]

    def allowed(i: int, j: int) -> Any:
        return error * sizes[i] * lengths[j] + extra[j] + 2 * len(a) * tiny * (1 + sizes[i] + lengths[j])

    return _product("matrix output", a, columns, lambda i, j: b[i][j], allowed)


def stable_solution(
    error: float, tiny: float, a: Matrix, b: Matrix, sizes: list[float], condition: float, x: Matrix
) -> Iterator[str]:
    """Tests the same as `solution`, but allows nothing for the `condition`: the solve must be backward stable."""
    return solution(error, tiny, a, b, sizes, 0, x)


def inverse(error: float, tiny: float, a: Matrix, x: Matrix) -> Iterator[str]:
    """Tests that a·x or x·a is the identity. A method that solves for one side leaves only that residual small."""
    identity = [[0] * i + [1] + [0] * (len(a) - i - 1) for i in range(len(a))]
    sizes = [length(map(length, a))] * len(a)
    fault = next(solution(error, tiny, a, identity, sizes, 0, x), None)
    if fault and any(solution(error, tiny, transposed(a), identity, sizes, 0, transposed(x))):
        yield fault


def cholesky(error: float, tiny: float, a: Matrix, factor: Matrix) -> Iterator[str]:
    """Tests that `factor` is lower triangular with a positive diagonal, and that factor·adjoint(factor) is a.

    The terms of entry [i, j] are no larger than the lengths of two rows of the factor, which a's diagonal gives.
    """
    roots = [math.sqrt(row[i].real) for i, row in enumerate(a)]
    yield from _zeros("output", factor, above=True)
    for i, row in enumerate(factor):
        if not (row[i].real > 0 and abs(row[i].imag) <= error * roots[i]):
            yield f"output[{i}, {i}] is {row[i]}, and not positive"

    def allowed(i: int, j: int) -> float:
        return error * roots[i] * roots[j] + 2 * len(a) * tiny * (1 + roots[i] + roots[j])

    yield from _product("output adjoint(output)", factor, conjugated(factor), lambda i, j: a[i][j], allowed)


def qr(error: float, tiny: float, a: Matrix, q: Matrix, r: Matrix) -> Iterator[str]:
    """Tests that q is orthonormal, that r is upper triangular, and that q·r is a.

    Reflections and rotations move each column by `error` of its own length. A column whose squares underflow is lost.
    """
    allowed = [error * length(column) + math.sqrt(len(a) * tiny) for column in transposed(a)]
    yield from _zeros("r", r, above=False)
    yield from _orthonormal("q", q, error)
    yield from _product("q r", q, transposed(r), lambda i, j: a[i][j], lambda _, j: allowed[j])


def eigen(error: float, tiny: float, a: Matrix, e: Matrix, v: Matrix | None = None) -> Iterator[str]:
    """Tests the ascending eigenvalues e of a self-adjoint matrix, and its eigenvectors v if there are any.

    The result must be exact for a matrix that has moved by `error` of its norm, which moves no eigenvalue further.
    """
    values, allowed = e[0], _spectral_allowance(error, tiny, a, e[0])
    yield from _ordered("e", values, sorted(z.real for z in values), allowed)
    if v is None:
        yield from _spectrum("e", *_tridiagonal(a), values, range(len(a)), allowed)
    else:
        yield from _orthonormal("v", v, error)
        yield from _rebuilt("v diag(e) adjoint(v)", a, v, values, v, allowed)


def singular(
    error: float, tiny: float, a: Matrix, s: Matrix, u: Matrix | None = None, v: Matrix | None = None
) -> Iterator[str]:
    """Tests the descending singular values s, and the singular vectors u and v if there are any.

    The bound is that of `eigen`. The singular values of a bidiagonal matrix are the larger half of the eigenvalues of a
    tridiagonal one.
    """
    values, allowed = s[0], _spectral_allowance(error, tiny, a, s[0])
    yield from _ordered("s", values, sorted((abs(z.real) for z in values), reverse=True), allowed)
    if u is None or v is None:
        links = _bidiagonal(transposed(a))
        yield from _spectrum("s", [0.0] * (len(links) + 1), links, values, range(len(links), -1, -1), allowed)
    else:
        yield from _orthonormal("u", u, error)
        yield from _orthonormal("v", v, error)
        yield from _rebuilt("u diag(s) adjoint(v)", a, u, values, v, allowed)


def _spectral_allowance(error: float, tiny: float, a: Matrix, values: list[Any]) -> float:
    """Returns `error` times the matrix's norm, which is its largest eigenvalue or singular value.

    That value is the backend's, so it is capped by the Frobenius norm, or a wrong one could widen its own bound.
    """
    norm = min(max(map(abs, values), default=0.0), length(map(length, a)))
    return error * norm + math.sqrt(max([len(a), *map(len, a)]) * tiny)


def _ordered(name: str, values: list[Any], in_order: list[float], allowed: float) -> Iterator[str]:
    for k, (value, wanted) in enumerate(zip(values, in_order)):
        if value.real != wanted or abs(value.imag) > allowed:
            yield f"{name}[{k}] is {value}, where its order, its sign and being real call for {wanted}"


def _rebuilt(name: str, a: Matrix, u: Matrix, values: list[Any], v: Matrix, allowed: float) -> Iterator[str]:
    scaled = [list(map(mul, row, values)) for row in u]
    return _product(name, scaled, conjugated(v), lambda i, j: a[i][j], lambda *_: allowed)


def _spectrum(
    name: str, diagonal: list[float], links: list[float], values: list[Any], ranks: range, allowed: float
) -> Iterator[str]:
    """Tests each value against the eigenvalue of a symmetric tridiagonal matrix that has its rank, from the lowest."""

    def count_below(x: float) -> int:
        """By Sylvester's law of inertia, as many eigenvalues are below x as a - x·I has negative pivots."""
        count, pivot = 0, 1.0
        for entry, link in zip(diagonal, [0.0, *links]):
            pivot = entry - x - link / pivot * link or -1e-300
            count += pivot < 0
        return count

    for k, (value, rank) in enumerate(zip(values, ranks)):
        if not count_below(value.real - allowed) <= rank < count_below(value.real + allowed):
            yield f"{name}[{k}] is {value}, and more than {allowed:.3g} from the true value"


def _reflected(vector: list[Any], others: Matrix) -> Matrix:
    """Returns the vectors `others` after the Householder reflection that takes `vector` to the first axis."""
    size = length(vector)
    if size < 1e-290:
        return others
    normal = [z / size for z in vector]
    normal[0] += normal[0] / abs(normal[0]) if abs(normal[0]) > 1e-290 else 1
    dual = [z.conjugate() / abs(normal[0]) for z in normal]
    return [
        [x - share * y for x, y in zip(other, normal)] for other in others for share in [sum(map(mul, dual, other))]
    ]


def _tridiagonal(columns: Matrix) -> tuple[list[float], list[float]]:
    """Returns the diagonal and the off-diagonal of a tridiagonal matrix with the same eigenvalues."""
    diagonal, links = [], []
    while columns:
        (corner, *below), *rest = columns
        diagonal.append(corner.real)
        links.append(length(below))
        columns = _reflected(below, adjoint(_reflected(below, [column[1:] for column in rest])))
    return diagonal, links


def _bidiagonal(columns: Matrix) -> list[float]:
    """Returns the entries of a bidiagonal matrix with the same singular values, from its two diagonals in turn."""
    links = []
    while columns:
        links.append(length(columns[0]))
        columns = transposed(_reflected(columns[0], columns[1:]))
    return links
