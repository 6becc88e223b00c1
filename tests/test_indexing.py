"""The rulings on scatters, masks, bit casts and evenly spaced values, on results just inside and just outside them."""

import numpy as np
import pytest
from support import case_of, f32, i32, inf, nan, verdict

from opconform.cases import Selection, generate
from opconform.reference import expect
from opconform.spec import load

TINY = 1e-40


def scalars(dtype, **values):
    return {name: np.array(value, dtype) for name, value in values.items()}


def float_range(start, limit, delta):
    return case_of("Range", **scalars("float32", start=start, limit=limit, delta=delta))


def spaced(start, stop, num):
    return case_of("LinSpace", **scalars("float32", start=start, stop=stop), num=np.array(num, np.int32))


def scatter(op, tensor, rows, updates, policy=""):
    return case_of(op, {"bad_indices_policy": policy}, tensor=tensor, indices=rows[:, None], updates=updates)


def passes(case, *results):
    return [verdict(case, result) == "pass" for result in results]


def test_an_ignored_index_does_not_wrap_or_clamp():
    case = scatter("TensorScatterAdd", f32(1, 2), i32(-1, 2, 0), f32(10, 20, 30), "IGNORE")
    assert passes(case, f32(31, 2), f32(31, 12), f32(31, 22)) == [True, False, False]


@pytest.mark.parametrize(("policy", "trait"), [("", "cpu-kernels"), ("ERROR", "validates")])
def test_the_policy_says_who_must_give_an_error(policy, trait):
    case = scatter("TensorScatterAdd", f32(1, 2), i32(2), f32(10), policy)
    assert expect(case.op, case.inputs, case.attrs).broken.error_with == trait


def test_a_scatter_copies_what_it_does_not_update():
    case = scatter("TensorScatterAdd", f32(-0.0, TINY, 1), i32(2, 2), f32(1, 1))
    assert passes(case, f32(-0.0, TINY, 3), f32(0, TINY, 3), f32(-0.0, 0, 3)) == [True, False, False]


def test_either_of_two_updates_may_stay():
    case = scatter("TensorScatterUpdate", f32(1), i32(0, 0), f32(2, 3))
    assert passes(case, f32(2), f32(3), f32(1), f32(5)) == [True, True, False, False]


def test_the_later_slice_is_stitched_and_gaps_are_free():
    case = case_of("DynamicStitch", indices=[i32(1), i32(1)], data=[f32(2), f32(3)])
    assert passes(case, f32(nan, 3), f32(0, 2), f32(3)) == [True, False, False]


def test_where_may_leave_out_subnormals_alone():
    case = case_of("Where", condition=f32(-0.0, TINY, nan))
    results = [np.array(rows, np.int64)[:, None] for rows in ([1, 2], [2], [1], [2, 1], [0, 2], [1, 1, 2])]
    assert passes(case, *results) == [True, True, False, False, False, False]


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


@pytest.mark.parametrize(("op", "name"), [("DynamicStitch", "indices"), ("ScatterNd", "shape"), ("OneHot", "depth")])
def test_invalid_cases_ask_for_little_memory(op, name):
    invalid = [group.cases[0] for group in generate(load(op), Selection()) if group.call.broken]
    sizes = [array.max(initial=0) for case in invalid for given, array in case.tensors() if given == name]
    assert 0 < max(sizes) < 10**6
