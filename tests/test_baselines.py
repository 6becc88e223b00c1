"""A known bug hides nothing: the gate compares each case with its baseline, or else the bug with its extent."""

import textwrap

import pytest
import yaml
from support import BACKENDS

from opconform import runner
from opconform.backends.backend import Backend
from opconform.backends.pool import BackendPool
from opconform.cases import Selection
from opconform.gate.apply import apply_expectations
from opconform.gate.known import read_expectations
from opconform.reports.case_record import CaseRecord, Failures, Severity, checked_record
from opconform.reports.text.comparison import compare
from opconform.reports.verdicts import Verdict

ADAPTER = """
import sys
import numpy as np
sys.path.insert(0, {backends!r})
from numpy_backend import NumPy
from opconform.adapters import Unsupported

class Mine(NumPy):
    kernel_set = {kernel_set!r}

    def run(self, op, inputs, attrs):
        with open({log!r}, "a") as log:
            log.write(".")
        x, outputs = inputs.get("x"), super().run(op, inputs, attrs)
        y = np.asarray(outputs[0])
        def off(low, high, factor):
            return [np.where((x > low) & (x < high), y * factor, y).astype(y.dtype)] if x.dtype.kind == "f" else outputs
{body}
        return outputs
"""
NARROW = "outputs = off(0.5, 0.55, 1.02)"


@pytest.fixture
def gate(tmp_path):
    """Runs one op on a NumPy backend that `body` spoils, and holds it against one expectation file."""

    def gate(body, op="Tanh", update=False, seed=0, kernel_set="", pinned=(), cases=290):
        gate.log.write_text("")
        facts = {"backends": str(BACKENDS), "log": str(gate.log), "kernel_set": kernel_set}
        gate.count += 1
        (adapter := tmp_path / f"mine{gate.count}.py").write_text(
            ADAPTER.format(body=textwrap.indent(body, " " * 8), **facts)
        )
        file = read_expectations(gate.file, may_be_new=update)
        with BackendPool([Backend("mine", f"{adapter}:Mine")]) as pool:
            results = runner.run(pool, runner.Request([op], Selection(seed=seed, cases=cases), pinned, file), jobs=1)
            results = apply_expectations(results, file, pool.sessions, update)
        assert not (update and results.exit_status)
        return results

    gate.file, gate.log, gate.count = tmp_path / "known.yaml", tmp_path / "calls", 0
    return gate


def worse(results):
    assert results.exit_status == 1
    return " ".join(text for finding in results.findings for text in finding.worse)


def test_a_known_wrong_value_hides_no_other(gate):
    recorded = gate(NARROW, update=True)
    assert [finding.classes for finding in recorded.findings] == [[]]
    assert "in which it did not before" in worse(gross := gate("outputs = off(-9e99, 9e99, 0)"))
    assert "in which it did not before" in worse(gate("outputs = off(0.5, 0.56, 1.02)"))
    assert "it is worse in" in worse(gate("outputs = off(0.5, 0.55, 1.5)"))
    assert compare(recorded, gross).worse and not compare(recorded, recorded).worse


def test_a_case_that_already_fails_hides_no_further_wrong_element(gate):
    first = "if y.dtype == 'f4' and y.size > 300: y.flat[10] = 7\n"
    gate(first + "outputs = [y]", update=True)
    assert "2 wrong elements instead of 1" in worse(gate(first + first.replace("10", "11") + "outputs = [y]"))


def test_ten_times_the_error_is_worse_and_less_is_not():
    known = Severity(Verdict.WRONG_VALUE, 3, 0.02, 1)
    assert known._replace(error=0.15).worsening(known) is None
    assert Severity(Verdict.INACCURATE, 3, 1e-6).worsening(known) is None
    assert "relative error of 0.2" in known._replace(error=0.2).worsening(known)
    assert "2 infinite errors" in known._replace(not_finite=2).worsening(known)
    assert "crash instead of" in Severity(Verdict.CRASH).worsening(known)


def test_a_worse_verdict_in_a_known_case(gate):
    gate("outputs = off(0.5, 0.55, 1.00001) if y.dtype == 'f4' else outputs", update=True)
    gate.file.write_text(gate.file.read_text().replace("verdict: inaccurate", "verdict: wrong-value"))
    assert "wrong-value instead of inaccurate" in worse(
        gate("outputs = off(0.5, 0.55, 2) if y.dtype == 'f4' else outputs")
    )


def test_a_waiver_about_ties_does_not_cover_the_smallest_k(gate):
    ties = "v, i = super().run(op, inputs | {'input': inputs['input'][..., ::-1]}, attrs)\n"
    gate(ties + "outputs = [v, (inputs['input'].shape[-1] - 1 - i.astype(int)).astype(i.dtype)]", "TopKV2", update=True)
    smallest = "i = np.argsort(inputs['input'], -1)[..., : y.shape[-1]]\n"
    results = gate(
        smallest + "outputs = [np.take_along_axis(inputs['input'], i, -1), i.astype(outputs[1].dtype)]", "TopKV2"
    )
    assert [finding.partly_known is not None for finding in results.unexpected if not finding.classes] == [True]


@pytest.mark.parametrize("seed", [0, 1])
def test_a_case_that_was_judged_must_stay_so(gate, seed):
    floats = "if x.dtype not in ('f4', 'f8'): raise Unsupported('dtype')\n"
    gate(floats, "AddV2", update=True, cases=None)
    assert gate(floats, "AddV2", seed=seed, cases=None).exit_status == 0
    results = gate(floats + "if y.size > 8: raise Unsupported('too long')", "AddV2", seed=seed, cases=None)
    assert (results.exit_status, [remark.op for remark in results.gate.unjudged]) == (1, ["AddV2"])


def test_known_cases_are_not_triaged_again(gate):
    recorded = gate(NARROW, update=True)
    cases, with_triage = sum(recorded.counts.values()), gate.log.stat().st_size
    again = gate(NARROW)
    assert (again.exit_status, gate.log.stat().st_size) == (0, cases + 1) and with_triage > cases + 20
    assert [(f.id, f.count, f.case) for f in again.findings] == [(f.id, f.count, f.case) for f in recorded.findings]


def test_on_another_seed_the_same_bug_passes_and_a_wider_or_larger_one_fails(gate):
    recorded = gate(NARROW, update=True)
    for seed in (1, 2):
        same = gate(NARROW, seed=seed)
        assert (
            same.exit_status == 0 and f"no baseline of mine for profile quick with seed {seed}" in same.gate.notices[0]
        )
    assert "cases fail" in worse(gate("outputs = off(-9e99, 9e99, 1.02)", seed=1))
    assert "relative error" in worse(gate("outputs = off(0.5, 0.55, 0)", seed=1))
    large = gate(f"{NARROW}\nif y.size > 4096: outputs = off(-9e99, 9e99, 0)", seed=1, cases=None)
    assert "relative error" in worse(large)
    assert compare(recorded, large).worse and "different cases" in compare(recorded, same).text()
    assert not compare(recorded, same).worse


def test_each_kernel_set_has_its_own_baseline(gate):
    gate(NARROW, update=True, kernel_set="wide")
    assert "does not know this set-up of mine (short)" in gate(NARROW, kernel_set="short").gate.notices[0]
    gate("", update=True, kernel_set="short")
    assert gate(NARROW, kernel_set="wide").exit_status == 0
    assert "in which it did not before" in worse(gate(NARROW, kernel_set="short"))


def test_an_op_whose_cases_changed_is_triaged_and_held_to_its_share(gate):
    recorded = gate(NARROW, update=True)
    version = recorded.backends["mine"].ops["Tanh"].record["version"]
    gate.file.write_text(gate.file.read_text().replace(version, "v0000000000"))
    same = gate(NARROW)
    assert same.exit_status == 0 and "The cases of Tanh are not those of the baseline" in same.gate.notices[0]
    assert gate.log.stat().st_size > 2 * sum(same.counts.values())
    assert "cases fail" in worse(gate("outputs = off(-9e99, 9e99, 1.02)"))


def test_a_pinned_case_is_held_to_the_baseline_and_moves_no_other(gate):
    from support import case_of, f32

    pinned, only_there = (
        [case_of("Tanh", x=f32(0.5123, 77.25))],
        "if x.shape == (2,) and x[1] == 77.25: outputs[0][1] = 0",
    )
    gate(NARROW, update=True, pinned=pinned)
    without = gate(NARROW)
    assert (without.exit_status, without.gate.notices) == (0, [])
    assert "2 wrong elements instead of 1" in worse(gate(f"{NARROW}\n{only_there}", pinned=pinned))


def test_cases_that_were_mended_make_the_baseline_stale(gate):
    gate(NARROW, update=True)
    results = gate("outputs = off(0.5, 0.52, 1.02)")
    assert results.exit_status == 0 and "that now conform" in results.gate.stale[0].text


def test_a_flaky_bug_is_held_to_its_share(gate):
    gate(NARROW, update=True)
    gate.file.write_text(gate.file.read_text().replace("    reason", "    flaky: true\n    reason"))
    assert gate("outputs = off(0.55, 0.6, 1.02)").exit_status == 0
    assert "cases fail" in worse(gate("outputs = off(-9e99, 9e99, 1.02)"))


def test_groups_of_dtypes_count_under_kernels(gate):
    gate.file.write_text("format: 1\nkernels: {mine: {Neg: [float]}}\n")
    lacking = "if x.dtype == 'f2': raise Unsupported('no')"
    assert "float16 ran before" in gate(lacking, "Neg").gate.lost[0].text
    gate(lacking, "Neg", update=True)
    assert {"float16", "float32"} & set(yaml.safe_load(gate.file.read_text())["kernels"]["mine"]["Neg"]) == {"float32"}


def test_a_record_reads_back_as_it_was():
    wrong = {3: Severity(Verdict.WRONG_VALUE, 2, 1.5e-07, 1), "p0123abcd": Severity(Verdict.WRONG_VALUE, 1, 3e30)}
    crashes = [dict.fromkeys([8, 9], Severity(Verdict.CRASH)), {10: Severity(Verdict.CRASH)}]
    failures = [
        Failures(Verdict.CRASH, "int8>bool", (), crashes, 4),
        Failures(Verdict.WRONG_VALUE, "float32", ("nan", "padding=SAME"), [wrong], 70),
    ]
    record = CaseRecord("v1", {*range(20), "p0123abcd"}, {0, 1, 2, 5}, {7}, failures, {5})
    assert record.encode()["not judged"] == "0-2"
    assert CaseRecord.decode(checked_record(record.encode())) == record


@pytest.mark.parametrize(
    "line", [{"cases": "0-x"}, {"case": "0"}, {"crash in int8": "3"}, {"cases": "0-999999 " * 9 + "1"}]
)
def test_a_damaged_record_is_refused(line):
    with pytest.raises(ValueError, match="is damaged"):
        checked_record(line)
