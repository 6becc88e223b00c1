"""The gradients of convolution compared with the forward ops, and the bounds of declared fast algorithms."""

import itertools
from fractions import Fraction

import numpy as np
import pytest
from fast_convolutions import fft_convolution, toom_cook, winograd_convolution
from helpers import ideal_result, row, small_signatures
from support import BACKENDS, f32, i32, inf, nan

from opconform.reference import expect
from opconform.reference.bounds.fast_convolution import WINOGRAD_GAIN, WINOGRAD_POINTS, WINOGRAD_ROUNDINGS

CONV = {"strides": [1, 1, 1, 1], "padding": "VALID"}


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


def test_winograd_gain_covers_every_tile():
    def gain(outputs, taps):
        back, forth, spread = (abs(matrix) for matrix in toom_cook(outputs, taps))
        return (back @ (forth * spread.sum(1)[:, None])).max()

    assert (gain(2, 3), gain(4, 3)) == (4, Fraction(88, 3))
    tiles = [(m, r) for m, r in itertools.product(range(2, 8), repeat=2) if m + r - 1 <= WINOGRAD_POINTS]
    assert 0.9 * WINOGRAD_GAIN < max(itertools.starmap(gain, tiles)) < WINOGRAD_GAIN
    for back, forth, spread in itertools.starmap(toom_cook, tiles):
        terms = [(matrix != 0).sum(1).max() for matrix in (back, forth, spread)]
        # Aᵀ holds powers of two, so only its additions round. The entries of G are rounded too.
        assert (terms[0] - 1) + (terms[1] + 1) + terms[2] <= WINOGRAD_ROUNDINGS


@pytest.mark.parametrize(
    ("algorithm", "convolve", "caught"),
    [
        *(("winograd", lambda x, w, m=m: winograd_convolution(x, w, m), 0.007) for m in (2, 4, 6)),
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
