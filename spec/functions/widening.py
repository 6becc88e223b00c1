"""Conversions that lose nothing."""

from opconform.spec.dtypes import DType


def holds_every_value(wide: DType, narrow: DType) -> bool:
    if not (wide.min <= narrow.min and narrow.max <= wide.max) or (narrow.is_complex and not wide.is_complex):
        return False
    return narrow.is_integer if wide.is_integer else (narrow.precision or narrow.bits) <= wide.precision
