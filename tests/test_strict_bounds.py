"""Bounds in regions where a textbook formula loses the result: each takes the true value and refuses the lazy one."""

import cmath
import math

import numpy as np
import pytest
from ml_dtypes import bfloat16
from mpmath import mp, mpf
from numpy_ops.special import beta_tail, gamma_tail
from support import case_of, inf, nan, verdict

from opconform.reference import expect
from opconform.reference.acceptable import ideal

c64, c128, f32, f64 = np.complex64, np.complex128, np.float32, np.float64
NAN = complex(nan, nan)
HUGE, SMALL = 3e20 + 1e20j, 3e-25 + 1e-25j
FUNCTIONS = {
    "Log": cmath.log,
    "Log1p": lambda z: cmath.log(1 + z) if abs(z) > 1 else z,
    "Sqrt": cmath.sqrt,
    "Rsqrt": lambda z: 1 / cmath.sqrt(z),
    "Reciprocal": lambda z: 1 / z,
    "Sign": lambda z: z / abs(z),
    "Tanh": cmath.tanh,
    "Tan": cmath.tan,
    "Asin": cmath.asin,
    "Acos": cmath.acos,
    "Atan": cmath.atan,
    "Asinh": cmath.asinh,
    "Acosh": cmath.acosh,
    "Atanh": cmath.atanh,
}


def passes(op, dtype, operands, result, result_type=None, attrs=None):
    case = case_of(op, attrs, **{name: np.array([x], dtype) for name, x in operands.items()})
    found = verdict(case, np.array([result], result_type or dtype))
    assert found in ("pass", "undefined", "inaccurate", "wrong-value")
    # By ruling 15, an accepted result is `undefined` where zero would be accepted too.
    return found in ("pass", "undefined")


@pytest.mark.parametrize("op", FUNCTIONS)
@pytest.mark.parametrize(("dtype", "z"), [(c64, HUGE), (c64, SMALL), (c128, HUGE * 1e180), (c128, SMALL * 1e-180)])
def test_a_complex_function_is_judged_where_the_square_of_its_operand_is_out_of_range(op, dtype, z):
    right = FUNCTIONS[op](complex(dtype(z)))
    assert passes(op, dtype, {"x": z}, right)
    assert not any(passes(op, dtype, {"x": z}, wrong) for wrong in (NAN, complex(inf, 0), 0, right * 1.001))


@pytest.mark.parametrize(
    ("op", "dtype", "operands", "right", "wrong"),
    [
        ("Mul", c64, {"x": HUGE, "y": SMALL}, HUGE * SMALL, [0, NAN]),
        ("RealDiv", c64, {"x": HUGE, "y": 2 * HUGE}, 0.5, [0, NAN]),
        ("DivNoNan", c64, {"x": SMALL, "y": 2 * SMALL}, 0.5, [0, NAN]),
        ("Pow", c64, {"x": HUGE, "y": 0.5}, HUGE**0.5, [inf, NAN]),
        ("Pow", c64, {"x": 0.5, "y": 1e10}, 0, [1, NAN]),
        ("Xlogy", c64, {"x": 2, "y": HUGE}, 2 * cmath.log(HUGE), [inf, NAN]),
        ("Exp", c64, {"x": -HUGE}, 0, [1, NAN]),
        ("Acos", c64, {"x": 1}, 0, [0.01, 1j]),
        ("SquaredDifference", c64, {"x": 1024 + 1j, "y": 1024.25 + 1j}, 0.0625, [0.063, 0]),
        ("AddV2", c64, {"x": complex(inf, 1), "y": 2j}, complex(inf, 3), [complex(inf, nan), 0]),
        ("Neg", c64, {"x": complex(nan, 1)}, complex(nan, -1), [NAN]),
        ("TanhGrad", c64, {"y": SMALL, "dy": HUGE}, HUGE, [0, NAN]),
        ("SqrtGrad", f32, {"y": 1e-10, "dy": 2e-38}, 1e-28, [2e-28, nan]),
        ("SoftplusGrad", f32, {"gradients": inf, "features": -200}, inf, [1]),
        ("Elu", f64, {"features": -1e-12}, math.expm1(-1e-12), [math.exp(-1e-12) - 1]),
        ("Elu", bfloat16, {"features": -0.001}, -0.001, [0]),
        ("Selu", f32, {"features": -1e-9}, -1.7580993e-9, [0, -1.050701e-9]),
        ("EluGrad", f32, {"gradients": 1e-9, "outputs": -1e-3}, 0.999e-9, [0, 1e-9]),
        ("SeluGrad", f32, {"gradients": 1e-9, "outputs": -1e-3}, 1.7570993e-9, [0, 1.7580993e-9]),
        ("Igamma", f32, {"a": 4e6, "x": 4e6}, 0.5000665, [0, 1, 0.501]),
        ("Igamma", f32, {"a": 1e30, "x": 1e30}, 0.5, [0, 1, 0.61]),
        ("Igammac", f64, {"a": 1e300, "x": 1e300}, 0.5, [0, 1, 0.39]),
        ("Igammac", bfloat16, {"a": 2**16, "x": 2**16}, 0.5, [0, 1]),
        ("Betainc", f64, {"a": 1e9, "b": 1e9, "x": 0.5}, 0.5, [0, 1, 0.500001]),
    ],
)
def test_the_true_value_passes_and_lazy_ones_fail(op, dtype, operands, right, wrong):
    assert passes(op, dtype, operands, right)
    assert [result for result in wrong if passes(op, dtype, operands, result)] == []


@pytest.mark.parametrize("z", [HUGE, SMALL])
def test_real_results_of_extreme_complex_operands(z):
    for op, operands, right in (("ComplexAbs", {"x": z}, abs(z)), ("Angle", {"input": z}, cmath.phase(z))):
        assert [passes(op, c64, operands, result, f32) for result in (right, 0, inf)] == [True, False, False]
    close = [passes("ApproximateEqual", c64, {"x": z, "y": 0}, result, bool) for result in (True, False)]
    assert close == [z == SMALL, z == HUGE]


def exact_value(op, **operands):
    element = expect(op, {name: np.array([x], f64) for name, x in operands.items()}).outputs[0].elements[0]
    return mp.fdiv(*map(int, ideal(element).as_integer_ratio()))


@pytest.mark.parametrize("a", [2.0**20 + 1, 2.0**70])
@pytest.mark.parametrize("deviations", [-30, 0, 1e-4, 2])
def test_the_expansion_of_the_gamma_tails_agrees_with_quadrature(a, deviations):
    x = a + deviations * a**0.5
    with mp.workprec(120):
        for op, upper in (("Igamma", False), ("Igammac", True)):
            assert abs(exact_value(op, a=a, x=x) / gamma_tail(mpf(a), mpf(x), upper) - 1) < 2.0**-64


@pytest.mark.parametrize(("a", "b"), [(2.0**14 + 1, 2.0**40), (3 * 2.0**19, 2.0**19), (2.0**30, 2.0**15)])
@pytest.mark.parametrize("deviations", [-30, 0, 2])
def test_the_expansion_of_the_beta_tail_is_within_its_allowance(a, b, deviations):
    x = a / (a + b) + deviations * (a * b / (a + b) ** 3) ** 0.5
    with mp.workprec(120):
        true = beta_tail(mpf(a), mpf(b), mpf(x))
        assert abs(exact_value("Betainc", a=a, b=b, x=x) - true) < min(true, 1 - true) / (64 * min(a, b))


@pytest.mark.parametrize("op", ["MatrixTriangularSolve", "MatrixSolve"])
def test_a_solve_by_multiplying_with_the_inverse_is_inaccurate(op):
    matrix = np.tril(np.full((8, 8), -3.3)) + 4.4 * np.eye(8)
    matrix, x = matrix.astype(f32), np.linspace(0.3, 1.1, 8).reshape(8, 1)
    rhs = (matrix @ x).astype(f32)
    case, inverse = case_of(op, matrix=matrix, rhs=rhs), np.linalg.inv(matrix.astype(f64))
    assert verdict(case, (inverse @ rhs).astype(f32)) == "pass"
    assert verdict(case, (inverse.astype(f32).astype(f64) @ rhs).astype(f32)) == "inaccurate"
