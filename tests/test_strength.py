"""The suite against backends that are wrong on purpose, and against backends that are right in unusual ways."""

import importlib

import lawful
import lawful_sums
import numpy as np
import pytest
from planted import FAULTS
from support import BACKENDS, run_on, run_script

from opconform import runner
from opconform.backends.backend import Backend
from opconform.backends.pool import BackendPool
from opconform.cases import Selection
from opconform.cases.formats.files import decode_case
from opconform.spec import families, select

NEEDS_FULL = {
    "channel_index_of_16_bits",
    "index_of_16_bits",
    "int64_to_float32_rounded_twice",
    "last_term_of_a_long_sum_dropped",
    "one_float16_input_wrong",
    "one_int8_pair_wrong",
    "position_of_8_bits",
    "remainder_of_a_long_inner_product_dropped",
    "second_thread_skips_its_first_element",
}


GENERATE = importlib.import_module("opconform.cases.generator.generate")
LAYER_PLAN = GENERATE.layer_plan


@pytest.fixture(autouse=True)
def without_layers(monkeypatch):
    """Leaves out the layer cases, which are slow. test_strength_layers.py has the tests that need them."""
    monkeypatch.setattr(GENERATE, "layer_plan", lambda spec, selection: ())


def smallest_layer(spec, selection):
    return sorted(LAYER_PLAN(spec, selection), key=lambda layer: layer.size)[:1]


@pytest.mark.parametrize("fault", FAULTS)
def test_planted_fault_is_caught_and_its_script_shows_it(fault, tmp_path):
    op, verdict, _ = FAULTS[fault]
    findings = run_on("planted.py:Planted", [op], "full" if fault in NEEDS_FULL else "quick", faults=[fault]).findings
    finding = next(finding for finding in findings if finding.verdict == verdict)
    assert not finding.flaky
    assert "DIVERGES" in run_script(finding, tmp_path).stderr
    finding.script = finding.script.replace(f"[{fault!r}]", "[]")
    fixed = run_script(finding, tmp_path)
    assert (fixed.returncode, fixed.stdout[:8]) == (0, "conforms"), fixed.stderr


@pytest.mark.parametrize("family", families())
def test_numpy_conforms(family, monkeypatch):
    monkeypatch.setattr(GENERATE, "layer_plan", smallest_layer)
    results = run_on("numpy_backend.py:NumPy", select([family]))
    assert results.findings == []
    assert all(op.counts["pass"] > 10 for op in results.backends["test"].ops.values())


@pytest.mark.parametrize("variant", [*lawful.VARIANTS, lawful_sums.SplitK, lawful_sums.OnlineSoftmax])
def test_lawful_variant_raises_no_finding(variant):
    assert run_on(f"{variant.__module__}.py:{variant.__name__}", variant.OPS).findings == []


def test_two_bugs_are_two_findings_whatever_the_dtypes():
    findings = run_on("planted.py:Planted", ["MaxPool"], faults=["starts_from_lowest_finite", "nan_skipped"]).findings
    assert sorted(finding.classes for finding in findings) == [["inf"], ["nan"]]
    assert all(len(finding.dtypes) > 1 and decode_case(finding.case).size == 1 for finding in findings)
    alone = run_on("planted.py:Planted", ["MaxPool"], faults=["nan_skipped"]).findings
    assert [finding.id for finding in alone] == [finding.id for finding in findings if finding.classes == ["nan"]]


def test_largest_error_and_its_curve_are_recorded_for_passes():
    result = run_on("lawful.py:OtherChoices", ["Tanh"]).backends["test"].ops["Tanh"]
    assert 2.4 < result.max_ulp["float32"] <= 2.5
    assert 2.4 < result.max_ulp["float64"] <= 3.5
    inputs, errors, budgets = zip(*result.error_curves["float32"])
    assert inputs[0] < -1e20 and inputs[-1] > 1e20 and len(inputs) <= 50
    assert set(budgets) == {8} and 2 < max(errors) <= 2.5


def test_cancellation_does_not_set_the_largest_error():
    errors = run_on("numpy_backend.py:NumPy", ["RFFT"]).backends["test"].ops["RFFT"].max_ulp
    assert errors and max(errors.values()) < 1e15


def test_a_curve_is_finite_where_the_budget_is_vast():
    curves = run_on("numpy_backend.py:NumPy", ["Zeta"]).backends["test"].ops["Zeta"].error_curves
    assert np.isfinite(curves["float64"]).all() and max(budget for *_, budget in curves["float64"]) > 1e19


def test_a_finding_says_what_the_other_backends_do():
    faulty = Backend("faulty", f"{BACKENDS}/planted.py:Planted", {"faults": ["nan_skipped"]})
    with BackendPool([faulty, Backend("sound", f"{BACKENDS}/numpy_backend.py:NumPy")]) as pool:
        (finding,) = runner.run(pool, runner.Request(["MaxPool"], Selection(cases=200)), jobs=1).findings
    assert [(name, other.verdict) for name, other in finding.elsewhere.items()] == [("sound", "pass")]
    assert "nan" in finding.elsewhere["sound"].actual[0]
