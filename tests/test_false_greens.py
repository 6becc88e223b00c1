"""Ways in which a run could pass although it should not."""

import json
import subprocess
import sys

import pytest
from support import BACKENDS

NEG = ("--op", "Neg", "--cases", 60)
MORE = ("--op", "Neg", "--cases", 290)
NO_FLOAT32 = "if x.dtype == np.float32: raise Unsupported('gone')"


def verdicts(cli):
    return [finding["verdict"] for finding in cli.results()["findings"]]


def run_first_script(cli):
    script = cli.folder / "opconform-out" / "findings" / f"{cli.results()['findings'][0]['id']}.py"
    return subprocess.run([sys.executable, script], capture_output=True, text=True).stderr


def test_the_adapter_is_recognised_however_its_path_is_spelt(cli):
    cli("run", "-b", cli.adapter(), *NEG, "--expect", "known.yaml", "--update")
    cli.adapter(NO_FLOAT32)
    for path in (cli.folder / "mine.py", f"../{cli.folder.name}/mine.py"):
        assert "Lost kernel" in cli("run", "-b", f"{path}:Mine", *NEG, "--expect", "known.yaml", status=1)
    cli("run", "-b", f"{path}:Mine", *NEG, "--expect", "known.yaml", "--update")
    assert ".." not in (cli.folder / "known.yaml").read_text()


def test_resuming_keeps_the_gate(cli):
    cli("run", "-b", cli.adapter(), *NEG, "--expect", "known.yaml", "--update")
    cli("run", "-b", cli.adapter(NO_FLOAT32), *NEG, "--expect", "known.yaml", status=1)
    assert "Lost kernel" in cli("run", "--resume", status=1)


def test_report_applies_an_expectation_file_to_a_stored_run(cli):
    bug = "outputs = [np.where(x != x, np.zeros_like(x), outputs[0])]"
    cli("run", "-b", cli.adapter(bug), *MORE, "--expect", "known.yaml", "--update", "--out", "recorded")
    cli("run", "-b", cli.adapter(bug), *MORE, status=1)
    assert "1 known" in cli("report", "--expect", "known.yaml")
    cli("run", "-b", cli.adapter(bug.replace("x != x", "(x != x) | (x == 3)")), *MORE, status=1)
    cli("report", "--expect", "known.yaml", status=1)


def test_a_named_backend_must_judge_something(cli):
    idle, sound = cli.adapter("raise Unsupported('no')", "idle.py"), cli.adapter()
    assert "No case was judged on idle.py:Mine" in cli("run", "-b", sound, "-b", idle, *NEG, status=3)
    (cli.folder / "test_it.py").write_text(
        "from opconform.pytest_plugin import conformance_tests\n"
        f"test_ops = conformance_tests({[sound, idle]}, ['Neg'], cases=20)\n"
    )
    assert "No case was judged on idle.py:Mine" in cli(module="pytest", status=1)


def test_a_shard_may_judge_nothing_if_its_baseline_did(cli):
    command = ("run", "-b", cli.adapter("if op == 'Abs': raise Unsupported('no')"), "--op", "Neg,Abs", "--cases", 20)
    cli(*command, "--expect", "known.yaml", "--update")
    for shard in ("1/2", "2/2"):
        cli(*command, "--expect", "known.yaml", "--shard", shard)


def test_an_input_that_is_popped_and_overwritten_is_changed(cli):
    cli("run", "-b", cli.adapter("inputs.pop('x')[...] = 1"), *NEG, status=1)
    assert verdicts(cli) == ["mutates-input"]
    assert "DIVERGES: the input x was changed" in run_first_script(cli)


def test_an_input_that_is_only_rebound_is_unchanged(cli):
    cli("run", "-b", cli.adapter("inputs['x'] = outputs[0]; inputs['more'] = x"), *NEG)


@pytest.mark.parametrize("sizes", ["0 < x.size < 8", "20 < x.size < 100"])
def test_uninitialised_output_fails_and_its_script_shows_it(cli, sizes):
    body = f"if x.dtype == 'f4' and x.ndim and {sizes}: del outputs; np.negative(x); return [np.empty_like(x)]"
    cli("run", "-b", cli.adapter(body), *MORE, status=1)
    assert all(finding["uninitialised"] and not finding["flaky"] for finding in cli.results()["findings"])
    assert "DIVERGES" in run_first_script(cli)


def test_a_misspelt_trait_is_refused(cli):
    (cli.folder / "typo.py").write_text(
        "from opconform.adapters import Adapter\nclass A(Adapter):\n    traits = ['cpu_kernels']\n"
    )
    assert "did you mean 'cpu-kernels'" in cli.error("run", "-b", "typo.py:A", *NEG, status=3)


@pytest.mark.parametrize(("extra", "is_once"), [("", True), ("threading.Timer(99, int).start()", False)])
def test_an_adapter_is_imported_once_unless_that_cannot_be_forked(cli, extra, is_once):
    adapter = cli.adapter("outputs = [x]")
    with (cli.folder / "mine.py").open("a") as file:
        file.write(f"import threading\nopen('imports', 'a').write('.')\n{extra}\n")
    cli("run", "-b", adapter, *NEG, status=1)
    assert ((cli.folder / "imports").read_text() == ".") == is_once


LEAKY = f"""
import json, os, sys
from urllib.parse import quote
sys.path.insert(0, {str(BACKENDS)!r})
from opconform.adapters import Adapter, Rejected

class A(Adapter):
    def __init__(self, key, pin):
        self.key, self.pin = key, pin

    def run(self, op, inputs, attrs):
        pem, dtype = os.environ["PEM"], inputs["x"].dtype
        if dtype == "f8":
            print("x" * 390 + self.key, flush=True)
            os.abort()
        if dtype == "i1":
            raise Rejected("y" * 980 + self.key + "y" * 990 + self.key + "y" * 64000 + self.key * 60)
        raise Rejected(f"{{pem!r}} {{pem.encode()}} {{json.dumps(pem)}} {{self.pin}} {{self.key[3:20]}} {{quote(pem)}}")

    def script(self, op):
        return f"KEY = {{self.key!r}}\\ndef run(inputs, attrs): raise ValueError"
"""


def test_secrets_reach_no_file(cli):
    secrets = {"key": "sk-Qx7Lm2Vb9Rt4Wz8Kp3Yh6", "pin": 918273645546}
    own = {"adapter": "leaky.py:A", "options": secrets, "environment": {"PEM": "Zq81mN4vT0\nab\nHs55kPé2wE"}}
    (cli.folder / "leaky.py").write_text(LEAKY)
    (cli.folder / "opconform.yaml").write_text(json.dumps({"format": 1, "backends": {"leaky": own}}))
    output = cli("run", *NEG, status=1)
    written = output + "".join(path.read_text() for path in (cli.folder / "opconform-out").rglob("*.*"))
    assert "$PEM" in written and "$pin" in written and "OPCONFORM_OPTION_key" in written
    assert [part for part in ("Qx7L", "Kp3Y", "9Rt4", "91827364", "Zq81", "Hs55") if part in written] == []
