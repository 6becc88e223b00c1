"""Each ruling, on results that lie just inside and just outside it."""

import subprocess
import sys

import mpmath
import numpy as np
import pytest
from ml_dtypes import bfloat16
from support import case_of, f32, i32, inf, nan, verdict

from opconform.reference.rounding import nearest
from opconform.spec import DTYPES

ZERO = np.array(0, np.int32)
TINY = 1e-40
MAX = float(np.finfo(np.float32).max)


def c64(*values):
    return np.array(values, np.complex64)


def off(x, ulps):
    return (x.view(f"i{x.itemsize}") + ulps).view(x.dtype)


def total(values):
    return case_of("Sum", {"keep_dims": True}, input=values, axis=ZERO)


def dot(left, right):
    return case_of("MatMul", a=left[None], b=right[:, None])


def cast(x, to, truncate=False):
    return case_of("Cast", {"DstT": to, "Truncate": truncate}, x=x)


def top(values, k, in_order=True):
    return case_of("TopKV2", {"sorted": in_order}, input=values, k=np.array(k, np.int32))


def test_structure():
    bad = case_of("ConcatV2", values=[f32(1), f32(2)], axis=np.array(1, np.int32))
    assert (verdict(bad, status="rejected"), verdict(bad, f32(1, 2))) == ("pass", "accepts-invalid")
    boxed = bad.with_value("axis", i32(0))
    assert (verdict(boxed, status="rejected"), verdict(boxed, f32(1, 2))) == ("pass", "pass")
    assert verdict(boxed, f32(2, 1)) == "wrong-value"
    valid = bad.with_value("axis", ZERO)
    assert verdict(valid, status="rejected") == "rejects-valid"
    assert (verdict(valid, f32(1)), verdict(valid), verdict(valid, i32(1, 2))) == ("wrong-shape",) * 2 + (
        "wrong-dtype",
    )


def test_undefined_data():
    partly = case_of("FloorMod", x=i32(7, 7), y=i32(0, 4))
    assert verdict(partly, status="rejected") == verdict(partly, i32(99, 3)) == "undefined"
    assert (verdict(partly, i32(99, 2)), verdict(partly, status="crash")) == ("wrong-value", "crash")
    gather = case_of("GatherV2", params=f32(1), indices=i32(1), axis=ZERO)
    assert verdict(gather, f32(0)) == "undefined"
    assert verdict(gather, f32(0), traits=["cpu-kernels"]) == "accepts-invalid"
    assert verdict(case_of("Tanh", x=c64(inf)), c64(5)) == "undefined"


def test_aliases():
    case = case_of("InplaceSub", x=f32(5), i=i32(0), v=f32(1))
    assert verdict(case, f32(4)) == verdict(case, f32(4), changed=[(0, f32(4))]) == "pass"
    assert (
        verdict(case, f32(4), changed=[(0, f32(3))]) == verdict(case, f32(4), changed=[(2, f32(4))]) == "mutates-input"
    )


CASES = {
    "moved zero": (case_of("ConcatV2", values=[f32(-0.0), f32(nan)], axis=ZERO), [f32(-0.0, -nan)], [f32(0, nan)]),
    "moved subnormal": (case_of("ConcatV2", values=[f32(TINY), f32()], axis=ZERO), [f32(TINY)], [f32(0)]),
    "integers wrap": (case_of("AddV2", x=i32(2**31 - 1), y=i32(1)), [i32(-(2**31))], [i32(2**31 - 1)]),
    "sum of zeros": (case_of("AddV2", x=f32(-0.0, -0.0), y=f32(-0.0, 0)), [f32(-0.0, 0)], [f32(0, 0), f32(-0.0, -0.0)]),
    "flushed sum": (case_of("AddV2", x=f32(TINY), y=f32(TINY)), [f32(TINY) * 2, f32(TINY), f32(0)], [f32(TINY) * 3]),
    "maximum of zeros": (case_of("Maximum", x=f32(0, -0.0), y=f32(-0.0, -1)), [f32(-0.0, -0.0)], [f32(0, 0)]),
    "maximum with NaN": (case_of("Maximum", x=f32(nan, 1), y=f32(1, nan)), [f32(nan, nan)], [f32(nan, 1), f32(1, nan)]),
    "tanh of zero": (case_of("Tanh", x=f32(-0.0)), [f32(-0.0)], [f32(0)]),
    "exact sum": (total(np.ones(256, bfloat16)), [np.array([256], bfloat16)], [np.array([255], bfloat16)]),
    "rounded sum": (total(f32(0.625, 2**-30, 0.625)), [off(f32(1.25), 1)], [off(f32(1.25), 2)]),
    "sum that may overflow": (
        total(f32(MAX, MAX / 4, -MAX / 2)),
        [f32(MAX * 0.75), f32(inf), f32(nan)],
        [f32(0), f32(-inf)],
    ),
    "infinite sum": (total(f32(inf, 1)), [f32(inf)], [f32(nan), f32(MAX)]),
    "zero weight": (dot(f32(inf, 2), f32(0, 3)), [f32(6)[None], f32(nan)[None]], [f32(inf)[None]]),
    "subnormal weight": (dot(f32(1e38), f32(TINY)), [f32(0)[None], f32(1e38)[None] * f32(TINY)], [f32(1)[None]]),
    "complex by component": (case_of("AddV2", x=c64(1 + 1e-20j), y=c64(0)), [c64(1 + 1e-20j)], [c64(1)]),
    "complex by norm": (dot(c64(1.5 + 1e-9j), c64(1)), [c64(1.5)[None]], [c64(1.5 + 1e-5j)[None]]),
    "cast through float32": (
        cast(np.array([1 + 2**-11 + 2**-30]), "float16"),
        [np.array([1 + 2**-10], "f2"), np.array([1], "f2")],
        [np.array([1 + 2**-9], "f2")],
    ),
    "cast rounded once": (cast(np.array([2**60 + 2**36 + 1]), "float32"), [f32(2**60 + 2**37)], [f32(2**60)]),
    "truncating cast": (cast(np.array([0.1, 1e300]), "float32", True), [off(f32(0.1, inf), -1)], [off(f32(0.1, 1), 1)]),
    "NaN ranks anywhere": (
        case_of(
            "ArgMax", {"output_type": "int32"}, input=f32(1, nan, 3, 3)[None], dimension=ZERO + i32(1)[0:1].reshape(())
        ),
        [i32(1), i32(2), i32(3)],
        [i32(0)],
    ),
    "softmax does not overflow": (case_of("Softmax", logits=f32(200, 200)), [f32(0.5, 0.5)], [f32(nan, nan)]),
}


MAY_BE_ZERO = {"flushed sum", "subnormal weight"}
"""Zero is acceptable for every element of these, so they are never a pass (ruling 15)."""


@pytest.mark.parametrize("name", CASES)
def test_acceptable_results(name):
    case, good, bad = CASES[name]
    case = case.mapped(np.asarray, ["static"])
    assert {verdict(case, output) for output in good} == {"undefined" if name in MAY_BE_ZERO else "pass"}
    assert {verdict(case, output) for output in bad} <= {"wrong-value", "inaccurate"}


@pytest.mark.parametrize(("dtype", "budget"), [("float16", 3), ("bfloat16", 3), ("float32", 8), ("float64", 8)])
def test_budget_in_ulp_against_mpmath(dtype, budget):
    for value in (0.001, 0.3, 0.7, 1.9):
        x = np.array([value], dtype)
        with mpmath.workprec(200):
            rounded = np.array([float(mpmath.tanh(x.item()))], dtype)
        case = case_of("Tanh", x=x)
        assert {verdict(case, off(rounded, step)) for step in (1 - budget, budget - 1)} == {"pass"}
        assert {verdict(case, off(rounded, step)) for step in (-1 - budget, budget + 1)} == {"inaccurate"}
        assert verdict(case, -rounded) == "wrong-value"


def test_top_k():
    values = f32(3, 9, 3, nan)
    assert verdict(top(values, 2), f32(nan, 9), i32(3, 1)) == verdict(top(values, 2), f32(9, 3), i32(1, 0)) == "pass"
    assert verdict(top(values, 2, False), f32(3, 9), i32(0, 1)) == "pass"
    for wrong in [(f32(9, 3), i32(1, 2)), (f32(3, 9), i32(0, 1)), (f32(9, 9), i32(1, 1)), (f32(9, 4), i32(1, 0))]:
        assert verdict(top(values, 2), *wrong) == "wrong-value"


def test_unique():
    case = case_of("Unique", x=f32(0, nan, -0.0, nan))
    assert verdict(case, f32(0, nan, nan), i32(0, 1, 0, 2)) == verdict(case, f32(-0.0, nan), i32(0, 1, 0, 1)) == "pass"
    for y, idx in [
        ((0, nan, -0.0), (0, 1, 2, 1)),
        ((nan, 0), (1, 0, 1, 0)),
        ((0, nan, 7), (0, 1, 0, 1)),
        ((0,), (0,) * 4),
    ]:
        assert verdict(case, f32(*y), i32(*idx)) == "wrong-value"


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
def test_rounding_agrees_with_numpy_at_every_tie(dtype):
    values = np.sort(np.arange(2**15, dtype="u2").view(dtype).astype("f4"))
    values = values[np.isfinite(values)]
    ties = values[:-1] + np.diff(values) / 2
    probes = np.concatenate([ties, off(ties, 1), off(ties, -1), f32(MAX)])
    with np.errstate(over="ignore"):
        assert [nearest(x, DTYPES[dtype]) for x in probes.tolist()] == probes.astype(dtype).tolist()


def test_reference_needs_no_framework():
    program = """
import sys, numpy as np
sys.modules["tensorflow"] = sys.modules["jax"] = None
from opconform.reference import expect
print(expect("DataFormatDimMap", {"x": np.array([1, -1], "int32")}).outputs[0].elements)
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "[2, 1]\n"
