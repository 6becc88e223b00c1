"""Comparisons, truth values and bits."""

import numpy as np

from numpy_ops import wide


def unary(function):
    return lambda x: np.asarray(function(x))


def binary(function):
    return lambda x, y: np.asarray(function(x, y))


def Equal(x, y, incompatible_shape_error):
    try:
        return np.asarray(np.equal(wide(x), wide(y)))
    except ValueError:
        return np.array(False)


def NotEqual(x, y, incompatible_shape_error):
    return np.asarray(~Equal(x, y, incompatible_shape_error))


def ApproximateEqual(x, y, tolerance):
    if x.dtype.kind in "iu":
        return np.asarray(abs(x.astype(object) - y.astype(object)) < tolerance, bool)
    return np.asarray(abs(wide(np.asarray(x - y))) < tolerance)


def PopulationCount(x):
    return np.asarray(np.bitwise_count(x.astype(f"u{x.itemsize}")))


Less, LessEqual, Greater, GreaterEqual = map(binary, (np.less, np.less_equal, np.greater, np.greater_equal))
IsNan, IsInf, IsFinite, LogicalNot, Invert = map(unary, (np.isnan, np.isinf, np.isfinite, np.logical_not, np.invert))
LogicalAnd, LogicalOr = map(binary, (np.logical_and, np.logical_or))
BitwiseAnd, BitwiseOr, BitwiseXor = map(binary, (np.bitwise_and, np.bitwise_or, np.bitwise_xor))
LeftShift, RightShift = map(binary, (np.left_shift, np.right_shift))
