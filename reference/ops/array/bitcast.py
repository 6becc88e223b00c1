"""Reading the bytes of one dtype as another."""

import math
import struct

from opconform.reference.acceptable import ANY, Element, Number, Parts
from opconform.reference.engine.forms import ByIndex
from opconform.spec import DType, Index, Tensor
from opconform.spec.tensor import position_of

_FORMATS = {"float16": "<e", "bfloat16": "<f", "float32": "<f", "float64": "<d"}
"""A bfloat16 is the upper half of a float32."""


def Bitcast(input: Tensor, T: DType, type: DType, old: int, new: int) -> ByIndex:
    """Treats both tensors as flat sequences of real numbers, in which a complex element is two of them."""
    source, target = T.component, type.component
    shape = input.shape[:-1] if new > old else (*input.shape, old // new) if new < old else input.shape

    def read(position: int) -> Number:
        if not T.is_complex:
            return input[position]
        return input[position // 2].imag if position % 2 else input[position // 2].real

    def written(position: int) -> Element:
        first, skipped = divmod(position * target.bits, source.bits)
        numbers = [read(first + k) for k in range(max(1, target.bits // source.bits))]
        if any(x != x for x in numbers):
            return math.nan if source is target else ANY
        octets = b"".join(_encoded(x, source) for x in numbers)
        return _decoded(octets[skipped // 8 :][: target.bits // 8], target)

    def output(index: Index) -> Element:
        position = position_of(index, shape)
        if not type.is_complex:
            return written(position)
        real, imag = written(2 * position), written(2 * position + 1)
        return ANY if ANY in (real, imag) else Parts(real, imag)

    return output


def _encoded(x: Number, T: DType) -> bytes:
    if T.is_integer:
        return int.to_bytes(x, T.bits // 8, "little", signed=T.min < 0)
    return struct.pack(_FORMATS[T.name], x)[-T.bits // 8 :]


def _decoded(octets: bytes, T: DType) -> Number:
    if T.is_integer:
        return int.from_bytes(octets, "little", signed=T.min < 0)
    return struct.unpack(_FORMATS[T.name], octets.rjust(struct.calcsize(_FORMATS[T.name]), b"\0"))[0]
