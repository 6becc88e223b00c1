"""The rulings on comparisons, tried on results just inside and just outside them."""

import numpy as np
import pytest
from helpers import conforming
from support import case_of, f32, i32, verdict

YES, NO = np.array([True]), np.array([False])


def close(x, y, tolerance):
    return case_of("ApproximateEqual", {"tolerance": tolerance}, x=x, y=y)


# A case, results that pass, and results that do not.
EXAMPLES = {
    "flushed comparison": (case_of("Less", x=f32(0), y=f32(1e-40)), [YES, NO], []),
    "smallest normal": (case_of("Less", x=f32(0), y=f32(2.0**-126)), [YES], [NO]),
    "unpaired": (
        case_of("NotEqual", {"incompatible_shape_error": False}, x=i32(1, 1), y=i32(1, 1, 1)),
        [np.array(True)],
        [np.array(False), YES],
    ),
    "strict tolerance": (close(f32(1), f32(1.5), 0.5), [NO], [YES]),
    "rounded distance": (close(f32(1), f32(1e-10), 1.0), [YES, NO], []),
    "exact distance": (close(f32(1), f32(1e-30), 1.0), [YES, NO], []),
    "fractional tolerance": (close(i32(3), i32(3), 0.5), [YES], [NO]),
    "wrapped distance": (close(np.uint8([1]), np.uint8([2]), 2.0), [YES, NO], []),
    "complex distance": (close(np.complex64([3 + 4j]), np.complex64([0]), 4.999), [NO], [YES]),
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_ruling(name):
    case, right, wrong = EXAMPLES[name]
    assert [verdict(case, result) for result in right] == [conforming(case)] * len(right)
    assert {verdict(case, result) for result in wrong} <= {"wrong-value", "inaccurate", "wrong-shape"}
