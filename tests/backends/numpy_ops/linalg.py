"""Products are computed in a wider type. LAPACK runs in the storage precision, or in float32 for 16-bit types."""

import numpy as np
import scipy.linalg

from numpy_ops import contract, narrow, wide


def MatMul(a, b, transpose_a, transpose_b, **_):
    return narrow(contract("ik,kj->ij", wide(a.T if transpose_a else a), wide(b.T if transpose_b else b)), a.dtype)


def adjoint_if(wanted, x):
    return x.conj().swapaxes(-1, -2) if wanted else x


def BatchMatMulV2(x, y, adj_x, adj_y, **_):
    return narrow(contract("...ik,...kj->...ij", adjoint_if(adj_x, wide(x)), adjoint_if(adj_y, wide(y))), x.dtype)


def BatchMatMulV3(x, y, Tout, **flags):
    return BatchMatMulV2(x.astype(Tout), y.astype(Tout), **flags)


def Einsum(inputs, equation):
    names = sorted(set(equation) - set(",.->"))
    left, right = equation.translate({ord(name): ord("a") + k for k, name in enumerate(names)}).split("->")
    once = "".join(dict.fromkeys(right.replace("...", "."))).replace(".", "...")
    result = np.asarray(contract(f"{left}->{once}", *map(wide, inputs)))
    if once != right:
        before, _, after = once.partition("...")
        sizes = dict(zip(before, result.shape)) | dict(zip(after[::-1], result.shape[::-1]))
        hidden = result.shape[len(before) : result.ndim - len(after)]
        shape = [n for label in right.replace("...", ".") for n in (hidden if label == "." else [sizes[label]])]
        spread = np.zeros(shape, result.dtype)
        np.einsum(f"{right}->{once}", spread)[...] = result
        result = spread
    return narrow(result, inputs[0].dtype)


def Cross(a, b):
    return narrow(np.cross(wide(a), wide(b)), a.dtype)


def each(function, shapes, *operands):
    """Applies a function to each matrix of broadcast batches. `shapes` are those of its results."""
    dtype, batch = operands[0].dtype, np.broadcast_shapes(*(x.shape[:-2] for x in operands))
    operands = [np.broadcast_to(x.astype("f4") if x.itemsize == 2 else x, batch + x.shape[-2:]) for x in operands]
    outputs = [np.zeros((*batch, *shape), operands[0].dtype) for shape in shapes]
    for member in np.ndindex(batch):
        results = function(*(x[member] for x in operands))
        for output, result in zip(outputs, results if isinstance(results, tuple) else [results]):
            output[member] = result
    return [output.astype(dtype) for output in outputs]


def Cholesky(input):
    return each(lambda a: scipy.linalg.cholesky(a, lower=True, check_finite=False), [input.shape[-2:]], input)


def MatrixSolve(matrix, rhs, adjoint):
    def solve(a, b):
        return scipy.linalg.lu_solve(scipy.linalg.lu_factor(a), b, 2 * adjoint, check_finite=False)

    return each(solve, [rhs.shape[-2:]], matrix, rhs)


def MatrixInverse(input, adjoint):
    return each(lambda a: scipy.linalg.inv(adjoint_if(adjoint, a)), [input.shape[-2:]], input)


def MatrixTriangularSolve(matrix, rhs, lower, adjoint):
    def solve(a, b):
        return scipy.linalg.solve_triangular(a, b, 2 * adjoint, lower, check_finite=False)

    return each(solve, [rhs.shape[-2:]], matrix, rhs)


def MatrixDeterminant(input):
    return each(np.linalg.det, [()], input)


def Qr(input, full_matrices):
    height, width = input.shape[-2:]
    inner, mode = (height, "full") if full_matrices else (min(height, width), "economic")
    return each(lambda a: scipy.linalg.qr(a, mode=mode, check_finite=False), [(height, inner), (inner, width)], input)


def Svd(input, compute_uv, full_matrices):
    def factors(a):
        u, s, vh = scipy.linalg.svd(a, full_matrices)
        return s, u, adjoint_if(True, vh)

    count = min(input.shape[-2:])
    s, *vectors = each(factors, [(count,), *((n, n if full_matrices else count) for n in input.shape[-2:])], input)
    return [s, *(x if compute_uv else np.zeros(0, s.dtype) for x in vectors)]


def SelfAdjointEigV2(input, compute_v):
    e, v = each(lambda a: scipy.linalg.eigh(np.tril(a), driver="evd"), [input.shape[-1:], input.shape[-2:]], input)
    return [e, v if compute_v else np.zeros(0, e.dtype)]
