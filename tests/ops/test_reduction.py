"""The bounds and rulings of reductions and scans, tried on results just inside and just outside them."""

import numpy as np
from helpers import off
from support import case_of, f32, i32, inf, nan, verdict

ZERO = np.array(0, np.int32)


def reduction(op, values):
    return case_of(op, {"keep_dims": True}, input=values, axis=ZERO)


def test_product():
    case = reduction("Prod", f32(1.5, 1.25, 0.75))  # Three roundings are 2.1 ULP here.
    assert [verdict(case, off(f32(1.40625), ulps)) for ulps in (2, 3)] == ["pass", "inaccurate"]
    assert verdict(reduction("Prod", f32(*[1] * 99, 3)), off(f32(3), 1)) == "inaccurate"
    assert verdict(reduction("Prod", f32(1e-30, 1e-30, 1e30)), f32(7)) == "undefined"
    overflowing = reduction("Prod", f32(2.0**100, -(2.0**100), 2.0**-100))
    assert [verdict(overflowing, f32(x)) for x in (-(2.0**100), -inf, inf)] == ["pass", "pass", "wrong-value"]
    assert verdict(reduction("Prod", f32(0, inf)), f32(0)) == "wrong-value"


def test_mean():
    case = reduction("Mean", f32(1, 2))
    assert [verdict(case, off(f32(1.5), ulps)) for ulps in (3, 4)] == ["pass", "inaccurate"]
    assert [verdict(reduction("Mean", i32(-3, -4)), i32(x)) for x in (-3, -4)] == ["pass", "wrong-value"]
    assert verdict(reduction("Mean", i32(2**30, 2**30)), i32(0)) == "undefined"
    assert [verdict(reduction("Mean", f32()), f32(x)) for x in (nan, 0)] == ["pass", "wrong-value"]


def test_euclidean_norm():
    case = reduction("EuclideanNorm", f32(3, -4))
    assert [verdict(case, off(f32(5), ulps)) for ulps in (3, 4)] == ["pass", "inaccurate"]
    assert verdict(reduction("EuclideanNorm", f32(1e30)), f32(inf)) == "pass"
    assert verdict(reduction("EuclideanNorm", f32(1e-30)), f32(0)) == "undefined"


def test_log_sum_exp_must_not_overflow_or_underflow():
    case = case_of("CumulativeLogsumexp", x=f32(-200, 200, 200), axis=ZERO)
    assert verdict(case, f32(-200, 200, 200.69315)) == "pass"
    assert verdict(case, f32(-200, 200, 200.6933)) == "inaccurate"
    assert verdict(case, f32(-200, inf, inf)) == verdict(case, f32(-inf, 200, 200.69315)) == "wrong-value"
