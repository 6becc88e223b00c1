"""The gate, through the real command."""

import os
import re
import signal
import socket
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from support import ROOT, wait_for

from opconform.gate.known import STOCK, read_expectations
from opconform.gate.update import UNEXPLAINED
from opconform.spec import BadInput

F32 = "op == 'Neg' and x.dtype == np.float32"
NAN_BUG = f"if {F32}: outputs = [np.where(np.isnan(x), np.float32(0), outputs[0])]\n"
INF_BUG = f"if {F32}: outputs = [np.where(np.isinf(x), x, outputs[0])]\n"
SIGN_BUG = f"if {F32}: outputs = [np.where((x > 1) & (x < 4), x, outputs[0])]\n"
MAXIMUM_BUG = "if op == 'Maximum' and x.dtype == np.int8: outputs = [np.minimum(x, inputs['y'])]\n"
OPS = ("--op", "Neg", "--op", "Maximum", "--cases", 290)  # Too few for layer cases, which would only cost time.


@pytest.fixture
def gate(cli):
    def gate(body, *options, status=0, ops=OPS):
        return cli("run", "-b", cli.adapter(body), *ops, "--expect", "known.yaml", *options, status=status)

    gate.file = cli.folder / "known.yaml"
    gate.new = lambda: [
        (f["op"], f["classes"]) for f in cli.results()["findings"] if not {"known", "partly_known"} & set(f)
    ]
    return gate


def test_known_new_and_fixed(gate, cli):
    gate(NAN_BUG, "--update")
    assert "Passed: no new finding, 1 known" in gate(NAN_BUG)
    assert ElementTree.parse(cli.folder / "opconform-out/junit.xml").find("testsuite").get("failures") == "0"
    gate(NAN_BUG + MAXIMUM_BUG, status=1)
    assert gate.new() == [("Maximum", [])]
    assert ElementTree.parse(cli.folder / "opconform-out/junit.xml").find("testsuite").get("failures") == "1"
    assert "Stale entry: Neg on mine.py:Mine: wrong-value with nan" in gate("")
    gate("", "--strict", status=1)
    gate("", "--update", "--strict")
    assert yaml.safe_load(gate.file.read_text())["known"] == []


@pytest.mark.parametrize(
    ("known", "new", "classes"),
    [(NAN_BUG, INF_BUG, ["inf"]), (NAN_BUG, SIGN_BUG, []), (SIGN_BUG, NAN_BUG, ["nan"])],
    ids=["inf beside nan", "plain beside nan", "nan beside plain"],
)
def test_new_bug_beside_a_known_one(gate, known, new, classes):
    gate(known, "--update")
    gate(known + new, status=1)
    assert gate.new() == [("Neg", classes)]


def test_known_bug_in_a_new_dtype(gate):
    gate(NAN_BUG, "--update")
    assert "new in float64" in gate(NAN_BUG + NAN_BUG.replace("32", "64"), status=1)


def test_a_bug_that_few_cases_miss_is_not_stale(gate):
    gate(NAN_BUG, "--update")
    gate(NAN_BUG, "--strict", "--cases", 12)
    assert gate.new() == []


def test_update_keeps_what_people_wrote(gate):
    gate(NAN_BUG + MAXIMUM_BUG, "--update")
    text = "# Ours.\n" + gate.file.read_text().replace(UNEXPLAINED, '"No: see ticket 7"  # soon')
    gate.file.write_bytes(text.replace("\n", "\r\n").encode())
    before = gate.file.read_bytes()
    gate(NAN_BUG, "--update", ops=("--op", "Neg", *OPS[-2:]))
    assert gate.file.read_bytes() == before
    gate(NAN_BUG + INF_BUG + MAXIMUM_BUG, "--update")
    after = iter(gate.file.read_text().splitlines())
    assert all(line in after for line in text.partition("baselines:")[0].splitlines())
    assert len(yaml.safe_load(gate.file.read_text())["known"]) == 3


def test_a_stale_entry_takes_its_own_comments_and_no_others(gate):
    gate(NAN_BUG + MAXIMUM_BUG, "--update")
    text = gate.file.read_text().replace("\n  - backend", "\n  # Ours.\n  - backend")
    gate.file.write_text(
        text.replace("Ours.", "Gone.\n  # Gone too.", 1).replace("    rule", "    # Gone.\n    rule", 1)
        + "# The end.\n"
    )
    gate.file.chmod(0o600)
    gate(NAN_BUG, "--update")
    assert ("Gone" not in gate.file.read_text(), gate.file.stat().st_mode & 0o777) == (True, 0o600)
    assert gate.file.read_text().endswith("# The end.\n")
    assert "  # Ours.\n  - backend: mine.py:Mine\n    op: Neg" in gate.file.read_text()
    assert [entry["op"] for entry in yaml.safe_load(gate.file.read_text())["known"]] == ["Neg"]


def test_a_file_about_other_backends_is_noticed(gate):
    gate.file.write_text("format: 1\nkernels: {mien: {Neg: [float32]}}\n")
    assert "is only about mien" in gate("", status=1)


def test_lost_kernel(gate):
    gate("", "--update")
    output = gate(f"if {F32}: raise Unsupported('gone')", status=1)
    assert "Lost kernel: Neg on mine.py:Mine: float32" in output


def test_failed_run_updates_nothing(gate):
    gate(NAN_BUG, "--update")
    before = gate.file.read_text()
    gate("raise KeyError", "--update", status=3)
    assert gate.file.read_text() == before


@pytest.mark.parametrize(("verdict", "action"), [("crash", "os.abort()"), ("timeout", "time.sleep(999)")])
def test_known_crash_or_hang_can_be_skipped(gate, cli, verdict, action):
    body = f"if op == 'Neg' and x.dtype == np.float32 and x.size == 3 and np.isinf(x).any(): open('hit', 'w'); {action}"
    options = {"ops": ("--op", "Neg", "--cases", 20, "--timeout", 2)}
    gate(body, "--update", **options)
    assert [(f["verdict"], f["classes"]) for f in cli.results()["findings"]] == [(verdict, ["inf"])]
    gate.file.write_text(gate.file.read_text().replace("    reason", "    skip: yes\n    reason"))
    (cli.folder / "hit").unlink()
    gate(body, "--strict", **options)
    assert cli.counts("Neg")["skipped"] > 0
    assert not (cli.folder / "hit").exists()


def test_documented_only(cli):
    backend = cli.adapter("outputs = [np.where(x != x, inputs['y'], outputs[0])]")
    cli("run", "-b", backend, "--op", "Maximum", status=1)
    assert "1 by ruling only" in cli("run", "-b", backend, "--op", "Maximum", "--documented-only")
    cli("run", "-b", cli.adapter(MAXIMUM_BUG), "--op", "Maximum", "--documented-only", status=1)


def entry_file(tmp_path, **changes):
    entry = {"backend": "tf-cpu", "op": "Neg", "verdict": "wrong-value", "classes": ["nan"], "reason": "no"} | changes
    (tmp_path / "known.yaml").write_text(yaml.safe_dump({"format": 1, "known": [entry]}, sort_keys=False))
    return read_expectations(tmp_path / "known.yaml")


def test_entry_scopes(tmp_path):
    (entry,) = entry_file(tmp_path, op="neg", classes="NaN", dtypes="Float, int8", versions=">=2.20,<2.23").known
    assert (entry.op, entry.classes) == ("Neg", ["nan"])
    assert [entry.has_dtype(label) for label in ("bfloat16", "int8", "int16")] == [True, True, False]
    assert [entry.has_version(v) for v in ("2.22.1", "2.23.0", "odd")] == [True, False, False]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"op": "Ngg"}, r":4: known\[0\].op: unknown op"),
        ({"verdict": "wrong"}, r":5: .*unknown verdict"),
        ({"classes": ["nans"]}, "did you mean 'nan'"),
        ({"dtypes": ["flot32"]}, "did you mean 'float32'"),
        ({"versions": 2.2}, "in quotes"),
        ({"skip": True}, "only a crash or a timeout"),
        ({"reson": "x"}, "unknown key"),
        ({"witness": {"inputs": {}}}, "needs the input x"),
    ],
)
def test_bad_entry(tmp_path, changes, message):
    with pytest.raises(BadInput, match=message):
        entry_file(tmp_path, **changes)


def test_stock_divergences_are_all_explained():
    entries = read_expectations(STOCK).known
    assert {entry.backend for entry in entries} == {"tf-cpu", "tf-xla", "jax-cpu"}
    assert all(entry.reason != UNEXPLAINED for entry in entries)


def test_compare(cli):
    for out, body in {"old": NAN_BUG + MAXIMUM_BUG, "new": NAN_BUG + NAN_BUG.replace("32", "64") + INF_BUG}.items():
        cli("run", "-b", cli.adapter(body), *OPS, "--out", out, status=1)
    lines = cli("compare", "old", "new", status=1).splitlines()
    assert [line.split(":")[0] for line in lines[:3]] == ["new", "changed", "fixed"]
    assert ("with inf" in lines[0], "also in float64" in lines[1], "Maximum" in lines[2]) == (True, True, True)
    assert cli("compare", "new", "new").startswith("0 new, 0 changed")


MANY = ("--op", "Neg,Maximum,ShapeN,GatherV2,Sum", "--cases", 200)
PYTEST_FILE = """
from opconform.pytest_plugin import conformance_tests
test_ops = conformance_tests(["mine.py:Mine"], {ops!r}, cases=200, expect={expect!r})
"""


def test_shards_jobs_and_xdist_agree(cli):
    backend = cli.adapter(NAN_BUG + SIGN_BUG + MAXIMUM_BUG)
    for jobs in (1, 2):
        cli("run", "-b", backend, *MANY, "--jobs", jobs, "--out", f"jobs{jobs}", status=1)
    for process in [cli.start("run", "-b", backend, *MANY, "--shard", f"{k}/3", "--out", k) for k in (1, 2, 3)]:
        process.communicate()
    cli("merge", 3, 1, 2, "--out", "merged", status=1)
    (cli.folder / "test_it.py").write_text(PYTEST_FILE.format(ops=MANY[1].split(","), expect=None))
    assert "2 failed, 3 passed" in cli("-n", 2, "--opconform-out", "xdist", module="pytest", status=1)
    assert cli.summary("jobs1") == cli.summary("jobs2") == cli.summary("merged") == cli.summary("xdist")

    assert "shard 2/3 is missing" in cli.error("merge", 1, 3, "--out", "m")
    assert "shard 1/3 is repeated" in cli.error("merge", 1, 1, 2, 3, "--out", "m")
    assert "not a shard" in cli.error("merge", "jobs1", "--out", "m")
    cli.start("run", "-b", backend, *MANY, "--shard", "2/3", "--seed", 5, "--out", "other").communicate()
    assert "differ in seed" in cli.error("merge", 1, "other", 3, "--out", "m")


def test_pytest_on_a_socket_worker(gate, cli):
    gate(NAN_BUG + "if op == 'Sum': raise Unsupported('no')", "--update", ops=MANY)
    (cli.folder / "test_it.py").write_text(PYTEST_FILE.format(ops=MANY[1].split(","), expect="known.yaml"))
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    command = [sys.executable, "-u", "-m", "execnet.script.socketserver", address]
    (documented,) = re.findall(r"`pytest (-d --tx [^`]*)`", (ROOT / "docs" / "gate.md").read_text())
    with subprocess.Popen(command, cwd=cli.folder, stdout=subprocess.PIPE) as server:
        try:
            server.stdout.readline()
            remote = documented.replace("HOST:PORT", address).replace("FOLDER", str(cli.folder)).split()
            output = cli(*remote, "-k", "Neg or Sum or ShapeN", module="pytest")
        finally:
            server.kill()
    assert "1 passed, 1 skipped, 1 xfailed" in output


def test_plugin_and_help_import_nothing_heavy():
    program = (
        "import sys, opconform.pytest_plugin, opconform.cli; print({'numpy', 'pydantic', 'jax'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "set()\n"


def is_running(pid):
    try:
        os.kill(pid, 0)
        return ") Z" not in Path(f"/proc/{pid}/stat").read_text()
    except (ProcessLookupError, FileNotFoundError):
        return False


@pytest.mark.parametrize(("number", "jobs"), [(signal.SIGINT, 1), (signal.SIGTERM, 2), (signal.SIGKILL, 2)])
def test_interrupt_and_resume(cli, number, jobs):
    pause = "if op == 'ShapeN' and not os.path.exists('go'): open(f'pid-{os.getpid()}', 'w'); time.sleep(999)\n"
    command = ("run", "-b", cli.adapter(NAN_BUG + pause), *MANY, "--jobs", jobs)
    process = cli.start(*command)
    wait_for(lambda: list(cli.folder.glob("pid-*")))
    process.send_signal(number)
    process.communicate()
    assert process.returncode == (-number if number == signal.SIGKILL else 3)
    wait_for(lambda: not any(is_running(int(path.name[4:])) for path in cli.folder.glob("pid-*")))
    assert cli.results()["complete"] is False
    assert "incomplete" in cli("report", status=3)

    assert "differs from the earlier one in seed" in cli.error(*command, "--resume", "--seed", 1)
    cli.adapter(pause)
    assert "differs from the earlier one in backend" in cli.error(*command, "--resume")
    cli.adapter(NAN_BUG + pause)
    (cli.folder / "go").touch()
    cli("run", "--resume", status=1)
    cli(*command, "--out", "whole", status=1)
    assert cli.summary("opconform-out") == cli.summary("whole")


def test_full_disk_keeps_the_earlier_results(cli):
    command = ("run", "-b", cli.adapter(), "--op", "Neg", "--cases", 10)
    cli(*command)
    before = cli.results()
    limited = "import resource, opconform.cli as c; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)); c.main()"
    done = subprocess.run([sys.executable, "-Bc", limited, *map(str, command)], cwd=cli.folder, capture_output=True)
    assert (done.returncode, done.stderr[:36]) == (3, b"error: cannot write to opconform-out")
    assert cli.results() == before
    assert not list((cli.folder / "opconform-out").glob(".*"))
