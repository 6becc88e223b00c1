"""Ruling 15: which elements count as judged, and that a case without one is no pass."""

import numpy as np
import pytest
from ml_dtypes import bfloat16
from support import case_of, f32, inf, nan, verdict

from opconform.reference import ANY, expect
from opconform.reference.acceptable import ZERO, Disc, Interval, OneOf, Parts, within
from opconform.reference.engine.significance import any_judged, count_judged
from opconform.spec import DTYPES


@pytest.mark.parametrize(
    ("dtype", "elements", "judged"),
    [
        ("float32", [within(8, 1.9)], 1),
        ("float32", [within(8, 2)], 0),
        ("float32", [within(8, 1), within(0, 1), within(0, 3), ANY], 2),
        ("float32", [within(8, 9), within(0, 0.01)], 0),
        ("float32", [ZERO, -0.0, inf, nan, within(8, 9)], 4),
        ("float32", [*[ANY] * 20, within(8, 1)], 1),
        ("float16", [OneOf((within(3e-5, 1e-8), ZERO)), OneOf((within(1e-6, 1e-8), ZERO))], 0),
        ("float16", [OneOf((within(6e4, 10), inf, nan))], 1),
        ("float16", [Interval(1e6, 65504, inf)], 1),
        ("float16", [Interval(1, 0.5, inf)], 0),
        ("float64", [within(1e308, 1e300)] * 3, 3),
        ("complex64", [Disc(3, 4, 1), Disc(3, 4, 2)], 1),
        ("complex64", [Parts(within(3, 0.6), within(4, 0.8)), Parts(3.0, within(4, 2))], 1),
        ("complex64", [OneOf((Disc(0, 3, 0.1), Disc(0, -3, 0.1)))], 1),
        ("int32", [OneOf((2, 0)), ANY], 1),
        ("bool", [OneOf((True, False))], 0),
        ("bool", [OneOf((True, True)), False], 2),
    ],
)
def test_an_element_counts_if_it_is_exact_or_its_bound_is_under_a_quarter(dtype, elements, judged):
    assert count_judged(elements, DTYPES[dtype]) == judged
    assert any_judged(elements, DTYPES[dtype]) == bool(judged)


def test_a_vacuous_bound_is_enforced_and_judges_nothing():
    random = np.random.default_rng(15)
    inputs = {"a": random.standard_normal((2, 256)).astype(bfloat16), "b": np.ones((256, 2), bfloat16)}
    tight, loose = (expect("MatMul", inputs, accumulate=declared) for declared in (None, "storage"))
    assert (tight.judges_nothing, tight.judged_elements) == (False, 4)
    assert (loose.judges_nothing, loose.judged_elements) == (True, 0)
    assert [loose.admits([np.full((2, 2), x, bfloat16)]) for x in (0, 1e4)] == [True, False]


def test_probabilities_that_may_all_be_flushed_are_no_pass():
    case = case_of("Softmax", logits=np.zeros(32000, "f2"))
    assert [verdict(case, np.full(32000, x, "f2")) for x in (0, 1 / 32000, 1)] == ["undefined"] * 2 + ["wrong-value"]


def test_an_empty_output_passes_with_no_element():
    expectation = expect("Neg", {"x": f32()})
    assert (expectation.judges_nothing, expectation.judged_elements) == (False, 0)


def test_a_property_counts_the_elements_of_its_outputs():
    assert expect("Cholesky", {"input": np.eye(3, dtype="f4")}).judged_elements == 9
