"""What the reports say, and the command line's help and last words."""

import html
import inspect
import io
import json
import re
import shlex
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import numpy as np
import pytest
import typer
from rich.console import Console
from stored_results import HOSTILE, hostile_run, large_run, op_result, published, small_run, with_timing
from support import case_of, f32, i32, nan

from opconform.backends.outcome import Outcome, Status
from opconform.cli import app
from opconform.cli.advice import advice
from opconform.gate.known import STOCK
from opconform.judging.judge import judge
from opconform.judging.trials import Trial
from opconform.manual.pages import write_manual
from opconform.manual.source_listing import Listings
from opconform.reference import definition, expect
from opconform.reports.html import report
from opconform.reports.results import Checked, Remark, Results
from opconform.reports.rules import COMMON_RULES
from opconform.reports.text.summary import summarise
from opconform.reports.text.values import gist
from opconform.spec import load, select
from opconform.spec.document import read
from opconform.triage.findings import new_finding

OUT = Path("opconform-out")
ROOT_COMMAND = typer.main.get_command(app)


def found(case, *outputs):
    expectation, outcome = expect(case.op, case.inputs, case.attrs), Outcome(Status.RETURNED, "", outputs)
    session = SimpleNamespace(name="mine", capabilities=SimpleNamespace(traits=[]))
    trial = Trial(case, expectation, outcome, judge(case, expectation, outcome, []))
    return new_finding(session, trial, frozenset(), ["float32"], 1)


def test_a_wrong_element_is_shown_among_its_neighbours_with_its_operands():
    x, y = np.arange(40, dtype=np.float32).reshape(20, 2), f32(-1, 100)
    z = np.maximum(x, y)
    z[15, 1] = nan
    finding = found(case_of("Maximum", x=x, y=y), z)
    assert [(e.index, e.operands) for e in finding.excerpt if e.wrong] == [([15, 1], {"x": "31.0", "y": "100.0"})]
    assert [e.index for e in finding.excerpt[3:6]] == [[15, 0], [15, 1], [16, 0]]
    assert gist(finding) == "Maximum(31.0, 100.0) is nan, not 100.0"


def test_the_excerpt_of_a_large_output_holds_judged_elements():
    x = np.arange(2**20, dtype=np.int32)
    y = -x
    y[-1] = 0
    excerpt = found(case_of("Neg", x=x), y).excerpt
    assert [e.wrong for e in excerpt] == [False] * 11 + [True]
    assert all(int(e.acceptable) == -e.index[0] for e in excerpt)


def test_a_missing_error_marks_the_inputs_of_the_rule():
    finding = found(case_of("InplaceSub", x=f32(1, 2), i=i32(0).reshape(1, 1), v=f32(1)), f32(0, 2))
    assert (finding.verdict, finding.subjects, finding.excerpt) == ("accepts-invalid", ["i"], [])


def test_results_without_the_later_keys_still_render():
    stored = json.loads(small_run().model_dump_json(exclude={"catalogue"}))
    for finding in stored["findings"]:
        del finding["excerpt"], finding["elsewhere"], finding["subjects"]
    assert '"excerpt":[["z[1]",true,"nan","1.0"]]' in report.render(Results.model_validate(stored))


def test_the_report_of_a_whole_catalogue_is_under_10_mb():
    assert len(report.render(large_run()).encode()) < 10**7


def test_the_manual_has_every_op_and_every_rule_that_a_finding_can_cite(tmp_path):
    page = write_manual(select(), tmp_path).read_text()
    anchors = re.findall(r' id="([^"]+)"', page)
    assert len(anchors) == len(known := set(anchors))
    assert set(re.findall(r'href="#([^"]+)"', page)) <= known
    for spec in map(load, select()):
        rules = (*spec.constraints, *spec.preconditions, spec.accuracy, *COMMON_RULES.values())
        assert {spec.op, *(f"{spec.op}.{rule.name}" for rule in rules)} <= known
        assert inspect.getsource(definition(spec.op)).strip() in Listings().of(definition(spec.op), spec.op).text


def test_a_listing_has_the_helpers_of_its_file_and_links_to_the_others():
    listings = Listings()
    listing = listings.of(definition("Sum"), "Sum")
    assert re.findall(r"^def (\w+)", listing.text, re.M) == ["Sum", "_reduced_into"]
    assert "def total(" in listings.shared[listing.uses[0]].text


def test_the_manual_shows_the_stock_divergences_of_its_ops(tmp_path):
    page = write_manual(["MaxPool"], tmp_path).read_text()
    reasons = {entry["op"]: html.escape(entry["reason"]) for entry in read(STOCK).value["known"]}
    assert reasons["MaxPool"] in page and reasons["ConcatOffset"] not in page


def summary(results, terminal=True):
    console = Console(file=io.StringIO(), width=80 if terminal else 200, force_terminal=terminal, markup=False)
    summarise(results, OUT, advice(results, OUT, ["run"]), console)
    return console.file.getvalue()


@pytest.mark.parametrize("everything", [False, True])
def test_the_summary_fits_a_screen_and_ends_with_a_command(everything):
    results = large_run(ops=40)
    if everything:
        results.backends |= {f"backend-{k}": results.backends["one"] for k in range(30)}
        results.absent = {f"absent-{k}": "a long reason " * 50 for k in range(30)}
        results.gate.lost = results.gate.stale = [Remark(backend="one", op="Op1", text="gone\n" * 9)] * 99
        results.checked = [Checked(backend="one", op="Op1", verdict="pass")] * 999
        with_timing(results, results.finished_ops, "one", "a remark")
    lines = re.sub(r"\x1b\[[\d;]*m", "", summary(results)).splitlines()
    assert sum(max(-(-len(line) // 80), 1) for line in lines) < 24
    assert lines[-1].startswith("  opconform ")
    if not everything:
        shown = sum("wrong-value" in line for line in lines)
        assert f"… and {900 - shown} more in the report" in lines


def test_hostile_text_stays_text_in_every_other_output(tmp_path):
    for results in (hostile_run(), with_timing(hostile_run(), [HOSTILE], HOSTILE, HOSTILE)):
        published(results, tmp_path)
        assert "\x1b" not in summary(results, terminal=False)
        assert HOSTILE[:40] in ElementTree.parse(tmp_path / "junit.xml").find(".//testcase").get("name")
        for name in ("summary.md", "statement.md"):
            text = (tmp_path / name).read_text()
            assert "<img" in text
            assert "<img" not in re.sub(r"(?s)(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)", "", text)
    assert HOSTILE in shlex.split(advice(hostile_run(), OUT, ["run"]).command)


def parsed(words):
    """Raises if the command line would refuse them."""
    command = ROOT_COMMAND
    while hasattr(command, "commands"):
        command, words = command.commands[words[0]], words[1:]
    return "--help" in words or command.make_context("opconform", words)


def passing(**changes):
    return small_run().model_copy(update={"findings": []} | changes)


def with_a_fault():
    results = passing()
    results.backends["new"].ops["Sum"] = op_result("reduction", float32="adapter-error")
    results.backends["new"].ops["Sum"].reasons = {"adapter-error": {"oops": 10}}
    return results


def with_a_lost_kernel():
    results = passing()
    results.gate.lost = [Remark(backend="new", op="Sum", text="gone")]
    return results


@pytest.mark.parametrize(
    ("results", "typed", "advised"),
    [
        (small_run, "run --config=a.yaml", "check opconform-out/findings/Maximum-a.json --backend new --config a.yaml"),
        (passing, "run --op 'S*' --cases 5 --expect k --update", "run --op 'S*' --expect k --profile full"),
        (lambda: passing(complete=False), "run -b new --resume", "run -b new --resume"),
        (lambda: passing(complete=False), "report", "run --out opconform-out --resume"),
        (lambda: passing(backends={}), "run", "backends"),
        (with_a_fault, "run", "run --backend new --op Sum --out opconform-out/again"),
        (with_a_lost_kernel, "run --expect k", "run --expect k --update"),
    ],
)
def test_the_next_command(results, typed, advised):
    assert advice(results(), OUT, shlex.split(typed)).command == f"opconform {advised}"
    parsed(shlex.split(advised))


def commands(command=ROOT_COMMAND, path=()):
    yield path, command
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, (*path, name))


def test_every_command_has_examples_that_parse():
    for path, command in commands():
        examples = [shlex.split(line)[1:] for line in command.epilog.splitlines() if line.startswith("  opconform ")]
        assert any(tuple(words[: len(path)]) == path for words in examples), path
        for words in examples:
            parsed(words)


def test_help_imports_nothing_slow():
    program = f"""
import sys
from opconform.cli import app
for path in {[path for path, _ in commands()]}:
    app([*path, "--help"], standalone_mode=False)
print(*sys.modules)
"""
    *told, modules = subprocess.check_output([sys.executable, "-c", program], text=True).splitlines()
    assert "    opconform run --op founding" in told
    assert not {"numpy", "scipy", "rich", "jinja2", "yaml", "opconform.spec"}.intersection(modules.split())
