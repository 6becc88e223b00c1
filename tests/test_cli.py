"""The real command, on backends that misbehave."""

import json
import re
import shlex
from xml.etree import ElementTree

import pytest

NEG = ("--op", "Neg", "--cases", 60)
HOSTILE = '<script>alert(1)</script> ]]> [x](http://x) | `` @all \x1b[31m \x00 """ [bold'


def neg_case(*values, dtype="float32"):
    return {"op": "Neg", "inputs": {"x": {"dtype": dtype, "shape": [len(values)], "values": values}}}


def check(cli, backend, cases, *options, status):
    (cli.folder / "cases.json").write_text(json.dumps(cases))
    cli("check", "cases.json", "-b", backend, *options, status=status)
    return [row["verdict"] for row in cli.results()["checked"]]


def test_clean_run(cli):
    output = cli("run", "-b", cli.adapter(), *NEG)
    assert f"Report: {cli.folder.resolve()}/opconform-out/report.html" in output
    assert "\x1b" not in output
    assert output.endswith("\n  opconform run -b mine.py:Mine --op Neg --profile full\n")
    assert '<article id="Neg">' in (cli.folder / "opconform-out/manual.html").read_text()
    assert (cli.results()["format"], cli.results()["findings"]) == (1, [])
    assert cli.counts("Neg")["pass"] > 50


def test_finding_replays_from_its_case_file(cli):
    backend = cli.adapter("outputs = [np.array(x)]")
    advised = shlex.split(cli("run", "-b", backend, "--op", "Neg", status=1).splitlines()[-1])
    (finding,) = (f for f in cli.results()["findings"] if not f["classes"])
    assert finding["count"] > 400
    assert (finding["verdict"], finding["rule"], finding["basis"]) == ("wrong-value", "exact", "documented")
    cli(*advised[1:], status=1)
    assert [f["id"] for f in cli.results("opconform-out/check")["findings"]] == [finding["id"]]
    assert finding["wrong_elements"][0]["actual"] in (cli.folder / "opconform-out/report.html").read_text()


def test_a_crash_a_hang_and_a_hog_cost_one_case_each(cli):
    backend = cli.adapter("""
        print("noise on standard output")
        if x[0] == 2: print("last words", flush=True); os.abort()
        if x[0] == 4: time.sleep(999)
        if x[0] == 6: sys.exit(0)
        if x[0] == 8: hog = b"x" * 2**30; time.sleep(999)
    """)
    verdicts = check(cli, backend, [neg_case(n) for n in range(1, 10)], "--timeout", 4, "--memory", 400, status=1)
    assert verdicts == ["pass", "crash", "pass", "timeout", "pass", "crash", "pass", "crash", "pass"]
    assert re.search("died of signal 6.*last words", cli.results()["findings"][0]["actual"][0], re.S)


def test_a_failure_that_does_not_repeat_is_flaky(cli):
    backend = cli.adapter("if not os.path.exists('once'): open('once', 'w'); outputs = [x]")
    cli("run", "-b", backend, *NEG, status=1)
    assert [finding["flaky"] for finding in cli.results()["findings"]] == [True]


@pytest.mark.parametrize("body", ["raise KeyError('oops')", "return outputs[0]", "return ['oops']"])
def test_adapter_fault_is_not_a_rejection(cli, body):
    output = cli("run", "-b", cli.adapter(body), *NEG, status=3)
    assert "The adapter of mine.py:Mine failed on Neg" in output and "First met with x: " in output
    assert (set(cli.counts("Neg")), cli.results()["findings"]) == ({"adapter-error"}, [])


def test_lint_says_that_an_adapter_has_no_signatures(cli):
    assert "signature was not checked" in cli("spec", "lint", "Neg", "-b", cli.adapter("pass"))


@pytest.mark.parametrize(("error", "verdict"), [("Unsupported", "unsupported"), ("Fallback", "fallback")])
def test_nothing_judged_is_not_a_pass(cli, error, verdict):
    assert "No case was judged" in cli("run", "-b", cli.adapter(f"raise {error}('no')"), *NEG, status=3)
    assert set(cli.counts("Neg")) == {verdict}


def test_rejecting_everything_passes_nothing(cli):
    cli("run", "-b", cli.adapter("raise Rejected('no')"), "--op", "ConcatV2", "--cases", 60, status=1)
    assert set(cli.counts("ConcatV2")) == {"rejects-valid", "unsupported"}


def test_worker_that_always_dies_ends_the_run(cli):
    (cli.folder / "dies.py").write_text(
        "import os\nfrom opconform.adapters import Adapter\n"
        "class A(Adapter):\n    def run(self, *_):\n        print('last words', flush=True); os._exit(7)\n"
    )
    output = cli.error("run", "-b", "dies.py:A", status=3)
    assert re.search("lost on every case.*status 7.*last words", output, re.S)
    assert cli.results()["complete"] is False


def test_worker_that_cannot_start(cli):
    (cli.folder / "bad.py").write_text("import os\nprint('no driver', flush=True)\nos._exit(1)\n")
    assert "no driver" in cli.error("run", "-b", "bad.py:A", status=3)


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["run", "--op", "Softmx"], 2, "did you mean 'Softmax'"),
        (["run", "--op", "Zz*"], 2, "unknown op"),
        (["run", "--op", ""], 2, "unknown op"),
        (["run", "-b", "tf-cpuu"], 2, "did you mean 'tf-cpu'"),
        (["run", "-b", "absent.py:A"], 3, "there is no file absent.py"),
        (["run", "--shard", "0/2"], 2, "I from 1 to N"),
        (["run", "--update"], 2, "need --expect"),
        (["run", "--expect", "typo.yaml"], 2, "no such expectation file"),
        (["run", "--out", "/dev/null/out"], 3, "cannot write to /dev/null/out"),
        (["check", "absent.yaml"], 2, "cannot be read"),
        (["spec", "show", "Tan_h"], 2, "did you mean 'Tanh'"),
        (["compare", "a", "b"], 2, "cannot be read"),
    ],
)
def test_one_clear_message(cli, arguments, status, message):
    output = cli.error(*arguments, status=status)
    assert message in output
    assert output.count("\n") == 1


def test_without_tensorflow(cli):
    (cli.folder / "tensorflow.py").write_text("raise ModuleNotFoundError(name='tensorflow')")
    env = {"PYTHONPATH": str(cli.folder)}
    assert "tf-cpu did not run: the Python module tensorflow is not installed" in cli(
        "run", "--op", "Neg", "--cases", 5, env=env
    )
    assert "jax-cpu" in cli.results()["backends"]
    assert "backend tf-xla is missing" in cli("run", "-b", "tf-xla", status=3, env=env)
    assert "signatures were not checked" in cli("spec", "lint", "Neg", status=3, env=env)
    assert re.search(r"jax-cpu +present", cli("backends", env=env))


def test_adapter_from_an_entry_point(cli):
    cli.adapter()
    (info := cli.folder / "vendor-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: vendor\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[opconform.adapters]\nvendor = mine:Mine\n")
    cli("run", "-b", "vendor", *NEG, env={"PYTHONPATH": str(cli.folder)})
    assert list(cli.results()["backends"]) == ["vendor"]


def test_spec_commands(cli):
    assert len(cli("spec", "list", "founding").splitlines()) == 6
    shown = cli("spec", "show", "inplacesub")
    assert all(part in shown for part in ("rows-distinct (documented; otherwise undefined)", "def InplaceSub"))
    assert cli("spec", "manual", "founding", "--out", "spec").endswith("spec/manual.html\n")
    assert '<article id="ShapeN">' in (cli.folder / "spec/manual.html").read_text()
    assert re.search(r"ShapeN .* 17/17 .* 1/1 ", cli("spec", "coverage", "ShapeN", "--profile", "quick"))


def test_fuzz_saves_what_run_can_pin(cli):
    backend = cli.adapter("outputs = [np.array(x)]")
    cli("fuzz", "-b", backend, "--op", "Neg", "--seconds", 0.5, "--seed", 1, "--out", "fuzzed", status=1)
    saved = len(list((cli.folder / "fuzzed/findings").glob("*.json")))
    cli("run", "-b", backend, "--op", "Neg", "--cases", 1, "--out", "plain", status=1)
    cli("run", "-b", backend, "--op", "Neg", "--cases", 1, "--pin", "fuzzed/findings", status=1)
    assert cli.counts("Neg")["wrong-value"] - cli.counts("Neg", "plain")["wrong-value"] == saved > 0


def test_hostile_text_stays_text(cli):
    output = cli("run", "-b", cli.adapter(f"raise Rejected({HOSTILE!r} + chr(0xd800))"), *NEG, status=1)
    out = cli.folder / "opconform-out"
    page = (out / "report.html").read_text()
    assert "<script>alert" not in page
    assert "&lt;script&gt;" in page
    assert "<script>alert(1)</script> ]]>" in ElementTree.parse(out / "junit.xml").find(".//failure").text
    assert "<script" not in re.sub(r"(?s)(```+)text\n.*?\n\1", "", (out / "summary.md").read_text())
    assert "\x1b" not in output
