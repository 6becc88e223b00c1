"""Matrix products, solves and factorisations."""

import jax.numpy as jnp
from jax import Array, lax


def MatMul(a: Array, b: Array, *, transpose_a: bool, transpose_b: bool) -> Array:
    return jnp.matmul(a.T if transpose_a else a, b.T if transpose_b else b)


def adjoint_if(wanted: bool, x: Array) -> Array:
    return jnp.conj(jnp.swapaxes(x, -1, -2)) if wanted else x


def BatchMatMulV2(x: Array, y: Array, *, adj_x: bool, adj_y: bool) -> Array:
    return jnp.matmul(adjoint_if(adj_x, x), adjoint_if(adj_y, y))


def BatchMatMulV3(x: Array, y: Array, *, Tout: str, adj_x: bool, adj_y: bool) -> Array:
    return BatchMatMulV2(x.astype(Tout), y.astype(Tout), adj_x=adj_x, adj_y=adj_y)


def Einsum(inputs: list[Array], *, equation: str) -> Array:
    """`jnp.einsum` repeats no label in its output, so such a result is then written along the diagonal."""
    left, right = equation.split("->")
    wanted = right.replace("...", ".")
    once = "".join(dict.fromkeys(wanted))
    result = jnp.einsum(left + "->" + once.replace(".", "..."), *inputs)
    if once == wanted:
        return result
    hidden = range(result.ndim - len(once) + 1)
    own, spread = ([(c, k) for c in labels for k in (hidden if c == "." else [0])] for labels in (once, wanted))
    axes, grid = [own.index(label) for label in spread], jnp.indices(result.shape, sparse=True)
    return jnp.zeros([result.shape[d] for d in axes], result.dtype).at[tuple(grid[d] for d in axes)].set(result)


def Cross(a: Array, b: Array) -> Array:
    product: Array = jnp.cross(a, b)
    return product


def Cholesky(input: Array) -> Array:
    return lax.linalg.cholesky(input, symmetrize_input=False)


def MatrixInverse(input: Array, *, adjoint: bool) -> Array:
    inverse: Array = jnp.linalg.inv(adjoint_if(adjoint, input))
    return inverse


def MatrixSolve(matrix: Array, rhs: Array, *, adjoint: bool) -> Array:
    solution: Array = jnp.linalg.solve(adjoint_if(adjoint, matrix), rhs)
    return solution


def MatrixTriangularSolve(matrix: Array, rhs: Array, *, lower: bool, adjoint: bool) -> Array:
    batch = jnp.broadcast_shapes(matrix.shape[:-2], rhs.shape[:-2])
    a, b = (jnp.broadcast_to(x, batch + x.shape[-2:]) for x in (matrix, rhs))
    return lax.linalg.triangular_solve(a, b, left_side=True, lower=lower, transpose_a=adjoint, conjugate_a=adjoint)


def MatrixDeterminant(input: Array) -> Array:
    determinant: Array = jnp.linalg.det(input)
    return determinant


def Qr(input: Array, *, full_matrices: bool) -> list[Array]:
    return list(lax.linalg.qr(input, full_matrices=full_matrices))


def Svd(input: Array, *, compute_uv: bool, full_matrices: bool) -> list[Array]:
    if not compute_uv:
        return [jnp.linalg.svdvals(input).astype(input.dtype), *[jnp.zeros(0, input.dtype)] * 2]
    u, s, vh = jnp.linalg.svd(input, full_matrices=full_matrices)
    return [s.astype(input.dtype), u, adjoint_if(True, vh)]


def SelfAdjointEigV2(input: Array, *, compute_v: bool) -> list[Array]:
    v, e = lax.linalg.eigh(input, lower=True, symmetrize_input=False)
    return [e.astype(input.dtype), v if compute_v else jnp.zeros(0, input.dtype)]
