"""The rulings of the ops that rearrange tensors, on results just inside and just outside them."""

import numpy as np
import pytest
from support import case_of, f32, i32, nan, verdict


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


def test_an_unknown_size_beside_zero_is_undefined_only_without_elements():
    case = case_of("Reshape", tensor=f32(), shape=i32(0, -1))
    assert verdict(case, f32().reshape(0, 5)) == "undefined"
    assert verdict(case.with_value("tensor", f32(1)), f32().reshape(0, 1)) == "accepts-invalid"


def test_each_tensor_of_a_mixed_list_keeps_its_dtype():
    case = case_of("IdentityN", input=[f32(1), i32(2)])
    assert (verdict(case, f32(1), i32(2)), verdict(case, f32(1), f32(2))) == ("pass", "wrong-dtype")
