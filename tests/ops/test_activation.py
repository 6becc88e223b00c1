"""The bounds and rulings of the elementwise activations, and each gradient op against its forward op."""

import math

import numpy as np
import pytest
from helpers import conforming
from scipy import integrate, stats
from support import case_of, f32, inf, nan, verdict

from opconform.cases import Selection, generate
from opconform.reference import expect
from opconform.reference.acceptable import ideal
from opconform.spec import load


def f64(*values):
    return np.array(values, np.float64)


def defined(op, *operands, **attrs):
    """Returns the reference's ideal result."""
    (output,) = expect(op, dict(zip(load(op).inputs, operands)), attrs).outputs
    return np.array([ideal(element) for element in output.elements], operands[0].dtype)


def unary(op, x, **attrs):
    return case_of(op, attrs, features=x)


def gradient(op, g, x, **attrs):
    names = ("dy", "y") if "y" in load(op).inputs else load(op).inputs
    return case_of(op, attrs, **dict(zip(names, (g, x))))


# A case, results that pass, and results that do not.
EXAMPLES = {
    "rectified NaN": (unary("Relu6", f32(nan)), [nan], [0, 6]),
    "rectified negative": (unary("Relu", f32(-3)), [0], [-0.0, nan]),
    "alpha as float32": (unary("LeakyRelu", f64(-1)), [-0.2, -float(np.float32(0.2))], [-0.200000001]),
    "alpha above 1": (unary("LeakyRelu", f32(-2), alpha=3), [-2, -6], [0]),
    "sign of a subnormal": (unary("LeakyRelu", f32(-1e-40), alpha=0.5), [-1e-40, -5e-41, 0], [1e-40]),
    "cancelling unit": (unary("Elu", f32(-1e-9)), [-1e-9], [0, -1e-6]),
    "constant of float32": (unary("Selu", f64(1)), [1.0507009873554805], [float(np.float32(1.050701))]),
    "large softplus": (unary("Softplus", f32(100)), [100], [inf]),
    "small softplus": (unary("Softplus", f32(-20)), [math.exp(-20)], [0]),
    "early shortcut": (unary("Softplus", f32(10)), [10.0000454], [10]),
    "huge softsign": (unary("Softsign", f32(3e38)), [1], [0, nan]),
    "infinite softsign": (unary("Softsign", f32(-inf)), [-1, nan], [1, 0]),
    "corner at 0": (gradient("ReluGrad", f32(4), f32(0)), [0, -0.0], [4, 2]),
    "corner at 6": (gradient("Relu6Grad", f32(4), f32(6)), [0], [4]),
    "leaky corner": (gradient("LeakyReluGrad", f32(4), f32(0), alpha=0.5), [2], [4]),
    "either side": (gradient("SeluGrad", f32(1), f32(0)), [1.050701, 1.7580993], [1, 0]),
    "masked infinity": (gradient("ReluGrad", f32(inf), f32(-1)), [0, nan], [inf]),
    "saturated": (gradient("SoftplusGrad", f32(2), f32(100)), [2], [nan]),
    "far tail": (gradient("SoftplusGrad", f32(1), f32(-60)), [math.exp(-60)], [0]),
    "rounded square": (gradient("TanhGrad", f32(1), f32(1 - 2**-13)), [2**-12, 2**-12 - 2**-26], [2**-12 + 2**-22]),
    "small sigmoid": (gradient("SigmoidGrad", f32(1), f32(1e-20)), [1e-20], [0, 1.00001e-20]),
    "zero at a pole": (gradient("SqrtGrad", f32(0), f32(0)), [0, nan], [inf]),
    "pole": (gradient("SqrtGrad", f32(-1), f32(0)), [-inf], [0, nan, inf]),
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_bound(name):
    case, right, wrong = EXAMPLES[name]
    dtype = next(iter(case.inputs.values())).dtype
    assert {verdict(case, np.array([result], dtype)) for result in right} == {conforming(case)}
    assert {verdict(case, np.array([result], dtype)) for result in wrong} <= {"wrong-value", "inaccurate"}


def derivative(op, x):
    return (defined(op, x + 1e-6) - defined(op, x - 1e-6)) / 2e-6


@pytest.mark.parametrize("op", ["Relu", "Relu6", "LeakyRelu", "Elu", "Selu", "Softplus", "Softsign"])
def test_gradient_of_an_activation_is_its_derivative(op):
    x, g = f64(-7, -1.5, -0.25, 0.125, 2, 5.5, 6.5), f64(3, -2, 5, 0.5, -1, 7, 2)
    operand = defined(op, x) if "outputs" in load(f"{op}Grad").inputs else x
    np.testing.assert_allclose(defined(f"{op}Grad", g, operand), g * derivative(op, x), rtol=1e-6)


@pytest.mark.parametrize(
    "x", [f64(0.25, 1.5, 3), np.array([0.25 + 1j, 1.5 - 0.5j, -2 + 0.75j])], ids=["real", "complex"]
)
@pytest.mark.parametrize("op", ["Sigmoid", "Tanh", "Sqrt", "Rsqrt", "Reciprocal"])
def test_gradient_of_a_function_is_its_conjugate_derivative(op, x):
    y, dy = defined(op, x), x[::-1] - 2
    operand = y.conj() if op in ("Sigmoid", "Tanh") else y  # As TensorFlow's gradient functions call them.
    np.testing.assert_allclose(defined(f"{op}Grad", operand, dy), dy * derivative(op, x).conj(), rtol=1e-6)


def test_selu_keeps_the_mean_and_variance_of_a_standard_normal():
    def moment(power):
        def weighted(x):
            return defined("Selu", x) ** power * stats.norm.pdf(x)

        return sum(integrate.fixed_quad(weighted, *half, n=80)[0] for half in ((-12, 0), (0, 12)))

    assert (moment(1), moment(2)) == pytest.approx((0, 1), abs=1e-12)


def test_quick_reaches_the_corner_at_6_and_its_neighbours():
    operands = [case.inputs["features"] for group in generate(load("Relu6Grad"), Selection()) for case in group.cases]
    for dtype in load("Relu6Grad").types["T"]:
        bits = f"u{dtype.bits // 8}"
        six = int(np.array(6, dtype.numpy).view(bits))
        drawn = {word for x in operands if x.dtype == dtype.numpy for word in x.ravel().view(bits).tolist()}
        assert {six - 1, six, six + 1} <= drawn, dtype


def test_log_softmax_may_not_pass_through_the_probabilities():
    case = case_of("LogSoftmax", logits=f32(300, 100, -inf))
    assert verdict(case, f32(0, -200, -inf)) == "pass"
    assert verdict(case, f32(0, -inf, -inf)) == verdict(case, f32(0, -200, nan)) == "wrong-value"
