"""Layer cases: which ops get them, what their data shows, and how they shrink."""

import math
from collections import Counter

import numpy as np
import pytest
from numpy_backend import NumPy

from opconform.cases import Selection, generate, layer_groups
from opconform.cases.classes import value_classes, without_classes
from opconform.cases.generator.choices import Seeded
from opconform.cases.generator.generate import basic_groups, layer_plan
from opconform.cases.generator.layer_values import draw_layer_data
from opconform.cases.generator.layers import LONG_SUM
from opconform.cases.generator.tiles import layer_sizes
from opconform.cases.shrink import smaller
from opconform.reference import expect
from opconform.spec import DTYPES, BadInput, load, load_file, select

HALVES = ("bfloat16", "float16")
LONG_SUMS = ("MatMul", "BatchMatMulV2", "Einsum", "Conv2D", "Conv2DBackpropInput", "Conv2DBackpropFilter")
LONG_SUMS += ("Sum", "Mean", "AvgPool", "Softmax", "FusedBatchNormV3")
SMALL_OPS = {"BroadcastArgs", "BroadcastGradientArgs", "ConcatOffset", "DataFormatVecPermute"}


def plan(op, profile="quick", **selection):
    return list(layer_plan(load(op), Selection(profile, **selection)))


def dtype_name(layer):
    return next(dtype for dtype in layer.signature.blanks if dtype.is_float or len(layer.signature.blanks) == 1).name


def long_sum(op, dtype, seed=0):
    (layer,) = (layer for layer in plan(op, seed=seed) if layer.name == LONG_SUM and dtype_name(layer) == dtype)
    return layer


def inner_size(call):
    return call.scope["logits"].shape[-1] if call.spec.op == "Softmax" else call.terms


def test_every_op_with_large_tensors_gets_layer_cases_in_each_float():
    assert {op for op in select() if not plan(op)} == SMALL_OPS
    for op in set(select()) - SMALL_OPS:
        allowed = {dtype for dtypes in load(op).types.values() for dtype in dtypes if dtype.is_float}
        reached = {dtype for layer in plan(op, "full") for dtype in layer.signature.call.types.values()}
        assert allowed <= reached, op


def test_full_begins_with_the_layers_of_quick_and_spans_every_order_of_magnitude():
    quick, full = plan("Relu"), plan("Relu", "full")
    assert [layer.key for layer in full[: len(quick)]] == [layer.key for layer in quick]
    assert {dtype_name(layer) for layer in quick} == {*HALVES, "float32", "int32", "int8"}
    assert {round(math.log10(layer.size)) for layer in full} == {3, 4, 5, 6, 7}


def test_layer_cases_come_last_and_scale_with_the_number_of_cases():
    spec, selection = load("Relu"), Selection()
    shapes = [
        [group.cases[0].inputs["features"].shape for group in stream(spec, selection)]
        for stream in (generate, basic_groups, layer_groups)
    ]
    assert shapes[0] == shapes[1] + shapes[2]
    counts = [len(plan("MatMul", cases=cases)) for cases in (299, 300, None, 10**5)]
    assert 0 == counts[0] < counts[1] < counts[2] == counts[3]


def test_shapes_have_several_large_sizes_at_and_beside_tiles():
    shapes = [layer_sizes(Seeded(seed), 2 + seed % 3, 10**6) for seed in range(300)]
    assert all(sum(size >= 28 for size in shape) >= 2 and 5e5 < math.prod(shape) < 2e6 for shape in shapes)
    remainders = Counter(size % 32 for shape in shapes for size in shape if size > 32)
    assert [remainder for remainder, _ in remainders.most_common(2)] == [0, 1]
    assert remainders[31]


@pytest.mark.parametrize("op", LONG_SUMS)
def test_quick_has_long_sums_in_each_float_at_any_seed(op):
    for seed in range(10):
        for dtype in (*HALVES, "float32"):
            assert inner_size(long_sum(op, dtype, seed).signature.call) >= 4096


def computed(case):
    return NumPy().run(case.op, dict(case.inputs), dict(case.attrs))


def without_term(case, turn):
    """The result of a kernel that skips one term of each sum: the first, the last or one in the middle."""
    name, axes = SUMMED[case.op](case)
    value = case.inputs[name]
    array = (value[0] if isinstance(value, list) else value).copy()
    place = [slice(None)] * array.ndim
    for axis in axes:
        place[axis] = (0, -1, array.shape[axis] * 5 // 13)[turn]
    array[tuple(place)] = -np.inf if case.op == "Softmax" else 0
    results = computed(case.with_value(name, [array, *value[1:]] if isinstance(value, list) else array))
    if case.op == "Softmax":  # Only the denominator loses the term.
        results[0][tuple(place)] = computed(case)[0][tuple(place)]
    return results


SUMMED = {
    "MatMul": lambda case: ("a", [0 if case.attrs["transpose_a"] else 1]),
    "BatchMatMulV2": lambda case: ("x", [-2 if case.attrs["adj_x"] else -1]),
    "Einsum": lambda case: ("inputs", [case.attrs["equation"].index("k")]),
    "Conv2D": lambda case: ("filter", [0, 1, 2]),
    "Conv2DBackpropInput": lambda case: ("filter", [0, 1, 3]),
    "Conv2DBackpropFilter": lambda case: ("out_backprop", [0, 1, 2]),
    "Sum": lambda case: ("input", [case.inputs["axis"].item()]),
    "Mean": lambda case: ("input", [case.inputs["axis"].item()]),
    "AvgPool": lambda case: ("value", [1, 2]),
    "Softmax": lambda case: ("logits", [1]),
    "FusedBatchNormV3": lambda case: ("x", [0, 1, 2]),
}


@pytest.mark.parametrize("dtype", HALVES)
@pytest.mark.parametrize("op", LONG_SUMS)
def test_a_long_sum_shows_zeros_a_bias_and_one_lost_term(op, dtype):
    case = long_sum(op, dtype).group().cases[0]
    expectation, (right, *others) = expect(op, case.inputs, case.attrs), computed(case)
    assert expectation.admits([right, *others])
    for factor in (0, 0.97, 1.03):
        assert not expectation.admits([(right.astype(np.float32) * factor).astype(right.dtype), *others])
    for turn in range(3):
        wrong = without_term(case, turn)
        if op == "Softmax":  # One row is wrong. A sample may miss it, but the screen of every element would not.
            row = np.argmax((wrong[0].astype(np.float32) / right.astype(np.float32)).mean(1))
            alone = expect(op, {"logits": case.inputs["logits"][row]})
            assert alone.admits([right[row]])
            assert not alone.admits([wrong[0][row]])
        else:
            assert not expectation.admits(wrong)


@pytest.mark.parametrize("dtype", HALVES)
def test_every_column_of_the_long_softmax_has_a_large_share_of_some_row(dtype):
    weights = np.exp(long_sum("Softmax", dtype).group().cases[0].inputs["logits"].astype(np.float64))
    assert (weights / weights.sum(1, keepdims=True)).max(0).min() > 0.03


@pytest.mark.parametrize("recipe", ["realistic", "dense-exact", "one-sign"])
@pytest.mark.parametrize("terms", [32, 4096, 65536])
def test_float16_products_neither_overflow_nor_repeat(recipe, terms):
    a, b = draw_layer_data(Seeded(0), DTYPES["float16"], [(8, terms), (terms, 8)], recipe, terms)
    assert abs(a.astype(np.float64) @ b.astype(np.float64)).max() < DTYPES["float16"].max / 2
    assert min(abs(a).min(), abs(b).min()) >= 2**-7
    assert len({tile.tobytes() for tile in a.reshape(-1, 32)}) >= a.size // 32 - 1


def test_the_exact_sum_of_a_whole_tensor_stays_small():
    (values,) = draw_layer_data(Seeded(0), DTYPES["bfloat16"], [(1000, 1000)], "dense-exact", 10**6)
    assert 0 < values.astype(np.int64).sum() < 32


def test_one_special_value_among_a_million_is_found_and_replaced_alone():
    case = long_sum("Softmax", "float16").group().cases[0]
    assert value_classes(case) == frozenset()
    logits = case.inputs["logits"].copy()
    logits[200, 4000] = np.nan
    case = case.with_value("logits", logits)
    cleaned = without_classes(case, value_classes(case), 0)
    assert (value_classes(case), value_classes(cleaned)) == ({"nan"}, frozenset())
    assert np.argwhere(cleaned.inputs["logits"] != logits).tolist() == [[200, 4000]]


@pytest.mark.parametrize(
    ("op", "name", "fails", "size"),
    [
        ("MatMul", LONG_SUM, lambda call: call.terms > 2048, 9000),
        ("Conv2DBackpropInput", "3x3-stride-2", lambda call: call.scope["filter"].shape[3] >= 32, 1000),
        ("Conv2DBackpropFilter", "7x7-of-colours", lambda call: call.scope["channels"] == 3, 1000),
        ("AvgPool", LONG_SUM, lambda call: call.terms > 256, 1100),
        ("GatherV2", "embedding-table", lambda call: call.scope["params"].shape[0] > 500, 2000),
        ("SegmentSum", "embedding-bags", lambda call: call.scope["data"].shape[0] > 100, 1000),
    ],
)
def test_a_layer_case_shrinks_in_few_runs(op, name, fails, size):
    case, runs = next(layer for layer in plan(op) if layer.name == name).group().cases[0], 0
    while case.size > size:
        for candidate in smaller(case):
            call = candidate.call()
            if not call.first_broken(call.scope):
                runs += 1
                if fails(call):
                    case = candidate
                    break
        else:
            pytest.fail(f"stuck at {case.size} elements")
    assert runs <= 40


OWN = """\
format: 1
op: Mine
summary: Mine.
types: {T: float}
inputs: {x: T}
outputs: {y: {type: T, shape: x.shape}}
accuracy: exact
draw:
  sizes: shape()
  x: tensor(sizes)
"""


def own_layers(tmp_path, more):
    (tmp_path / "Mine.yaml").write_text(OWN + more)
    return list(layer_plan(load_file(tmp_path / "Mine.yaml"), Selection()))


def test_a_users_op_gets_layer_cases_and_may_name_or_cap_them(tmp_path):
    assert max(layer.size for layer in own_layers(tmp_path, "")) > 100_000
    assert 1000 <= max(layer.size for layer in own_layers(tmp_path, "largest: 5000")) <= 5000
    last = own_layers(tmp_path, "layers:\n  any: {recipes: '[\"peaks\"]'}\n  table: {sizes: '(1000, 200)'}")[-1]
    assert (last.name, last.signature.inputs["x"].shape, last.recipes) == ("table", (1000, 200), ("peaks",))


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("size: '(1000, 200)'", r":12: layers.table.size: no input or attribute depends on this entry"),
        ("sizes: 'tild(32, 64)'", r":12: layers.table.sizes: unknown name 'tild'; did you mean 'tiled'"),
        ("recipes: '[\"peak\"]'", r":12: layers.table: unknown recipe 'peak'; did you mean 'peaks'"),
    ],
)
def test_a_mistake_in_a_layer_names_its_line(tmp_path, entry, message):
    with pytest.raises(BadInput, match=message):
        own_layers(tmp_path, f"layers:\n  table: {{{entry}}}")
