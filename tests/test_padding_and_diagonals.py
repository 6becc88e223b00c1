"""The rulings that are particular to padding and to diagonals."""

import numpy as np
import pytest
from support import case_of, f32, i32, inf, nan, verdict


def scalar(value, dtype=np.int32):
    return np.array(value, dtype)


def matrix_diag(diagonal, k, rows=-1, columns=-1):
    sizes = {"num_rows": scalar(rows), "num_cols": scalar(columns)}
    return case_of("MatrixDiagV3", diagonal=diagonal, k=scalar(k), padding_value=scalar(9, np.float32), **sizes)


@pytest.mark.parametrize(("outside", "expected"), [(0.0, "pass"), (-0.0, "wrong-value"), (nan, "wrong-value")])
def test_band_part_is_no_product(outside, expected):
    case = case_of("MatrixBandPart", input=f32([1, -inf]), num_lower=scalar(5), num_upper=scalar(0))
    assert verdict(case, f32([1, outside])) == expected
    assert verdict(case, status="rejected") == "rejects-valid"


def test_mirror_limit_depends_on_the_mode():
    def mirrored(mode):
        return case_of("MirrorPad", {"mode": mode}, input=f32(1, 2), paddings=i32([2, 0]))

    assert verdict(mirrored("SYMMETRIC"), f32(2, 1, 1, 2)) == "pass"
    assert verdict(mirrored("REFLECT"), f32(1, 2, 1, 2)) == "accepts-invalid"


def test_fold_counts_both_images_of_an_element():
    case = case_of("MirrorPadGrad", {"mode": "SYMMETRIC"}, input=f32(1, 2, 4), paddings=i32([1, 1]))
    assert [verdict(case, f32(total)) for total in (7, 6, 3)] == ["pass", "wrong-value", "wrong-value"]


def test_one_given_size_leaves_the_other_smallest():
    case = matrix_diag(f32(1), 0, columns=2)
    assert (verdict(case, f32([1, 9])), verdict(case, f32([1, 9], [9, 9]))) == ("pass", "wrong-shape")


def test_diagonal_must_span_the_matrix():
    assert verdict(matrix_diag(f32(1), 0, 2, 2), f32([1, 9], [9, 9])) == "accepts-invalid"


def test_band_beyond_the_matrix():
    written = matrix_diag(f32([1], [2]), (0, 1))
    assert (verdict(written, status="rejected"), verdict(written, f32([2]))) == ("pass", "pass")
    assert verdict(written, f32([1])) == "wrong-value"
    read = case_of("MatrixDiagPartV3", input=f32([2]), k=i32(0, 1), padding_value=scalar(9, np.float32))
    assert verdict(read, f32([9], [2])) == "accepts-invalid"
