"""The gradients of pooling compared with differences of the forward ops, and the rulings on ties and padding."""

import numpy as np
import pytest
from helpers import ideal_result, row, small_signatures
from support import case_of, f32, i32, verdict

PAIR = {"ksize": [1, 1, 2, 1], "strides": [1, 1, 1, 1], "padding": "VALID"}


@pytest.mark.parametrize("forward", ["AvgPool", "AvgPool3D", "MaxPool", "MaxPool3D"])
def test_gradients_of_pooling_are_its_differences(forward):
    """The cells lie so far apart that the step changes no maximum, so the difference is exact."""
    random = np.random.default_rng(0)
    for case in small_signatures(forward):
        ((name, array),) = case.tensors()
        x = 32 * random.permutation(array.size).reshape(array.shape).astype("f4")
        step = random.integers(-9, 10, x.shape).astype("f4")
        y, moved = (ideal_result(forward, {name: at}, case.attrs) for at in (x, x + step))
        dy = random.integers(-9, 10, y.shape).astype("f4")
        given = {"orig_input": x, "orig_output": y.astype("f4")}
        given = given if "Max" in forward else {"orig_input_shape": i32(*x.shape)}
        dx = ideal_result(forward + "Grad", given | {"grad": dy}, case.attrs)
        assert ((moved - y) * dy).sum() == pytest.approx((step * dx).sum(), abs=1e-6)


@pytest.mark.parametrize(
    ("result", "passes"),
    [
        *((right, True) for right in [(1, 2, 0, 4), (0, 3, 0, 4), (0, 1, 2, 4), (0.5, 1.5, 1, 4)]),
        ((1, 3, 2, 4), False),  # Doubled.
        ((0, 0, 0, 4), False),  # Lost.
        ((1, 2.001, 0, 4), False),
        ((3, 0, 0, 4), False),  # The first cell is not in the second window.
        ((1, 2, 4, 0), False),  # The last window has no tie.
    ],
)
def test_ties_neither_lose_nor_double_the_gradient(result, passes):
    case = case_of("MaxPoolGrad", PAIR, orig_input=row(5, 5, 5, 6), orig_output=row(5, 5, 6), grad=row(1, 2, 4))
    assert (verdict(case, row(*result)) == "pass") == passes


def test_neighbouring_values_are_no_tie():
    x = row(1, 1 + 2**-23)
    case = case_of("MaxPoolGrad", PAIR, orig_input=x, orig_output=x[:, :, 1:], grad=row(1))
    assert [verdict(case, row(*result)) for result in [(0, 1), (1, 0), (0.5, 0.5)]] == ["pass", *["wrong-value"] * 2]
    assert verdict(case.with_value("orig_output", row(7)), row(9, 9)) == "undefined"


def test_argmax_names_any_cell_that_ties():
    case = case_of("MaxPoolWithArgmax", PAIR | {"ksize": [1, 1, 3, 1]}, input=row(2, 1, 2))
    assert [verdict(case, row(2), np.full((1, 1, 1, 1), k)) == "pass" for k in range(3)] == [True, False, True]


def test_mean_may_divide_first_and_counts_no_padding():
    x = f32(1, 6, -7)
    case = case_of("AvgPool", PAIR | {"ksize": [1, 1, 3, 1], "padding": "SAME"}, value=row(*x))
    first, second, third = x * np.float32(1 / 3)
    assert first + second + third != 0
    assert verdict(case, row(3.5, first + second + third, -0.5)) == "pass"
    assert verdict(case, row(7 / 3, 0, -0.5)) == "wrong-value"
