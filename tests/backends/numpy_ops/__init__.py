"""Ops in NumPy, SciPy and mpmath, as functions of their inputs and attributes by keyword."""

import itertools
import math

import numpy as np

from opconform.spec import dtype_of


def wide(x):
    """Returns floats in float64, or in extended precision if they are float64 already. Other dtypes are unchanged."""
    kind = dtype_of(x)
    return (
        x.astype(np.clongdouble if kind.is_complex else np.longdouble if kind.bits == 64 else np.float64)
        if kind.precision
        else x
    )


def narrow(x, dtype):
    return (x.astype(np.float64) if x.dtype == np.longdouble else x).astype(dtype)


def contract(equation, *operands):
    """Returns `np.einsum` of widened operands. Two large operands are multiplied by BLAS in double precision."""
    if len(operands) != 2 or math.prod(x.size for x in operands) < 2**24:
        return np.einsum(equation, *operands)
    if operands[0].dtype.kind in "iu":
        return _contract_integers(equation, *operands)
    doubles = (np.asarray(x, np.complex128 if x.dtype.kind == "c" else np.float64) for x in operands)
    return np.einsum(equation, *doubles, optimize=True)


def _contract_integers(equation, a, b):
    """Multiplies digit by digit and wraps. The digits are so short that every sum of products is exact in float64."""
    width, bits = (53 - max(a.size, b.size).bit_length()) // 2, 8 * a.itemsize
    largest = [max(int(x.max()), -int(x.min())) for x in (a, b)]
    if largest[0] * largest[1] * max(a.size, b.size) < 2**53:
        return np.einsum(equation, a.astype(float), b.astype(float), optimize=True).astype(np.int64).astype(a.dtype)
    total = np.uint64(0)
    for shifts in itertools.product(range(0, bits, width), repeat=2):
        if sum(shifts) < bits:
            digits = ((x.astype(np.uint64) >> shift) % 2**width for x, shift in zip((a, b), shifts))
            part = np.einsum(equation, *(x.astype(float) for x in digits), optimize=True)
            total = total + (part.astype(np.uint64) << sum(shifts))
    return total.astype(a.dtype)
