"""Matrix products."""

from opconform.reference.forms import ByIndex
from opconform.reference.sums import dot
from opconform.spec import DType, Tensor


def MatMul(a: Tensor, b: Tensor, transpose_a: bool, transpose_b: bool, T: DType, precision: str | None) -> ByIndex:
    inner_a, inner_b = 0 if transpose_a else 1, 1 if transpose_b else 0
    return lambda index: dot(a.line(index[:1], inner_a), b.line(index[1:], inner_b), T, precision)
