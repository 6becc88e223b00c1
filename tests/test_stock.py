"""TensorFlow and JAX themselves. Nothing here depends on the CPU model or on oneDNN."""

import numpy as np
import pytest
from support import case_of, f32, i32, inf, nan, run_script, verdict

from opconform import runner
from opconform.backends.backend import Backend, Runtime
from opconform.backends.pool import BackendPool
from opconform.cases import Selection
from opconform.cases.formats.files import examples
from opconform.gate.gate import gated
from opconform.gate.known import STOCK, read_expectations
from opconform.spec import load, select

ZERO = np.array(0, np.int32)


def test_every_op_has_an_example_that_passes_on_tensorflow_and_on_jax(stock):
    results = runner.check(stock, [case for op in select() for case, _ in examples(load(op))], jobs=1)
    passing = {(row.backend.partition("-")[0], row.op) for row in results.checked if row.verdict == "pass"}
    assert passing == {(framework, op) for framework in ("tf", "jax") for op in select()}
    assert gated(results, read_expectations(STOCK), ()).unexpected == []


def test_founding_ops_show_their_known_bugs(stock, tmp_path):
    request = runner.Request(["ConcatOffset", "DataFormatDimMap", "InplaceSub"], Selection(cases=100))
    results = runner.run(stock, request, jobs=1)
    found = {(finding.backend, finding.op, finding.rule): finding for finding in results.findings}
    assert {("tf-cpu", "ConcatOffset", "sizes-not-negative"), ("tf-cpu", "ConcatOffset", "offsets-fit")} <= set(found)
    assert {finding.verdict for finding in results.findings} == {"accepts-invalid"}
    assert (
        "DIVERGES: an error is required"
        in run_script(found["tf-xla", "DataFormatDimMap", "letters-distinct"], tmp_path).stderr
    )
    assert set(results.backends["tf-xla"].ops["InplaceSub"].counts) == {"unsupported"}
    assert results.backends["tf-cpu"].ops["InplaceSub"].aliased > 0
    assert results.backends["jax-cpu"].ops["ConcatOffset"].counts["not-applicable"] > 0
    assert ("DataFormatDimMap", "dims-exist") in {(hazard.op, hazard.rule) for hazard in results.hazards}


def test_jax_script_stands_alone(stock, tmp_path):
    results = runner.check(stock, [case_of("TopKV2", input=f32(-0.0, 0), k=np.array(2, np.int32))], jobs=1)
    (finding,) = (finding for finding in results.findings if finding.backend == "jax-cpu")
    assert "opconform" not in finding.script
    assert "DIVERGES: -0.0 at index 0 must come before" in run_script(finding, tmp_path).stderr


def test_graph_mode():
    adapter = "opconform.adapters.tf.adapter:TensorFlowAdapter"
    with BackendPool([Backend("graph", adapter, {"mode": "graph"}, Runtime(("tensorflow",)))]) as pool:
        results = runner.run(pool, runner.Request(["ConcatV2", "XlaConcatND"], Selection(cases=40)), jobs=1)
    assert {op: set(result.counts) for op, result in results.backends["graph"].ops.items()} == {
        "ConcatV2": {"pass"},
        "XlaConcatND": {"unsupported"},
    }


POOL = {"ksize": [1, 1, 2, 1], "strides": [1, 1, 1, 1], "padding": "VALID"}
CONV = {"strides": [1, 1, 1, 1], "padding": "VALID"}
RECORDED = [
    ("accepts-invalid", case_of("DataFormatDimMap", {"src_format": "NHHC", "dst_format": "NCHH"}, x=i32(1)), [i32(2)]),
    ("accepts-invalid", case_of("ConcatOffset", concat_dim=ZERO, shape=[i32(-2), i32(2)]), [i32(0), i32(-2)]),
    ("wrong-value", case_of("Maximum", x=f32(nan, 4), y=f32(4, nan)), [f32(nan, 4)]),
    ("wrong-value", case_of("TopKV2", input=f32(-0.0, 0), k=np.array(2, np.int32)), [f32(0, -0.0), i32(1, 0)]),
    ("wrong-value", case_of("ArgMax", input=f32(-inf, -3.4028235e38), dimension=ZERO), [np.int64(0)]),
    ("wrong-value", case_of("MaxPool", POOL, input=f32(-inf, -inf).reshape(1, 1, 2, 1)), [f32([[[-3.4028235e38]]])]),
    ("wrong-value", case_of("Softmax", logits=f32([1, nan, 2])), [f32([0, nan, 0])]),
    (
        "wrong-shape",
        case_of("Conv2D", CONV, input=np.ones((0, 1, 3, 1), "f4"), filter=np.ones((1, 2, 1, 3), "f4")),
        [np.ones((0, 1, 3, 1), "f4")],
    ),
    ("pass", case_of("ConcatV2", values=[f32(1), f32(2)], axis=i32(0)), [f32(1, 2)]),
    ("undefined", case_of("DataFormatDimMap", x=i32(4)), [i32(0)]),
    ("undefined", case_of("InplaceSub", x=f32([1], [2], [3]), i=i32(4), v=f32([10])), [f32([1], [-8], [3])]),
    ("undefined", case_of("FloorMod", x=np.array([7]), y=np.array([0])), [np.array([7])]),
    ("pass", case_of("Maximum", x=f32(0, -0.0), y=f32(-0.0, 0)), [f32(0, -0.0)]),
    ("pass", case_of("ArgMax", input=f32(0, 3e-41), dimension=ZERO), [np.int64(0)]),
]


@pytest.mark.parametrize(("expected", "case", "outputs"), RECORDED, ids=[row[1].op for row in RECORDED])
def test_outputs_recorded_from_tensorflow_2_22(expected, case, outputs):
    assert verdict(case, *outputs, traits=["cpu-kernels"]) == expected
