"""The bounds and rulings of the image ops, tried on results just inside and just outside them."""

import numpy as np
import pytest
from helpers import passes, row
from support import case_of, f32, i32, inf, nan


def resized(op, pixels, width, **attrs):
    return case_of(op, attrs, images=row(*pixels), size=i32(1, width))


def suppressed(boxes, scores, overlap, score=-inf, most=9):
    limits = {"iou_threshold": np.array(overlap, np.float32), "score_threshold": np.array(score, np.float32)}
    size = np.array(most, np.int32)
    return case_of("NonMaxSuppressionV3", boxes=f32(*boxes), scores=f32(*scores), max_output_size=size, **limits)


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
