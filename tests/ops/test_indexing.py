"""The rulings on scatters and masks, tried on results just inside and just outside them."""

import numpy as np
import pytest
from helpers import passes
from support import case_of, f32, i32, nan

from opconform.cases import Selection, generate
from opconform.reference import expect
from opconform.spec import load

TINY = 1e-40


def scatter(op, tensor, rows, updates, policy=""):
    return case_of(op, {"bad_indices_policy": policy}, tensor=tensor, indices=rows[:, None], updates=updates)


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


@pytest.mark.parametrize(("op", "name"), [("DynamicStitch", "indices"), ("ScatterNd", "shape"), ("OneHot", "depth")])
def test_invalid_cases_ask_for_little_memory(op, name):
    invalid = [group.cases[0] for group in generate(load(op), Selection()) if group.call.broken]
    sizes = [array.max(initial=0) for case in invalid for given, array in case.tensors() if given == name]
    assert 0 < max(sizes) < 10**6
