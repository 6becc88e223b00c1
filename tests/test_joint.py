"""Signatures that share a program."""

import pytest
from support import run_on

from opconform.spec import load


def run(tmp_path, adapter="Joining", **faults):
    (log := tmp_path / "log").write_text("")
    results = run_on(f"joining.py:{adapter}", ["Neg"], log=str(log), **faults)
    programs = list(map(int, log.read_text().split()))
    return [(finding.verdict, finding.dtypes) for finding in results.findings], results.counts, programs


def test_counts_are_those_of_running_each_alone(tmp_path):
    findings, counts, programs = run(tmp_path)
    assert (findings, counts) == ([], run_on("numpy_backend.py:NumPy", ["Neg"]).counts)
    assert max(programs) > 12


@pytest.mark.parametrize(
    ("fault", "verdict"), [("wrong", "wrong-value"), ("mutates", "mutates-input"), ("crashes", "crash")]
)
def test_a_fault_counts_however_it_was_compiled(tmp_path, fault, verdict):
    assert run(tmp_path, jointly=fault, alone=fault)[0] == [(verdict, ["int8"])]
    assert run(tmp_path, alone=fault)[0] == [(verdict, ["int8"])]
    joint = run_on("joining.py:Joining", ["Neg"], log=str(tmp_path / "log"), jointly=fault).findings
    assert [(finding.verdict, finding.classes) for finding in joint] == [(verdict, ["joint"])]


def test_every_dtype_has_a_long_signature_that_runs_alone(tmp_path):
    ((verdict, dtypes),) = run(tmp_path, "WrongAloneWhenLong")[0]
    assert (verdict, dtypes) == ("wrong-value", sorted(map(str, load("Neg").types["T"])))


def test_a_signature_that_does_not_compile_leaves_the_others_together(tmp_path):
    findings, _, programs = run(tmp_path, alone="refuses")
    assert findings == [("rejects-valid", ["int8"])]
    assert max(programs) > 12


def test_a_subclass_with_its_own_run_sees_every_case(tmp_path):
    findings, _, programs = run(tmp_path, "Overriding")
    assert (findings, programs) == ([("wrong-value", ["int8"])], [])
