"""Ops that move blocks of spatial cells into the channels or the batch, and back."""

import math

from opconform.reference.acceptable import Element
from opconform.reference.engine.forms import ByIndex
from opconform.reference.ops.array.padding import padded_with
from opconform.spec import DType, Index, Shape, Tensor
from opconform.spec.functions.shapes import Margins
from opconform.spec.tensor import index_at, position_of


def _as_nhwc(index: Index, data_format: str) -> Index:
    return index if data_format == "NHWC" else (index[0], index[2], index[3], index[1])


def _pixel(input: Tensor, n: int, y: int, x: int, c: int, data_format: str) -> Element:
    return input[(n, y, x, c) if data_format == "NHWC" else (n, c, y, x)]


def SpaceToDepth(input: Tensor, block_size: int, data_format: str) -> ByIndex:
    depth = input.shape[data_format.index("C")]

    def output(index: Index) -> Element:
        n, y, x, channel = _as_nhwc(index, data_format)
        down, across, c = index_at(channel, (block_size, block_size, depth))
        return _pixel(input, n, y * block_size + down, x * block_size + across, c, data_format)

    return output


def DepthToSpace(input: Tensor, block_size: int, data_format: str) -> ByIndex:
    depth = input.shape[data_format.index("C")] // block_size**2

    def output(index: Index) -> Element:
        n, y, x, c = _as_nhwc(index, data_format)
        channel = position_of((y % block_size, x % block_size, c), (block_size, block_size, depth))
        return _pixel(input, n, y // block_size, x // block_size, channel, data_format)

    return output


def SpaceToBatchND(input: Tensor, block: Shape, margins: Margins, remaining: Shape, T: DType) -> ByIndex:
    padded = padded_with(T.zero, input, [(0, 0), *margins, *[(0, 0)] * len(remaining)])

    def output(index: Index) -> Element:
        *within, n = index_at(index[0], (*block, input.shape[0]))
        spatial = [which * size + k for which, size, k in zip(index[1:], block, within)]
        return padded((n, *spatial, *index[1 + len(block) :]))

    return output


def BatchToSpaceND(input: Tensor, block: Shape, margins: Margins) -> ByIndex:
    batch = input.shape[0] // math.prod(block)

    def output(index: Index) -> Element:
        cell, which = 0, []
        for k, size, (before, _) in zip(index[1:], block, margins):
            cell = cell * size + (before + k) % size
            which.append((before + k) // size)
        return input[cell * batch + index[0], *which, *index[1 + len(block) :]]

    return output


SpaceToBatch, BatchToSpace = SpaceToBatchND, BatchToSpaceND
