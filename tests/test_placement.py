"""The TensorFlow adapter on a real PluggableDevice, built from tests/hostdev."""

import importlib.util
import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from support import ROOT, case_of, f32, i32, inf, run_script

from opconform import runner
from opconform.backends.config import read_config
from opconform.backends.live import Absent, Limits, LiveSession, header
from opconform.backends.pool import BackendPool
from opconform.cases import Selection
from opconform.reports.text import statement
from opconform.run.jobs import default_jobs

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="the plugin is linked for Linux"),
    pytest.mark.xdist_group("plugin"),
]
NEG, TANH = case_of("Neg", x=f32(1, -2)), case_of("Tanh", x=f32(1))
INT32_NEG = case_of("Neg", x=i32(1, -2))
BAD_SUM = case_of("Sum", input=f32(1, 2), axis=np.array(7, np.int32))


@pytest.fixture(scope="module")
def libraries(tmp_path_factory):
    folder, source = tmp_path_factory.mktemp("hostdev"), ROOT / "tests" / "hostdev"
    include = Path(importlib.util.find_spec("tensorflow").origin).with_name("include")

    def build(output, *arguments):
        subprocess.run(["cc", "-shared", "-fPIC", f"-I{include}", *arguments, "-o", output], cwd=folder, check=True)

    # An empty library with TensorFlow's soname makes the loader use the copy that is already in the process.
    build("stub.so", "-Wl,-soname,libtensorflow_framework.so.2", "-x", "c", "/dev/null")
    build("libhostdev.so", source / "device.c", source / "kernels.c", "-Wl,--no-as-needed", "stub.so")
    build("libtwice.so", source / "twice.c", "-Wl,--no-as-needed", "stub.so")
    return folder


def configure(folder, libraries, ops=(), **backends):
    shared = {"device": "GPU", "plugin": str(libraries / "libhostdev.so")}
    contents = {"format": 1, "ops": ops, "backends": {name: shared | own for name, own in backends.items()}}
    (folder / "opconform.yaml").write_text(json.dumps(contents))
    return folder / "opconform.yaml"


@pytest.fixture(scope="module")
def pool(libraries):
    counted = {"launch_counter": "hostdev_launches"}
    modes = {"eager": {}, "graph": {"mode": "graph"}, "xla": {"mode": "xla"}, "second": {"device": "GPU:1"}}
    path = configure(libraries, libraries, **modes, counted=counted | {"mode": "graph"}, cpu={"device": "CPU"})
    with BackendPool(read_config(path).backends) as pool:
        yield pool


def verdicts(pool, case):
    return {row.backend: row.verdict for row in runner.check(pool, [case]).checked}


def test_an_op_with_no_kernel_does_not_run_on_the_cpu(pool):
    """Eagerly with soft placement, and in a function under an outer device scope, it would do so in silence."""
    assert verdicts(pool, TANH) == {name: "pass" if name == "cpu" else "unsupported" for name in verdicts(pool, NEG)}


def test_a_missing_kernel_is_no_rejection(pool):
    """Both arrive as InvalidArgumentError."""
    assert [name for name, verdict in verdicts(pool, BAD_SUM).items() if verdict != "unsupported"] == ["cpu"]


def test_a_host_kernel_is_counted_apart(pool):
    results = runner.check(pool, [INT32_NEG, case_of("Shape", input=f32(1))])
    for name in ("eager", "graph"):
        ops = results.backends[name].ops
        assert (ops["Neg"].counts, ops["Neg"].host_kernel) == ({"fallback": 1}, {"int32": 1})
        assert statement.states(ops["Shape"], []) == {"float32": "host"}


def test_a_function_is_not_folded_on_the_host(pool):
    """The launch counter shows that the kernel ran."""
    assert verdicts(pool, NEG) == {
        session.name: "unsupported" if session.name == "xla" else "pass" for session in pool.sessions
    }


def test_backends_on_one_device_take_turns(pool):
    verdicts(pool, NEG)
    running = [session.backend.accelerator for session in pool.sessions if session._worker]
    assert sorted(filter(None, running)) == ["GPU:0", "GPU:1"]
    assert default_jobs(pool.sessions) == 1
    assert pool.sessions[3].capabilities.about["device"] == "GPU:1 (second hostdev)"


def test_built_in_tf_gpu_finds_an_installed_plugin_and_its_faults(libraries, monkeypatch, tmp_path):
    monkeypatch.setenv("TF_PLUGGABLE_DEVICE_LIBRARY_PATH", str(libraries / "libhostdev.so"))
    monkeypatch.setenv("HOSTDEV_FAULTS", "zero-loses-sign")
    with BackendPool(["tf-gpu"]) as pool:
        results = runner.run(pool, runner.Request(["Neg"]))
    (finding,) = results.findings
    assert (finding.verdict, finding.classes, finding.dtypes) == ("wrong-value", ["zero"], ["float32"])
    assert "sha256 of libhostdev.so" in results.backends["tf-gpu"].setup


def run_with_faults(folder, libraries, faults, ops, profile="quick"):
    own = {"device": "ACME", "launch_counter": "hostdev_launches", "report_environment": "HOSTDEV_TYPE HOSTDEV_FAULTS"}
    environment = {"environment": {"HOSTDEV_TYPE": "ACME", "HOSTDEV_FAULTS": faults}}
    with BackendPool(read_config(configure(folder, libraries, acme=own | environment)).backends) as pool:
        return runner.run(pool, runner.Request(ops, Selection(profile)))


def test_a_right_plugin_passes_only_what_it_has(tmp_path, libraries):
    results = run_with_faults(tmp_path, libraries, "", ["Neg", "InplaceSub", "Maximum"])
    ops = results.backends["acme"].ops
    assert (results.findings, results.exit_status) == ([], 0)
    assert {op: result.runs for op, result in ops.items()} == {
        "Neg": ["float32"],
        "InplaceSub": ["float32"],
        "Maximum": [],
    }
    passing = {
        (op, dtype) for op in ops for dtype, counts in ops[op].dtypes.items() if {"pass", "undefined"} & set(counts)
    }
    assert passing == {("Neg", "float32"), ("InplaceSub", "float32")}
    assert set(ops["Neg"].dtypes["float32"]) == {"pass"}  # Empty tensors too, for which nothing is launched.


def test_plugin_faults_are_found(tmp_path, libraries):
    results = run_with_faults(tmp_path, libraries, "tail-dropped extra-rows-accepted", ["InplaceSub"], "full")
    assert {finding.verdict for finding in results.findings} == {"wrong-value", "accepts-invalid"}
    assert "DIVERGES" in run_script(results.findings[0], tmp_path).stderr


def test_a_device_error_costs_one_case(tmp_path, libraries):
    """The lost device fails every later call in its process."""
    own = {"environment": {"HOSTDEV_FAULTS": "infinity-kills-device"}}
    with BackendPool(read_config(configure(tmp_path, libraries, gpu=own)).backends) as pool:
        results = runner.check(pool, [case_of("Neg", x=f32(inf)), NEG])
    assert [row.verdict for row in results.checked] == ["crash", "pass"]
    assert results.findings[0].actual == ["the device failed: InternalError: hostdev is lost"]


def test_a_kernel_that_launches_nothing_never_passes(tmp_path, libraries):
    results = run_with_faults(tmp_path, libraries, "runs-on-host", ["Neg", "InplaceSub"])
    assert (set(results.counts), results.exit_status) == ({"fallback", "unsupported"}, 3)


def test_timing_waits_for_the_device_and_refuses_a_host_kernel(tmp_path, libraries):
    log = tmp_path / "log"
    with BackendPool(
        read_config(configure(tmp_path, libraries, gpu={"environment": {"HOSTDEV_LOG": str(log)}})).backends
    ) as pool:
        (session,) = pool.sessions
        assert session.request({"load": header([INT32_NEG])}, [INT32_NEG.inputs["x"]]).status == "fallback"
        assert session.request({"load": header([NEG])}, [NEG.inputs["x"]]).outputs[0].tolist() == [-1, 2]
        before = log.read_text().count("fetch")
        assert session.request({"sample": {"calls": 9, "turn": 0, "fresh": False}}).status == "timed"
    assert log.read_text().count("fetch") - before == 10


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"options": {"device": "GPU:2"}}, "finds no GPU device 2"),
        ({"options": {"plugin": __file__}}, "cannot load its plugin"),
        ({"launch_counter": "nothing"}, "exports no launch counter named nothing"),
    ],
)
def test_why_a_device_is_absent(pool, change, reason):
    working = pool.sessions[0]
    backend = replace(working.backend, **change | {"options": working.backend.options | change.get("options", {})})
    with pytest.raises(Absent, match=reason):
        LiveSession(backend, working.fork_server, Limits()).start()


def test_custom_op_on_the_device(cli, libraries):
    own = {"op_libraries": str(libraries / "libtwice.so"), "launch_counter": "hostdev_launches"}
    configure(cli.folder, libraries, [str(ROOT / "examples" / "custom_ops")], acme=own)
    assert cli("spec", "lint", "Twice", "-b", "acme") == "1 spec, 0 problems\n"
    cli("run", "--op", "custom_ops")
    result = cli.results()["backends"]["acme"]["ops"]["Twice"]
    assert (result["runs"], result["missing"]) == (["float32"], ["float64"])
