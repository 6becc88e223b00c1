"""Convolution and pooling: gradients against their forward ops, ties, and declared fast algorithms."""

import itertools
from fractions import Fraction

import numpy as np
import pytest
from fast_convolutions import fft_convolution, toom_cook, winograd_convolution
from support import BACKENDS, case_of, f32, i32, inf, nan, verdict

from opconform.cases import Selection, generate
from opconform.reference import expect
from opconform.reference.acceptable import ideal
from opconform.reference.bounds.fast_convolution import WINOGRAD_GAIN, WINOGRAD_POINTS
from opconform.spec import load

PAIR = {"ksize": [1, 1, 2, 1], "strides": [1, 1, 1, 1], "padding": "VALID"}
CONV = {"strides": [1, 1, 1, 1], "padding": "VALID"}


def row(*values):
    return f32(*values).reshape(1, 1, -1, 1)


def ideal_result(op, inputs, attrs):
    (output,) = expect(op, inputs, attrs).outputs
    return np.array([float(ideal(element)) for element in output.elements]).reshape(output.shape)


def small_signatures(op):
    groups = generate(load(op), Selection(cases=36))
    cases = [group.cases[0] for group in groups if group.call.well_formed and group.cases[0].size < 300]
    assert len(cases) > 8
    return cases


@pytest.mark.parametrize(
    ("forward", "for_input", "for_filter"),
    [
        ("Conv2D", "Conv2DBackpropInput", "Conv2DBackpropFilter"),
        ("Conv3D", "Conv3DBackpropInputV2", "Conv3DBackpropFilterV2"),
        ("DepthwiseConv2dNative", "DepthwiseConv2dNativeBackpropInput", "DepthwiseConv2dNativeBackpropFilter"),
    ],
)
def test_gradients_of_convolution_are_its_adjoints(forward, for_input, for_filter):
    random = np.random.default_rng(0)
    for case in small_signatures(forward):
        x, w = (random.integers(-9, 10, array.shape).astype("f4") for _, array in case.tensors())
        y = ideal_result(forward, {"input": x, "filter": w}, case.attrs)
        dy = random.integers(-9, 10, y.shape).astype("f4")
        dx = ideal_result(for_input, {"input_sizes": i32(*x.shape), "filter": w, "out_backprop": dy}, case.attrs)
        dw = ideal_result(for_filter, {"input": x, "filter_sizes": i32(*w.shape), "out_backprop": dy}, case.attrs)
        assert (y * dy).sum() == (x * dx).sum() == (w * dw).sum()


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


def test_winograd_gain_covers_every_tile():
    def gain(outputs, taps):
        back, forth, spread = (abs(matrix) for matrix in toom_cook(outputs, taps))
        return max(back @ (forth.max(1) * spread.sum(1)))

    assert (gain(2, 3), gain(4, 3)) == (4, Fraction(88, 3))
    tiles = [(m, r) for m, r in itertools.product(range(2, 8), repeat=2) if m + r - 1 <= WINOGRAD_POINTS]
    assert 0.9 * WINOGRAD_GAIN < max(itertools.starmap(gain, tiles)) < WINOGRAD_GAIN


@pytest.mark.parametrize(
    ("algorithm", "convolve", "caught"),
    [
        *(("winograd", lambda x, w, m=m: winograd_convolution(x, w, m), 0.1) for m in (2, 4, 6)),
        ("fft", fft_convolution, 1e-3),
    ],
)
def test_fast_algorithms_pass_only_if_declared(algorithm, convolve, caught):
    random = np.random.default_rng(0)
    x, w = random.uniform(1, 2, (1, 6, 6, 2)).astype("f4"), random.uniform(1, 2, (3, 3, 2, 1)).astype("f4")

    def admits(x, error=0.0, **declared):
        expectation = expect("Conv2D", {"input": x, "filter": w}, CONV, **declared)
        assert not expectation.judges_nothing
        return expectation.admits([convolve(x, w) * np.float32(1 + error)])

    assert [admits(x, error, algorithms=[algorithm]) for error in (0, caught)] == [True, False]
    x[0, 2, 2], w[1, 1] = 1e9, 0  # One sum has no large term, but its transforms do.
    assert admits(x, algorithms=[algorithm])
    assert not admits(x)


def test_winograd_spreads_infinity_over_its_tile_alone():
    inputs = {"input": row(inf, *[1] * 15), "filter": f32(1, 1, 1).reshape(1, 3, 1, 1)}
    expectation = expect("Conv2D", inputs, CONV, algorithms=["winograd"])
    assert [expectation.admits([row(*[nan] * k, *[3] * (14 - k))]) for k in (6, 14)] == [True, False]


def test_algorithms_are_declared_in_the_configuration(cli):
    backends = {
        name: {"adapter": f"{BACKENDS}/fast_convolutions.py:{kind}", "algorithms": declared}
        for name, kind, declared in [
            ("tiles", "Winograd", ["Winograd"]),
            ("fft", "FFT", ["fft"]),
            ("silent", "FFT", []),
        ]
    }
    (cli.folder / "opconform.yaml").write_text(f"format: 1\nbackends: {backends}\n")
    x = np.arange(36, dtype="f4").reshape(1, 6, 6, 1) % 7
    tensors = {"input": x, "filter": x[0, :3, :3, :, None]}
    inputs = {k: {"dtype": "float32", "shape": list(a.shape), "values": a.ravel().tolist()} for k, a in tensors.items()}
    (cli.folder / "case.yaml").write_text(str({"op": "Conv2D", "attrs": CONV, "inputs": inputs}))
    cli("check", "case.yaml", *(f"--backend={name}" for name in backends), status=1)
    assert {checked["backend"]: checked["verdict"] for checked in cli.results()["checked"]} == {
        name: "inaccurate" if name == "silent" else "pass" for name in backends
    }
