"""Input on which the docs, TensorFlow's own tests and a first reading of an op disagree, and the basis of each rule."""

import json

import numpy as np
import pytest
from support import case_of, f32, i32, nan, verdict

from opconform.cases import Selection, generate
from opconform.cases.classes import value_classes, without_classes
from opconform.reference import expect
from opconform.spec import load

SCALAR = np.array(5, np.float32)
ROWS = f32(1, 2, 3, 4, 5, 6).reshape(3, 2)


def broken(case):
    rule = expect(case.op, case.inputs, case.attrs).broken
    return rule and (rule.otherwise, rule.basis)


def assert_lenient(case, *right):
    """The right result and a refusal pass, and a wrong result does not."""
    assert broken(case) == ("lenient", "ruling")
    assert verdict(case, *right) == verdict(case, status="rejected") == "pass"
    wrong = right[0] + 1 if right[0].size else right[0].T
    assert verdict(case, wrong, *right[1:]) in ("wrong-value", "wrong-shape")


def scatter(op):
    return case_of(op, tensor=f32(1, 2, 3), indices=i32([2], [0]), updates=SCALAR)


def test_a_scalar_may_stand_for_all_updates():
    assert_lenient(scatter("TensorScatterUpdate"), f32(5, 2, 5))
    assert_lenient(scatter("TensorScatterAdd"), f32(6, 2, 8))
    twice = case_of("TensorScatterAdd", tensor=ROWS, indices=i32([1], [1]), updates=SCALAR)
    assert_lenient(twice, f32([1, 2], [13, 14], [5, 6]))
    assert verdict(scatter("TensorScatterSub"), f32(-4, 2, -2)) == "accepts-invalid"


def test_batch_norm_gradient_takes_a_scalar_placeholder():
    def gradient(reserve):
        dy, x, one = f32(1, 3).reshape(1, 1, 2, 1), f32(0, 2).reshape(1, 1, 2, 1), f32(1)
        saved = {"reserve_space_1": one, "reserve_space_2": one, "reserve_space_3": reserve}
        return case_of("FusedBatchNormGradV3", {"epsilon": 3.0}, y_backprop=dy, x=x, scale=one, **saved)

    assert_lenient(gradient(SCALAR), f32(-0.375, 0.375).reshape(1, 1, 2, 1), f32(1), f32(4), f32(), f32())
    assert broken(gradient(f32())) is None
    assert broken(gradient(f32(1, 2))) == ("undefined", "ruling")


@pytest.mark.parametrize(
    ("features", "labels"),
    [
        (f32([0.5, -1]), f32([1, 0], [0.25, 0.75])),
        (f32(0.5, -1), f32([1, 0], [0.25, 0.75])),
        (f32([0.5, -1], [2, 3]), f32([0.25, 0.75])),
        (f32([0.5, -1], [2, 3]), f32([0.5])),
    ],
)
def test_cross_entropy_may_broadcast(features, labels):
    logits, shares = np.broadcast_arrays(features.astype(float), labels)
    logs = logits - np.log(np.exp(logits).sum(1, keepdims=True))
    right = [array.astype(np.float32) for array in (-(shares * logs).sum(1), np.exp(logs) - shares)]
    assert_lenient(case_of("SoftmaxCrossEntropyWithLogits", features=features, labels=labels), *right)


def test_labels_must_add_up_after_broadcasting():
    case = case_of("SoftmaxCrossEntropyWithLogits", features=f32([0.5, -1]), labels=f32([1]))
    assert broken(case) == ("undefined", "documented")


def test_the_end_of_an_index_may_be_ignored():
    attrs, subscript = {"shrink_axis_mask": 1}, {"begin": i32(2), "end": i32(7), "strides": i32(1)}
    assert_lenient(case_of("StridedSlice", attrs, input=ROWS, **subscript), f32(5, 6))
    gradient = case_of("StridedSliceGrad", attrs, shape=i32(3, 2), **subscript, dy=f32(8, 9))
    assert_lenient(gradient, f32([0, 0], [0, 0], [8, 9]))
    update = case_of("TensorStridedSliceUpdate", attrs, input=ROWS, **subscript, value=f32(8, 9))
    assert_lenient(update, f32([1, 2], [3, 4], [8, 9]))
    beyond = case_of("StridedSlice", attrs, input=ROWS, **subscript | {"begin": i32(3)})
    assert broken(beyond) == ("reject", "documented")


def test_unvalidated_places_may_be_in_any_order():
    def dense(places, validate):
        operands = {"output_shape": i32(4), "sparse_values": f32(7, 8), "default_value": SCALAR}
        return case_of("SparseToDense", {"validate_indices": validate}, sparse_indices=places, **operands)

    assert_lenient(dense(i32([3], [0]), False), f32(8, 5, 5, 7))
    assert broken(dense(i32([3], [3]), False)) == ("undefined", "documented")
    assert verdict(dense(i32([3], [0]), True), f32(8, 5, 5, 7), traits=["validates"]) == "accepts-invalid"


def test_zeros_cancel_beside_an_unknown_size():
    def reshape(source, *shape):
        return case_of("Reshape", tensor=np.zeros(source, np.float32), shape=i32(*shape))

    assert_lenient(reshape((3, 0), -1, 0), np.zeros((3, 0), np.float32))
    assert_lenient(reshape((2, 0, 3), 0, -1, 2), np.zeros((0, 3, 2), np.float32))
    assert broken(reshape((2, 0, 3), 0, -1, 4)) == broken(reshape((0, 0, 3), 0, -1)) == ("undefined", "ruling")
    assert broken(reshape((3,), -1, 0)) == ("reject", "documented")
    assert broken(reshape((0, 6), -1, 3)) is None


def test_complex_numbers_are_clipped_by_part():
    def c64(value):
        return np.array(value, np.complex64)

    t = c64([3 - 4j, complex(nan, 0.5)])
    case = case_of("ClipByValue", t=t, clip_value_min=c64(-1 - 2j), clip_value_max=c64(1 + 1j))
    assert verdict(case, c64([1 - 2j, complex(nan, 0.5)])) == "pass"
    assert verdict(case, c64([1 + 1j, complex(nan, 0.5)])) == "wrong-value"
    assert verdict(case, c64([1 - 2j, complex(nan, 0)])) == "wrong-value"


def test_dimensions_beyond_the_documented_range_rest_on_a_ruling():
    formats = {"src_format": "NDHWC", "dst_format": "NCDHW"}
    assert_lenient(case_of("DataFormatDimMap", formats, x=i32(4, -5)), i32(1, 0))
    assert broken(case_of("DataFormatDimMap", formats, x=i32(3, -4))) is None


def test_a_negative_value_may_be_ignored_or_refused():
    assert_lenient(case_of("Bincount", arr=i32(1, -1, 0), size=np.array(2, np.int32), weights=f32()), f32(1, 1))


@pytest.mark.parametrize(
    ("op", "rule", "basis"),
    [
        ("Sum", "axis-is-vector", "ruling"),
        ("Cumsum", "axis-is-scalar", "ruling"),
        ("ExpandDims", "axis-is-scalar", "documented"),
        ("ConcatOffset", "sizes-not-negative", "ruling"),
        ("HistogramFixedWidth", "range-ascends", "ruling"),
        ("ReverseSequence", "dims-distinct", "ruling"),
        ("ReverseSequence", "lengths-not-negative", "ruling"),
        ("ReverseSequence", "lengths-in-range", "documented"),
        ("MaxPool", "paddings-match-mode", "ruling"),
        ("Conv2D", "paddings-match-mode", "documented"),
    ],
)
def test_basis(op, rule, basis):
    assert {given.name: given.basis for given in (*load(op).constraints, *load(op).preconditions)}[rule] == basis


def findings_of(cli, op, fault):
    cli("run", "-b", cli.adapter(fault), "--op", op, "--jobs", "1", "--cases", "150", status=1)
    return cli.results()["findings"]


def test_refusing_input_that_only_a_ruling_allows_rests_on_that_ruling(cli):
    findings = findings_of(cli, "Diag", "if inputs['diagonal'].ndim > 1: raise Rejected('too many dimensions')")
    assert {(finding["verdict"], finding["basis"]) for finding in findings} == {("rejects-valid", "ruling")}


@pytest.mark.parametrize(("dtype", "basis"), [("float32", "documented"), ("complex64", "ruling")])
def test_the_bound_of_a_complex_product_is_a_ruling(cli, dtype, basis):
    (cli.folder / "case.yaml").write_text(f"op: Square\ninputs: {{x: {{dtype: {dtype}, shape: [], values: [3]}}}}")
    cli("check", "case.yaml", "-b", cli.adapter("outputs = [np.array(9.0002, x.dtype)]"), status=1)
    assert [(found["verdict"], found["basis"]) for found in cli.results()["findings"]] == [("inaccurate", basis)]


def test_a_fault_below_zero_is_a_finding_of_its_own(cli):
    fault = "outputs = [np.where((x > 3) & (x < 5) | (x < -0.1) & (x > -3), -outputs[0], outputs[0])]"
    classes = [finding["classes"] for finding in findings_of(cli, "Lgamma", fault)]
    assert [] in classes and ["negative"] in classes


def test_only_marked_inputs_have_the_negative_class():
    case = case_of("Zeta", x=f32(2), q=f32(-12.5))
    assert value_classes(case) == {"negative"}
    assert without_classes(case, frozenset(["negative"]), 0).inputs["q"] == 12.5
    assert value_classes(case_of("Zeta", x=f32(-2), q=f32(1))) == value_classes(case_of("Neg", x=f32(-2))) == set()


def test_depthwise_lowerings_take_no_channels(cli):
    def empty(*shape):
        return {"dtype": "float32", "shape": shape, "values": []}

    def sizes(tensor):
        return {"dtype": "int32", "shape": [4], "values": tensor["shape"]}

    x, w, y = empty(1, 3, 3, 0), empty(2, 2, 0, 2), empty(1, 2, 2, 0)
    calls = {
        "DepthwiseConv2dNative": {"input": x, "filter": w},
        "DepthwiseConv2dNativeBackpropInput": {"input_sizes": sizes(x), "filter": w, "out_backprop": y},
        "DepthwiseConv2dNativeBackpropFilter": {"input": x, "filter_sizes": sizes(w), "out_backprop": y},
    }
    attrs = {"strides": [1, 1, 1, 1], "padding": "VALID"}
    cases = [{"op": op, "attrs": attrs, "inputs": inputs} for op, inputs in calls.items()]
    (cli.folder / "cases.json").write_text(json.dumps(cases))
    cli("check", "cases.json", "-b", "jax-cpu")
    assert [cli.counts(op) for op in calls] == [{"pass": 1}] * 3


def _near_a_large_mean(a, x):
    a, x = np.broadcast_arrays(a.astype(float), x.astype(float))
    return ((a > 2**20) & (a < 2**33) & (abs(x - a) < 4 * np.sqrt(abs(a)))).any()


@pytest.mark.parametrize(
    ("op", "is_hard"),
    [
        ("Igamma", _near_a_large_mean),
        ("Svd", lambda input: min(input.shape[-2:]) > 64),
        ("LRN", lambda input: input.shape[-1] > 2000),
        ("Reshape", lambda tensor, shape: max(tensor.shape, default=0) > 2**20),
        ("Pad", lambda input, paddings: paddings.max(initial=0) > 2**21),
        ("StridedSliceGrad", lambda dy, strides, **_: dy.size == 0 and strides.max(initial=0) > 2**16),
    ],
)
def test_draws_reach_input_that_some_backends_find_hard(op, is_hard):
    valid = (group for group in generate(load(op), Selection("full")) if group.call.broken is None)
    with np.errstate(all="ignore"):
        assert any(
            is_hard(**case.inputs) for group in valid if len(group.cases) > 1 or op != "Igamma" for case in group.cases
        )
