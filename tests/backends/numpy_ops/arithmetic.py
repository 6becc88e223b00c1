"""Elementwise arithmetic."""

import numpy as np

from numpy_ops import narrow, wide
from opconform.spec import dtype_of


def widely(function):
    """Returns an op that computes in a wider type and rounds to the dtype of its operands."""

    def op(**inputs):
        operands = list(inputs.values())
        return narrow(np.asarray(function(*map(wide, operands))), operands[0].dtype)

    return op


def divide(x, y):
    return (x - np.fmod(x, y)) // y if x.dtype.kind in "iu" else x / y


def power(x, y):
    return np.power(x, np.maximum(y, 0) if x.dtype.kind == "i" else y)


def log1p(y):
    """NumPy's complex log1p adds the 1 first. Near zero, 2 atanh(y / (2 + y)) keeps every digit."""
    return np.where(abs(y) < 0.5, 2 * np.arctanh(y / (2 + y)), np.log(1 + y)) if y.dtype.kind == "c" else np.log1p(y)


def Add(x, y):
    return x + y


def Sub(x, y):
    return x - y


def Mul(x, y):
    return x * y


def Square(x):
    return x * x


def MulNoNan(x, y):
    return np.where(y == 0, np.zeros((), x.dtype), x * y)


Div = RealDiv = widely(divide)
Reciprocal = Inv = widely(lambda x: divide(np.ones_like(x), x))
FloorDiv = widely(lambda x, y: x // y if x.dtype.kind in "iu" else np.floor(x / y))
TruncateDiv = widely(lambda x, y: divide(x, y) if x.dtype.kind in "iu" else np.trunc(x / y))
Mod = TruncateMod = widely(np.fmod)
Pow = widely(power)
Minimum = widely(np.minimum)
SquaredDifference = widely(lambda x, y: np.conj(x - y) * (x - y))
DivNoNan = widely(lambda x, y: np.where(y == 0, 0, x / y))
Xdivy = widely(lambda x, y: np.where(x == 0, 0, x / y))
Xlogy = widely(lambda x, y: np.where(x == 0, 0, x * np.log(y)))
Xlog1py = widely(lambda x, y: np.where(x == 0, 0, x * log1p(y)))
Atan2 = widely(np.arctan2)
Abs = widely(np.abs)
Sign = widely(lambda x: np.where(x == 0, 0, x / abs(x)) if x.dtype.kind == "c" else np.sign(x))
Floor = widely(np.floor)
Ceil = widely(np.ceil)
Round = Rint = widely(np.round)


@widely
def ClipByValue(t, low, high):
    def clipped(part):
        return np.minimum(np.maximum(part(t), part(low)), part(high)).reshape(t.shape)

    result = np.array(clipped(np.real), t.dtype)
    if np.iscomplexobj(t):
        result.imag = clipped(np.imag)
    return result


def NextAfter(x1, x2):
    return np.where(x1 == x2, x2, np.nextafter(x1, x2))


def Complex(real, imag, Tout):
    result = np.empty(np.broadcast_shapes(real.shape, imag.shape), Tout)
    result.real, result.imag = real, imag
    return result


def ComplexAbs(x, Tout):
    return np.abs(wide(x)).astype(Tout)


def Real(input, Tout):
    return input.real.astype(Tout)


def Imag(input, Tout):
    return input.imag.astype(Tout)


def Conj(input):
    return np.conj(input)


def Angle(input, Tout):
    return np.angle(wide(input)).astype(Tout)


def AddV2(x, y):
    return x + y


def FloorMod(x, y):
    return np.mod(x, y) if dtype_of(x).is_integer else np.mod(x.astype(float), y.astype(float)).astype(x.dtype)


def Maximum(x, y):
    return np.maximum(wide(x), wide(y)).astype(float if dtype_of(x).is_float else x.dtype).astype(x.dtype)


def Neg(x):
    return -x


def Cast(x, DstT, Truncate):
    x = x if "complex" in DstT else x.real if x.dtype.kind == "c" else x
    return (x.astype(np.float32) if ("16" in DstT and "float" in DstT) or x.dtype.name == "bfloat16" else x).astype(
        DstT
    )
