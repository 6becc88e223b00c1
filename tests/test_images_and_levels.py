"""Ops with steps in them: one side is demanded where the arithmetic is exact, and either passes where it is not."""

import numpy as np
import pytest
from support import case_of, f32, i32, inf, nan, verdict


def passes(case, *results):
    return [verdict(case, result) == "pass" for result in results]


def row(*values):
    return f32(*values).reshape(1, 1, -1, 1)


def resized(op, pixels, width, **attrs):
    return case_of(op, attrs, images=row(*pixels), size=i32(1, width))


def suppressed(boxes, scores, overlap, score=-inf, most=9):
    limits = {"iou_threshold": np.array(overlap, np.float32), "score_threshold": np.array(score, np.float32)}
    size = np.array(most, np.int32)
    return case_of("NonMaxSuppressionV3", boxes=f32(*boxes), scores=f32(*scores), max_output_size=size, **limits)


def requantized(values, start, end, **attrs):
    ends = {"input_min": np.array(start, np.float32), "input_max": np.array(end, np.float32)}
    return case_of("QuantizeAndDequantizeV4", {"range_given": True, **attrs}, input=f32(*values), **ends)


def test_an_exact_coordinate_on_a_border_takes_the_later_pixel():
    case = resized("ResizeNearestNeighbor", (1, 2, 3), 5, align_corners=True)
    assert passes(case, row(1, 2, 2, 3, 3), row(1, 1, 2, 3, 3), row(1, 2, 2, 2, 3)) == [True, False, False]


def test_a_rounded_coordinate_may_fall_short_of_a_border_and_no_further():
    case = resized("ResizeNearestNeighbor", (1, 2), 6)
    results = row(1, 1, 1, 2, 2, 2), row(1, 1, 1, 1, 2, 2), row(1, 1, 2, 2, 2, 2), row(1, 1, 1, 1, 1, 2)
    assert passes(case, *results) == [True, True, False, False]


def test_bilinear_admits_float32_coordinates_and_no_coarser_weights():
    pixels = np.arange(1000, dtype=np.float32) % 2
    case = resized("ResizeBilinear", pixels, 701)
    at = np.arange(701, dtype=np.float32) * (np.float32(1000) / np.float32(701))
    results = (row(*np.interp(x, range(1000), pixels)) for x in (at, np.round(at * 256) / 256))
    assert passes(case, *results) == [True, False]


def test_bilinear_keeps_a_nan_that_has_weight():
    case = resized("ResizeBilinear", (1, nan), 4)
    results = row(1, nan, nan, nan), row(nan, nan, nan, nan), row(1, 1, nan, nan), row(inf, nan, nan, nan)
    assert passes(case, *results) == [True, True, False, False]


def test_bilinear_may_overflow_in_the_difference_of_two_pixels():
    case = resized("ResizeBilinear", (3e38, -6e37), 1, half_pixel_centers=True)
    assert passes(case, row(1.2e38), row(-inf), row(0)) == [True, True, False]
    assert passes(resized("ResizeBilinear", (3e38, 2.9e38), 1, half_pixel_centers=True), row(-inf)) == [False]


def test_hue_wraps_only_where_rounding_can_take_it_round():
    assert passes(case_of("RGBToHSV", images=f32(1, 0, 1e-8)), f32(1, 1, 1), f32(0, 1, 1)) == [True, True]
    assert passes(case_of("RGBToHSV", images=f32(1, 0, 0)), f32(0, 1, 1), f32(1, 1, 1)) == [True, False]
    assert passes(case_of("RGBToHSV", images=f32(1, 0, 0.06)), f32(0.99, 1, 1), f32(-0.01, 1, 1)) == [True, False]


def test_a_colour_out_of_range_frees_its_own_pixel_alone():
    case = case_of("HSVToRGB", images=f32([2, 1, 1], [1, 1, 1]))
    assert passes(case, f32([nan, 7, 7], [1, 0, 0]), f32([1, 0, 0], [0, 0, 0])) == [True, False]


@pytest.mark.parametrize(("width", "limit", "either"), [(2, 0.5, False), (3, 1 / 3, True)])
def test_an_overlap_at_the_threshold_is_kept_if_it_is_exact(width, limit, either):
    case = suppressed([(0, 0, 1, width), (1, 1, 0, 0)], (2, 1), limit)
    assert passes(case, i32(0, 1), i32(0)) == [True, either]


def test_suppression_is_greedy_and_in_order():
    boxes, scores = [(0, 0, 1, 4), (0, 1, 1, 5), (0, 2, 1, 6)], (3, 2, 1)
    results = i32(0, 2), i32(0), i32(2, 0), i32(1), i32(0, 1, 2), i32(0, 2, 2), i32(0, 3)
    assert passes(suppressed(boxes, scores, 0.5), *results) == [True] + [False] * 6
    assert passes(suppressed(boxes, scores, 0.5, score=1), *results[:2]) == [True, False]
    assert passes(suppressed(boxes, scores, 0.5, score=1.5), *results[:2]) == [False, True]
    assert passes(suppressed(boxes, scores, 0.5, most=1), *results[:2]) == [False, True]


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
