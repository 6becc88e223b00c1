"""Elementary functions, from the C library in a wider type and from SciPy."""

import numpy as np
from scipy import special

from numpy_ops import narrow, wide


def widened(function):
    return lambda x: narrow(np.asarray(function(wide(x))), x.dtype)


def log1p(x):
    """NumPy's complex log1p adds 1 first, so a small operand gets the series instead."""
    if x.dtype.kind != "c":
        return np.log1p(x)
    return np.where(abs(x) < 0.01, -sum((-x) ** k / k for k in range(1, 11)), np.log(1 + x))


Sqrt, Rsqrt = widened(np.sqrt), widened(lambda x: 1 / np.sqrt(x))
Exp, Expm1, Log, Log1p = map(widened, (np.exp, np.expm1, np.log, log1p))
Sin, Cos, Tan, Asin, Acos, Atan = map(widened, (np.sin, np.cos, np.tan, np.arcsin, np.arccos, np.arctan))
Sinh, Cosh, Asinh, Acosh, Atanh = map(widened, (np.sinh, np.cosh, np.arcsinh, np.arccosh, np.arctanh))
Sigmoid = widened(lambda x: np.where(x.real < 0, np.exp(x) / (np.exp(x) + 1), 1 / (1 + np.exp(-x))))
Erf = widened(lambda x: special.erf(x.astype(np.float64)))
Erfc = widened(lambda x: special.erfc(x.astype(np.float64)))


def Tanh(x):
    return narrow(np.tanh(wide(x)), x.dtype)
