"""The bounds and rulings of the elementary functions, tried on results just inside and just outside them."""

import math

import numpy as np
import pytest
from helpers import conforming, off
from ml_dtypes import bfloat16
from support import case_of, f32, inf, nan, verdict

from opconform.cases import Selection, generate
from opconform.spec import load

MAX = float(np.finfo(np.float32).max)


def of(dtype):
    return lambda *values: np.array(values, dtype)


bf16, f64, c64, c128 = map(of, (bfloat16, np.float64, np.complex64, np.complex128))


# A case, results that pass, and results that do not.
EXAMPLES = {
    "plain budget": (case_of("Exp", x=f32(80)), [off(f32(math.exp(80)), 7)], [off(f32(math.exp(80)), 9)]),
    # 2·eps·80·sinh(80) is 213 ULP, and 2·eps·5·|erfc'(5)| is 172.
    "steep sinh": (case_of("Sinh", x=f32(80)), [off(f32(math.sinh(80)), 215)], [off(f32(math.sinh(80)), 225)]),
    "steep erfc": (case_of("Erfc", x=f32(5)), [off(f32(math.erfc(5)), 180)], [off(f32(math.erfc(5)), 195)]),
    "only exp overflows": (case_of("Cosh", x=f64(710)), [f64(math.cosh(710))], [f64(inf)]),
    "budget reaches overflow": (case_of("Sinh", x=f32(-89.415985)), [f32(-MAX), f32(-inf)], [f32(inf), f32(nan)]),
    "beyond overflow": (case_of("Exp", x=f32(88.73)), [f32(inf)], [f32(MAX)]),
    "far beyond overflow": (case_of("Cosh", x=bf16(200)), [bf16(inf)], [bf16(1), bf16(3e38)]),
    "underflow": (case_of("Exp", x=f32(-1e30)), [f32(0), f32(1e-45)], [f32(1e-38)]),
    "pole": (case_of("Rsqrt", x=f64(-0.0)), [f64(-inf)], [f64(inf), f64(nan)]),
    "on a cut": (case_of("Sqrt", x=c64(-4)), [c64(2j), c64(-2j)], [c64(2)]),
    "beside a cut": (case_of("Sqrt", x=c64(-4 + 1e-20j)), [c64(2j)], [c64(-2j)]),
    "on an upright cut": (
        case_of("Atan", x=c128(2j)),
        [c128(complex(side * math.pi / 2, math.atanh(0.5))) for side in (1, -1)],
        [c128(complex(math.pi / 2, -math.atanh(0.5)))],
    ),
    "branch point": (case_of("Acos", x=c64(1)), [c64(0)], [c64(nan), c64(inf)]),
    "small complex": (case_of("Log1p", x=c128(1e-100 + 1e-100j)), [c128(1e-100 + 1e-100j)], [c128(1e-100j)]),
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_bound(name):
    case, right, wrong = EXAMPLES[name]
    assert [verdict(case, result) for result in right] == [conforming(case)] * len(right)
    assert {verdict(case, result) for result in wrong} <= {"wrong-value", "inaccurate", "wrong-shape"}


def test_quick_reaches_the_operands_for_which_only_exp_overflows():
    operands = [case.inputs["x"] for group in generate(load("Sinh"), Selection()) for case in group.cases]
    for dtype, low in ((np.float32, 88.73), (np.float64, 709.79)):
        values = np.concatenate([x.ravel() for x in operands if x.dtype == dtype])
        for signed in (values, -values):
            assert np.count_nonzero((low < signed) & (signed < low + 0.68)) >= 4
