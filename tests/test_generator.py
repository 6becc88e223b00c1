import hashlib
import math
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy_backend import NumPy
from support import ROOT

from opconform.cases import Selection, generate, layer_groups
from opconform.cases.classes import SHAPE_CLASSES, VALUE_CLASSES, value_classes
from opconform.cases.generator.coverage import coverage
from opconform.cases.generator.generate import SUITE_VERSION, basic_groups
from opconform.cases.strategies import cases, invalid_cases
from opconform.reference import expect
from opconform.reference.engine.sampling import sample
from opconform.spec import load, select

QUICK = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def generated(op, **selection):
    """The cases before the layer cases, which tests/test_layer_cases.py looks at."""
    return [case for group in basic_groups(load(op), Selection(**selection)) for case in group.cases]


def digest(cases):
    parts = [
        (case.attrs, [(a.dtype.name, a.shape, repr(a.ravel().tolist())) for _, a in case.tensors()]) for case in cases
    ]
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def test_cases_change_only_with_the_suite_version():
    """Users resume, merge and compare on the strength of this. If it fails, raise SUITE_VERSION and the digest."""
    ops = ["AddV2", "Cast", "ConcatOffset", "Conv2D", "GatherV2", "StridedSlice"]
    assert (SUITE_VERSION, digest(case for op in ops for case in generated(op))) == (2, "21db4a8d81da08c8")


def test_layer_cases_change_only_with_the_suite_version():
    """The same for the layer cases, whose bits must not depend on the machine either."""
    found = hashlib.sha256()
    for op in ["AddV2", "Conv2D", "GatherV2", "Prod", "Softmax", "Sum"]:
        for case in (case for group in layer_groups(load(op), Selection()) for case in group.cases):
            found.update(repr((case.attrs, [(a.dtype.name, a.shape) for _, a in case.tensors()])).encode())
            found.update(b"".join(a.tobytes() for _, a in case.tensors()))
    assert found.hexdigest()[:16] == "bd0091211c786a4d"


@pytest.mark.parametrize("seed", range(5))
def test_quick_transforms_everyday_powers_of_two_in_each_precision(seed):
    cases = [case for case in generated("RFFT", seed=seed) if not case.call().broken]
    usual = [case for case in cases if case.inputs["fft_length"].item() in (16, 32, 64, 128, 256)]
    assert {case.inputs["input"].dtype.name for case in usual} == {"float32", "float64"}


def test_seed_gives_other_cases():
    assert digest(generated("Sum", seed=1)) == digest(generated("Sum", seed=1)) != digest(generated("Sum", seed=2))


@pytest.mark.parametrize("op", ["AddV2", "ConcatOffset", "Conv2D", "Shape"])
@pytest.mark.parametrize("count", [10, 100, 2000])
def test_about_as_many_cases_as_asked(op, count):
    assert 0.8 * count <= len(generated(op, cases=count)) <= 1.2 * count


@pytest.mark.parametrize("op", select())
def test_quick_meets_and_breaks_every_constraint(op):
    assert coverage(load(op), Selection()).gaps() == []


@pytest.mark.parametrize("op", ["AddV2", "Cumsum", "MatMul", "TopKV2"])
def test_full_has_every_pair_of_values_and_every_class(op):
    found = coverage(load(op), Selection("full"))
    assert set(found.wanted_pairs) <= found.pairs
    assert {*VALUE_CLASSES, "empty", "long", "large"} - {"negative"} <= found.classes
    assert op != "AddV2" or set(SHAPE_CLASSES) <= found.classes


@pytest.mark.parametrize("op", select())
def test_cases_of_a_group_share_their_signature(op):
    for group in generate(load(op), Selection(cases=200)):
        for call in (case.call() for case in group.cases):
            assert call.broken is group.call.broken
            assert not call.well_formed or call.outputs == group.call.outputs


def test_most_cases_have_no_nan_or_infinity():
    floats = [case for case in generated("Sum") if "float" in case.inputs["input"].dtype.name]
    assert 0.1 < sum(bool({"nan", "inf"} & value_classes(case)) for case in floats) / len(floats) < 0.35


def test_full_is_exhaustive_in_small_types():
    def whole(op):
        for case in generated(op, profile="full"):
            arrays = [array.ravel() for _, array in case.tensors()]
            if {array.size for array in arrays} == {65536}:
                assert len(set(zip(*(array.view(f"u{array.itemsize}").tolist() for array in arrays)))) == 65536
                assert expect(op, case.inputs).outputs[0].positions is None
                yield arrays[0].dtype.name

    assert sorted(whole("Neg")) == ["bfloat16", "float16", "int16"]
    assert sorted(whole("Maximum")) == ["int8", "uint8"]


def test_full_has_large_cases():
    assert max(case.size for case in generated("Tanh", profile="full")) > 10**6
    assert any(
        case.inputs["filter"].shape[2:3] > (65536,) and not case.call().broken
        for case in generated("Conv2D", profile="full")
    )


def test_samples_hold_the_ends_and_the_borders():
    size = math.prod(shape := (1031, 1033))
    assert {0, size - 1, size // 2, 65535, 65536, size // 64 * 64} <= set(sample(shape, 1))
    assert sample((256, 256), 1) is None


def test_full_reaches_every_branch_of_the_reference():
    done = subprocess.run([sys.executable, ROOT / "tests" / "reference_coverage.py"], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@QUICK
@given(st.sampled_from(select()).flatmap(cases))
def test_strategies_give_valid_cases(case):
    expectation = expect(case.op, case.inputs, case.attrs)
    assert expectation.broken is None
    inputs = case.mapped(lambda array: array.copy(), ["data"]).inputs
    assert expectation.admits(NumPy().run(case.op, dict(inputs), dict(case.attrs)))


@QUICK
@given(invalid_cases("GatherV2"), cases("GatherV2", dtypes=["complex"]))
def test_strategies_can_be_narrowed(invalid, valid):
    assert expect("GatherV2", invalid.inputs, invalid.attrs).broken
    assert valid.inputs["params"].dtype.kind == "c"
