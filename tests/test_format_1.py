"""Every kind of file that the first release wrote or read still opens. tests/format_1 is from commit 4f0867b."""

import json
import shutil
import subprocess
import sys

import pytest
import yaml
from support import ROOT

from opconform.reports.results import read_results

SAMPLES = ROOT / "tests" / "format_1"
RUN = ("run", "--op", "Neg", "--cases", 200, "--expect", "known.yaml")


@pytest.fixture
def old(cli, monkeypatch):
    shutil.copytree(SAMPLES, cli.folder, dirs_exist_ok=True)
    monkeypatch.setenv("PYTHONPATH", str(cli.folder))
    return cli


def is_within(part, whole):
    if isinstance(part, dict):
        return all(key in whole and is_within(value, whole[key]) for key, value in part.items())
    return len(part) == len(whole) and all(map(is_within, part, whole)) if isinstance(part, list) else part == whole


@pytest.mark.parametrize("folder", ["run", "bench"])
def test_results_open_whole(old, folder):
    stored = json.loads((SAMPLES / folder / "results.json").read_text())
    assert is_within(stored, read_results(SAMPLES / folder).model_dump(mode="json"))
    assert "Passed" in old("report", folder)


def test_an_expectation_file_gates_and_is_upgraded(old):
    assert "has no baseline of neg" in old(*RUN)
    assert "0 new, 0 changed, 0 lost" in old("compare", "run", "opconform-out")
    old(*RUN, "--update")
    before, after = (yaml.safe_load((folder / "known.yaml").read_text()) for folder in (SAMPLES, old.folder))
    assert (after["format"], after["known"], after["kernels"]) == (2, before["known"], before["kernels"])
    assert "baseline" not in old(*RUN, "--strict")


def test_a_case_file_and_a_script_show_their_finding(old):
    old("check", "run/findings", status=1)
    (script,) = (old.folder / "run" / "findings").glob("*.py")
    assert "DIVERGES" in subprocess.run([sys.executable, script], capture_output=True, text=True).stderr


def test_an_output_folder_is_taken_over_without_losing_its_witness(old):
    old(*RUN, "--out", "run")
    (witness,) = (SAMPLES / "run" / "findings").glob("*.json")
    assert [path.read_bytes() for path in (old.folder / "run/findings/kept").iterdir()] == [witness.read_bytes()]


def test_a_spec_vectors_and_a_history_are_read(old):
    assert "Passed" in old("run", "--op", "Twice", "--cases", 20)
    assert "Passed" in old("verify", "vectors")
    assert "in 3 benchmarks over 1 run" in old("history", "history.jsonl")
