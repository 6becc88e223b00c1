"""Quantization must give one level where its arithmetic is exact, and may give either neighbour where it is not."""

import numpy as np
import pytest
from helpers import passes
from support import case_of, f32


def requantized(values, start, end, **attrs):
    ends = {"input_min": np.array(start, np.float32), "input_max": np.array(end, np.float32)}
    return case_of("QuantizeAndDequantizeV4", {"range_given": True, **attrs}, input=f32(*values), **ends)


@pytest.mark.parametrize(("mode", "even"), [("HALF_TO_EVEN", True), ("HALF_UP", False)])
def test_exact_halves_follow_the_round_mode(mode, even):
    case = requantized((2.5, -7.5), -128, 127, round_mode=mode)
    assert passes(case, f32(2, -8), f32(3, -7), f32(3, -8)) == [even, not even, False]


def test_a_half_of_a_rounded_step_goes_to_either_level_and_not_between():
    case = requantized((0.25, 0.26), 0, 25.5, signed_input=False)
    results = f32(0.2, 0.3), f32(0.3, 0.3), f32(0.25, 0.3), f32(0.2, 0.2)
    assert passes(case, *results) == [True, True, False, False]


def test_fake_quantization_takes_exact_halves_up():
    case = case_of("FakeQuantWithMinMaxArgs", {"min": -2.5, "max": 252.5}, inputs=f32(-9, -1.5, 0.5))
    assert passes(case, f32(-3, -1, 1), f32(-2, -1, 1), f32(-3, -2, 1), f32(-3, -1, 0)) == [True, False, False, False]


def test_rounding_may_move_the_default_range_either_way():
    case, step = case_of("FakeQuantWithMinMaxArgs", inputs=f32(9)), 12 / 255
    assert passes(case, f32(127 * step), f32(128 * step), f32(6)) == [True, True, False]
