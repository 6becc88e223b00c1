"""The bounds and rulings of the arithmetic ops, on results that lie just inside and just outside them."""

import numpy as np
import pytest
from helpers import conforming
from support import case_of, f32, i32, inf, nan, verdict

EPS, SUBNORMAL = 2.0**-23, 1e-40


def c64(*values):
    return np.array(values, np.complex64)


def binary(op, x, y, make=f32):
    return case_of(op, x=make(x), y=make(y))


def clip(t, low, high):
    return case_of("ClipByValue", t=f32(t), clip_value_min=f32(low), clip_value_max=f32(high))


@pytest.mark.parametrize(
    ("case", "make", "acceptable", "refused"),
    [
        (binary("Div", 3, 2), f32, [1.5 + 3 * EPS], [1.5 + 4 * EPS]),
        (binary("Div", 3e38, 0.5), f32, [inf], [3.4028235e38, -inf]),
        (binary("Div", -7, 5, i32), i32, [-1], [-2]),
        (binary("Div", -(2**31), -1, i32), i32, [-(2**31)], [2**31 - 1]),
        (binary("FloorDiv", 6, 3), f32, [2, 1], [3, 2 - EPS]),
        (binary("FloorDiv", 7, 3), f32, [2], [1, 3]),
        (binary("FloorDiv", 1e-30, 1e30), f32, [0], [-1]),
        (binary("FloorDiv", -1e-30, 1e30), f32, [-1, 0], [-2]),
        (binary("FloorDiv", -2, inf), f32, [0, -1], [nan]),
        (binary("TruncateDiv", -2, inf), f32, [0], [-1]),
        (binary("Mod", -4, 2), f32, [-0.0], [0.0]),
        (binary("Mul", 1, 1j, c64), c64, [1j + 12 * EPS], [1j + 13 * EPS]),
        (binary("Pow", -1, 0.5, c64), c64, [1j, -1j], [1]),
        (binary("Pow", -1 + 1e-9j, 0.5, c64), c64, [1j], [-1j]),
        (binary("SquaredDifference", 2.25, 1), f32, [1.5625 + 2 * EPS], [1.5625 + 3 * EPS]),
        (binary("DivNoNan", nan, 0), f32, [0.0, -0.0], [nan]),
        (binary("DivNoNan", 1e-10, SUBNORMAL), f32, [0, inf, f32(1e-10)[0] / f32(SUBNORMAL)[0]], [nan, 1]),
        (binary("Xlogy", 0, inf, c64), c64, [0], [nan]),
        (binary("Xlog1py", 1, 2.0**-30), f32, [2.0**-30 * (1 - 4 * EPS)], [2.0**-30 * (1 - 5 * EPS), 0]),
        (case_of("NextAfter", x1=f32(0), x2=f32(1)), f32, [1e-45], [0, 1.1754944e-38]),
        (case_of("Conj", input=c64(complex(1, inf))), c64, [complex(1, -inf)], [complex(nan, -inf)]),
        (clip(2, 3, 1), f32, [1, 3], [2]),
        (clip(2, nan, 3), f32, [nan], [2]),
    ],
    ids=lambda value: getattr(value, "op", ""),
)
def test_limits(case, make, acceptable, refused):
    assert {verdict(case, make(result)) for result in acceptable} == {conforming(case)}
    assert {verdict(case, make(result)) for result in refused} <= {"wrong-value", "inaccurate"}


def test_another_precision_is_rejected_or_cast():
    narrowed = case_of("Real", input=np.array([0.1 + 2j]))
    assert verdict(narrowed, status="rejected") == verdict(narrowed, f32(0.1)) == "pass"
    assert verdict(narrowed, f32(0.2)) == "wrong-value"
    assert verdict(case_of("ComplexAbs", x=np.array([3 + 4j])), f32(5)) == "accepts-invalid"
