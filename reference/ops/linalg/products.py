"""Products of matrices, of vectors and of tensors."""

import functools
import itertools
import math

from opconform.reference.acceptable import ANY, Element, Number
from opconform.reference.bounds.accumulation import accumulator
from opconform.reference.engine.forms import ByIndex
from opconform.reference.rounding import is_subnormal
from opconform.reference.sums import dot, total
from opconform.spec import DType, Index, Tensor
from opconform.spec.functions.linalg import Label, labels_of, own_member


def MatMul(
    a: Tensor, b: Tensor, transpose_a: bool, transpose_b: bool, T: DType, precision: str | None, accumulate: str | None
) -> ByIndex:
    inner_a, inner_b = 0 if transpose_a else 1, 1 if transpose_b else 0
    return lambda index: dot(a.line(index[:1], inner_a), b.line(index[1:], inner_b), T, precision, accumulate)


def BatchMatMulV2(
    x: Tensor, y: Tensor, adj_x: bool, adj_y: bool, T: DType, precision: str | None, accumulate: str | None
) -> ByIndex:
    return BatchMatMulV3(x, y, adj_x, adj_y, T, precision, accumulate)


def BatchMatMulV3(
    x: Tensor, y: Tensor, adj_x: bool, adj_y: bool, Tout: DType, precision: str | None, accumulate: str | None
) -> ByIndex:
    number = complex if Tout.is_complex else float if Tout.is_float else int

    @functools.cache
    def operand(tensor: Tensor, member: Index, k: int, is_row: bool, adjoint: bool) -> list[Number] | None:
        """Returns a row or a column as Tout, or None if the conversion may flush an element that Tout holds."""
        line = tensor.line((*own_member(tensor, member), k), tensor.ndim - 1 - (is_row == adjoint))
        if tensor.dtype is not Tout:
            if any(is_subnormal(z, tensor.dtype) for z in line):
                return None
            line = list(map(number, line))
        return [z.conjugate() for z in line] if adjoint and Tout.is_complex else line

    def output(index: Index) -> Element:
        row, column = operand(x, index[:-2], index[-2], True, adj_x), operand(y, index[:-2], index[-1], False, adj_y)
        return ANY if row is None or column is None else dot(row, column, Tout, precision, accumulate)

    return output


def Cross(a: Tensor, b: Tensor, T: DType) -> ByIndex:
    def output(index: Index) -> Element:
        u, v = a.line(index[:-1], a.ndim - 1), b.line(index[:-1], a.ndim - 1)
        j, k = (index[-1] + 1) % 3, (index[-1] + 2) % 3
        return dot([u[j], -u[k]], [v[k], v[j]], T)

    return output


def Einsum(
    inputs: list[Tensor],
    subscripts: list[str],
    sizes: dict[Label, int],
    kept: list[Label],
    T: DType,
    precision: str | None,
    accumulate: str | None,
) -> ByIndex:
    """The sum, over all values of the labels that the output lacks, of the product of the inputs' elements."""
    labels = [labels_of(subscript, x.ndim) for subscript, x in zip(subscripts, inputs)]
    strides = [_strides(own, x) for own, x in zip(labels, inputs)]
    summed = [label for label in sizes if label not in kept]
    offsets = [_offsets([(steps.get(label, 0), sizes[label]) for label in summed]) for steps in strides]
    sums_first = len(inputs) == 2 and any((label in labels[0]) != (label in labels[1]) for label in summed)
    A = accumulator(T, accumulate)
    # With no terms, the sum of any part of one operand may still meet the zero that the other's gives.
    is_safe = T.is_integer or (not offsets[0] and all(_sums_safely(list(x), A, None) for x in inputs))

    def output(index: Index) -> Element:
        at = dict(zip(kept, index))
        if len(at) < len(kept) and any(at[label] != k for label, k in zip(kept, index)):
            return total([], T)  # Off the diagonal that a repeated label spreads the result along.
        starts = [sum(steps.get(label, 0) * k for label, k in at.items()) for steps in strides]
        factors = [x.at([start + step for step in steps]) for x, start, steps in zip(inputs, starts, offsets)]
        if len(factors) == 1:
            return total(factors[0], T, accumulate)
        if sums_first and not (
            is_safe or (offsets[0] and all(_sums_safely(line, A, precision if A is T else None) for line in factors))
        ):
            return ANY
        return dot(factors[0], factors[1], T, precision, accumulate)

    return output


def _strides(labels: list[Label], x: Tensor) -> dict[Label, int]:
    """Returns how far a step of each label moves in row-major order. A dimension of size 1 is broadcast."""
    strides = dict.fromkeys(labels, 0)
    for d, label in enumerate(labels):
        strides[label] += math.prod(x.shape[d + 1 :]) * (x.shape[d] > 1)
    return strides


def _offsets(loops: list[tuple[int, int]]) -> list[int]:
    """Returns the positions that nested loops visit. Each loop is given by its stride and its length."""
    return list(map(sum, itertools.product(*([stride * k for k in range(length)] for stride, length in loops))))


def _sums_safely(values: list[Number], T: DType, precision: str | None) -> bool:
    """Whether summing an operand before the product is one more order of the expanded sum, within the same bound.

    It is not if that sum can leave the normal range, or is cut to a declared precision that its terms fit.
    """
    sizes = [abs(part) for z in values for part in (z.real, z.imag) if part]
    is_cut = precision is not None and T.bits == 32
    return not is_cut and sum(sizes) <= T.max / 4 and min(sizes, default=1) >= T.smallest_normal / T.eps
