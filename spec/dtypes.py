"""The element types, and the facts about each that bounds and generators need."""

from dataclasses import dataclass
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

from opconform.spec.errors import BadInput, unknown

Array = NDArray[Any]


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class DType:
    """One element type. The numeric facts of a complex type are those of its components."""

    name: str
    numpy: np.dtype[Any]
    bits: int
    min: Any
    max: Any
    is_bool: bool = False
    is_integer: bool = False
    is_float: bool = False
    is_complex: bool = False
    precision: int = 0
    """Bits in the significand, the hidden one included."""
    smallest_normal: float = 0.0
    eps: float = 0.0
    """The distance from 1 to the next value: twice the unit roundoff."""

    def __repr__(self) -> str:
        return self.name

    @property
    def zero(self) -> Any:
        return 0j if self.is_complex else 0.0 if self.is_float else False if self.is_bool else 0

    @property
    def component(self) -> "DType":
        """The type of a complex number's two parts; any other type is its own component."""
        return DTYPES[f"float{self.bits}"] if self.is_complex else self


def _integer(name: str) -> DType:
    info = np.iinfo(name)
    return DType(name, np.dtype(name), info.bits, int(info.min), int(info.max), is_integer=True)


def _inexact(scalar: Any) -> DType:
    numpy = np.dtype(scalar)
    info = ml_dtypes.finfo(numpy)
    return DType(
        numpy.name,
        numpy,
        info.bits,
        float(info.min),
        float(info.max),
        is_float=numpy.kind != "c",
        is_complex=numpy.kind == "c",
        precision=info.nmant + 1,
        smallest_normal=float(info.smallest_normal),
        eps=float(info.eps),
    )


_SIGNED = tuple(_integer(f"int{bits}") for bits in (8, 16, 32, 64))
_UNSIGNED = tuple(_integer(f"uint{bits}") for bits in (8, 16, 32, 64))
_FLOAT = tuple(map(_inexact, (np.float16, ml_dtypes.bfloat16, np.float32, np.float64)))
_COMPLEX = tuple(map(_inexact, (np.complex64, np.complex128)))
_BOOL = DType("bool", np.dtype(bool), 8, 0, 1, is_bool=True)

GROUPS: dict[str, tuple[DType, ...]] = {
    "signed": _SIGNED,
    "unsigned": _UNSIGNED,
    "integer": _SIGNED + _UNSIGNED,
    "float": _FLOAT,
    "complex": _COMPLEX,
    "real": _SIGNED + _UNSIGNED + _FLOAT,
    "numeric": _SIGNED + _UNSIGNED + _FLOAT + _COMPLEX,
    "all": (_BOOL, *_SIGNED, *_UNSIGNED, *_FLOAT, *_COMPLEX),
}
DTYPES: dict[str, DType] = {dtype.name: dtype for dtype in GROUPS["all"]}
_BY_NUMPY = {dtype.numpy: dtype for dtype in GROUPS["all"]}


def dtype_of(array: Array) -> DType:
    return _BY_NUMPY.get(array.dtype) or dtype_named(str(array.dtype))


def dtype_named(name: str, *place: str | int) -> DType:
    if group := GROUPS.get(name.lower()):
        raise BadInput(f"{name!r} is a group of dtypes; choose from {', '.join(map(str, group))}", *place)
    if name.lower() not in DTYPES:
        raise unknown("dtype", name, DTYPES, *place)
    return DTYPES[name.lower()]


def expand(names: list[str], *place: str | int) -> tuple[DType, ...]:
    """The dtypes that a list of dtype and group names stands for, in the standard order."""
    chosen = {dtype for name in names for dtype in GROUPS.get(name.lower()) or [dtype_named(name, *place)]}
    return tuple(dtype for dtype in GROUPS["all"] if dtype in chosen)
