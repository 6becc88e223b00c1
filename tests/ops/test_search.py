"""The rulings on searches and histograms, tried on results just inside and just outside them."""

import numpy as np
from support import case_of, f32, i32, inf, nan, verdict

ZERO = np.array(0, np.int32)


def test_nan_ranks_at_either_end_and_nowhere_else():
    nth = case_of("NthElement", input=f32(3, nan, 1, 2), n=np.array(1, np.int32))
    assert [verdict(nth, np.float32(x)) for x in (1, 2, 3, nan)] == ["pass", "pass", "wrong-value", "wrong-value"]
    bound = case_of("LowerBound", sorted_inputs=f32(1, 2)[None], values=f32(nan)[None])
    assert [verdict(bound, i32(x)[None]) for x in (0, 1, 2)] == ["pass", "wrong-value", "pass"]


def test_only_the_target_need_be_finite():
    case = case_of(
        "InTopKV2", predictions=np.stack([f32(inf, 1), f32(1, -inf)]), targets=i32(0, 0), k=np.array(1, "i4")
    )
    assert verdict(case, [True, True]) == verdict(case, [False, True]) == "pass"
    assert verdict(case, [True, False]) == "wrong-value"


def test_a_negative_value_is_ignored_or_rejected():
    case = case_of("Bincount", arr=i32(-1, 1), size=np.array(2, np.int32), weights=i32())
    assert verdict(case, i32(0, 1)) == verdict(case, status="rejected") == "pass"
    assert verdict(case, i32(1, 1)) == verdict(case, i32(0, 2)) == "wrong-value"


def test_histogram_edges():
    def histogram(value, end):
        return case_of("HistogramFixedWidth", values=f32(value), value_range=f32(0, end), nbins=np.array(3, np.int32))

    counts = i32(1, 0, 0), i32(0, 1, 0), i32(0, 0, 0)
    assert [verdict(histogram(1 / 3, 1), out) for out in counts] == ["pass", "pass", "wrong-value"]
    for case in histogram(0.33334, 1), histogram(1, 3):
        assert [verdict(case, out) for out in counts] == ["wrong-value", "pass", "wrong-value"]


def test_list_difference():
    case = case_of("ListDiff", x=f32(nan, -0.0, 5, 5), y=f32(0, nan))
    assert verdict(case, f32(nan, 5, 5), i32(0, 2, 3)) == verdict(case, f32(5, 5), i32(2, 3)) == "pass"
    for out, idx in [((5,), (2,)), ((5, 5), (3, 2)), ((-0.0, 5, 5), (1, 2, 3)), ((5, 6), (2, 3))]:
        assert verdict(case, f32(*out), i32(*idx)) == "wrong-value"
