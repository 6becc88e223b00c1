"""The rulings of the array ops, tried on results just inside and just outside them."""

import numpy as np
import pytest
from helpers import passes
from support import case_of, f32, i32, inf, nan, verdict


def c64(*values):
    return np.array(values, np.complex64)


@pytest.mark.parametrize(
    ("r0", "r1", "wanted"),
    [
        (i32(2), i32(0, 3), "pass"),
        (i32(2, 1), i32(3, 1, 0), "pass"),
        (i32(1), i32(0, 3), "wrong-value"),
        (i32(2), i32(3), "wrong-value"),
        (i32(0, 2), i32(0, 3), "wrong-value"),
        (i32(2, 2), i32(0, 3), "wrong-value"),
        (i32(2, 4), i32(0, 3), "wrong-value"),
    ],
)
def test_only_a_dimension_of_size_one_is_optional_in_a_gradient(r0, r1, wanted):
    assert verdict(case_of("BroadcastGradientArgs", s0=i32(2, 1, 1, 3), s1=i32(1, 0, 1)), r0, r1) == wanted


def test_conjugation_negates_a_zero_and_flushes_no_real_type():
    case = case_of("ConjugateTranspose", x=c64(1, 1e-40j), perm=i32(0))
    assert verdict(case, c64(complex(1, -0.0), 0)) == "pass"
    assert verdict(case, c64(1, 0)) == "wrong-value"
    assert verdict(case.with_value("x", f32(1e-40)), f32(0)) == "wrong-value"


def test_zeros_like_is_no_product_with_zero():
    case = case_of("ZerosLike", x=f32(-1, nan))
    assert [verdict(case, y) for y in (f32(0, 0), f32(-0.0, 0), f32(0, nan))] == ["pass", "wrong-value", "wrong-value"]


def test_an_update_may_broadcast_its_value_or_refuse_to():
    case = case_of(
        "TensorStridedSliceUpdate", input=f32(1, 2, 3), begin=i32(1), end=i32(3), strides=i32(1), value=f32(9)
    )
    assert (verdict(case, status="rejected"), verdict(case, f32(1, 9, 9))) == ("pass", "pass")
    assert verdict(case, f32(1, 9, 3)) == "wrong-value"
    assert verdict(case.with_value("value", f32(9, 9, 9)), f32(1, 9, 9)) == "accepts-invalid"


def test_an_unknown_size_that_nothing_decides_is_undefined_only_without_elements():
    case = case_of("Reshape", tensor=f32().reshape(0, 0), shape=i32(0, -1))
    assert verdict(case, f32().reshape(0, 5)) == "undefined"
    assert verdict(case.with_value("tensor", f32(1)), f32().reshape(0, 1)) == "accepts-invalid"


def test_each_tensor_of_a_mixed_list_keeps_its_dtype():
    case = case_of("IdentityN", input=[f32(1), i32(2)])
    assert (verdict(case, f32(1), i32(2)), verdict(case, f32(1), f32(2))) == ("pass", "wrong-dtype")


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


TINY = 1e-40


def scalars(dtype, **values):
    return {name: np.array(value, dtype) for name, value in values.items()}


def float_range(start, limit, delta):
    return case_of("Range", **scalars("float32", start=start, limit=limit, delta=delta))


def spaced(start, stop, num):
    return case_of("LinSpace", **scalars("float32", start=start, stop=stop), num=np.array(num, np.int32))


def test_bitcast_is_little_endian_and_keeps_subnormals():
    case = case_of("Bitcast", {"type": "float32"}, input=np.array([[1, 0], [0, 0x3F80]], np.uint16))
    assert passes(case, f32(2.0**-149, 1), f32(0, 1)) == [True, False]


def test_an_exact_range_has_one_length_and_exact_values():
    results = f32(1, 4, 7), f32(1, 4, 7, 10), f32(1, 4, 7.0000005)
    assert passes(float_range(1, 10, 3), *results) == [True, False, False]


def test_rounding_may_decide_the_last_element_of_a_range():
    results = f32(0, 0.1, 0.2), f32(0, 0.1, 0.2, 0.3), f32(0, 0.1), f32(0, 0.1, 0.2000001)
    assert passes(float_range(0, 0.3, 0.1), *results) == [True, True, False, False]
    assert passes(float_range(0, 0.25, 0.1), *results[:2]) == [True, False]


def test_a_range_may_be_stepped_or_multiplied():
    step = np.float32(0.1)
    stepped = np.add.accumulate(f32(0.7, *[step] * 999))
    multiplied = np.float32(0.7) + step * np.arange(1000, dtype=np.float32)
    assert passes(float_range(0.7, 100.65, step), stepped, multiplied, multiplied + step) == [True, True, False]


def test_linspace_has_exact_ends():
    results = f32(1, 2, 3), f32(1, 2.000001, 3), f32(1, 2.00001, 3), f32(1, 2, 3.0000002), f32(1.0000001, 2, 3)
    assert passes(spaced(1, 3, 3), *results) == [True, True, False, False, False]
    assert passes(spaced(-3e38, 3e38, 3), f32(nan, inf, 3e38), f32(-3e38, 0, inf)) == [True, False]
