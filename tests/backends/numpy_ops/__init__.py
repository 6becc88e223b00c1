"""Ops in NumPy, SciPy and mpmath, as functions of their inputs and attributes by keyword."""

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
