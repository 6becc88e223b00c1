"""Ops that read or write the diagonals of matrices. Diagonal d holds the cells with column - row = d."""

from opconform.reference.acceptable import Element
from opconform.reference.engine.forms import ByIndex
from opconform.spec import DType, Index, Shape, Tensor
from opconform.spec.functions.indexing import longest_diagonal


def Diag(diagonal: Tensor, T: DType) -> ByIndex:
    rank, zero = diagonal.ndim, T.zero
    return lambda index: diagonal[index[:rank]] if index[:rank] == index[rank:] else zero


def DiagPart(input: Tensor) -> ByIndex:
    return lambda index: input[*index, *index]


def MatrixBandPart(input: Tensor, num_lower: int, num_upper: int, T: DType) -> ByIndex:
    zero = T.zero

    def band(index: Index) -> Element:
        d = index[-1] - index[-2]
        return input[index] if (num_lower < 0 or -d <= num_lower) and (num_upper < 0 or d <= num_upper) else zero

    return band


def _start(d: int, shape: Shape, low: int, high: int, align: str) -> int:
    """Returns where diagonal d starts in its packed row. `align` gives the side above the main one, then below it."""
    side = align.split("_")[d < 0]
    return longest_diagonal(shape, low, high) - longest_diagonal(shape, d, d) if side == "RIGHT" else 0


def _with_band(background: ByIndex, shape: Shape, diagonal: Tensor, low: int, high: int, align: str) -> ByIndex:
    """Returns matrices with the packed `diagonal` on diagonals `low` to `high`, and `background` elsewhere."""

    def output(index: Index) -> Element:
        row, column = index[-2:]
        d = column - row
        if not low <= d <= high:
            return background(index)
        which = () if low == high else (high - d,)
        return diagonal[*index[:-2], *which, _start(d, shape, low, high, align) + min(row, column)]

    return output


def MatrixDiag(diagonal: Tensor, T: DType) -> ByIndex:
    zero = T.zero
    return lambda index: diagonal[index[:-1]] if index[-2] == index[-1] else zero


def MatrixDiagV2(diagonal: Tensor, low: int, high: int, matrix: Shape, padding_value: Tensor) -> ByIndex:
    return MatrixDiagV3(diagonal, low, high, matrix, padding_value, "LEFT_LEFT")


def MatrixDiagV3(diagonal: Tensor, low: int, high: int, matrix: Shape, padding_value: Tensor, align: str) -> ByIndex:
    return _with_band(lambda _: padding_value[0], matrix, diagonal, low, high, align)


def MatrixSetDiag(input: Tensor, diagonal: Tensor) -> ByIndex:
    return MatrixSetDiagV2(input, diagonal, 0, 0)


def MatrixSetDiagV2(input: Tensor, diagonal: Tensor, low: int, high: int) -> ByIndex:
    return MatrixSetDiagV3(input, diagonal, low, high, "LEFT_LEFT")


def MatrixSetDiagV3(input: Tensor, diagonal: Tensor, low: int, high: int, align: str) -> ByIndex:
    return _with_band(lambda index: input[index], input.shape, diagonal, low, high, align)


def MatrixDiagPart(input: Tensor) -> ByIndex:
    return lambda index: input[*index, index[-1]]


def MatrixDiagPartV2(input: Tensor, low: int, high: int, padding_value: Tensor) -> ByIndex:
    return MatrixDiagPartV3(input, low, high, padding_value, "LEFT_LEFT")


def MatrixDiagPartV3(input: Tensor, low: int, high: int, padding_value: Tensor, align: str) -> ByIndex:
    def diagonal(index: Index) -> Element:
        d = high if low == high else high - index[-2]
        step = index[-1] - _start(d, input.shape, low, high, align)
        if not 0 <= step < longest_diagonal(input.shape, d, d):
            return padding_value[0]
        return input[*index[: input.ndim - 2], step + max(-d, 0), step + max(d, 0)]

    return diagonal
