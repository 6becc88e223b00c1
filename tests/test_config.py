"""A vendor's backends, declarations and ops."""

import json
import subprocess
import sys
import venv
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
from support import BACKENDS, ROOT, case_of, f32, verdict

from opconform.adapters import hardware
from opconform.backends.backend import BUILT_IN
from opconform.backends.config import read_config
from opconform.backends.pool import BackendPool
from opconform.reference import expect
from opconform.spec import BadInput

PLAIN = """
import os, sys
from opconform.adapters import Adapter, Unsupported

class Plain(Adapter):
    def __init__(self, token):
        self.token = token

    def describe(self):
        return {"has harness": str(any(os.path.exists(p + "/opconform") for p in sys.path)), "mood": os.environ["MOOD"]}

    def run(self, op, inputs, attrs):
        if inputs["x"].dtype.kind == "c":
            raise Unsupported("the key " + os.environ["LICENCE_KEY"] + " does not cover " + self.token)
        return [inputs["x"] if inputs["x"].dtype == "int8" else -inputs["x"]]
"""


def configure(cli, **backends):
    (cli.folder / "opconform.yaml").write_text(json.dumps({"format": 1, "backends": backends}))


def test_another_interpreter_without_opconform_and_no_secret_in_any_report(cli):
    venv.create(cli.folder / "theirs", symlinks=True)
    (packages,) = cli.folder.glob("theirs/lib/*/site-packages")
    for module in (np, ml_dtypes):
        for path in Path(module.__file__).parents[1].glob(f"{module.__name__}*"):
            (packages / path.name).symlink_to(path)
    (cli.folder / "plain.py").write_text(PLAIN)
    environment = {"MOOD": "calm", "LICENCE_KEY": "s3cret-of-the-vendor", "TF_ENABLE_ONEDNN_OPTS": 0}
    own = {"python": "theirs/bin/python", "environment": environment, "report_environment": ["MOOD"]}
    own["options"] = {"token": "s3cret-of-the-adapter"}
    configure(cli, theirs={"adapter": "plain.py:Plain", **own})
    output = cli("run", "--op", "Neg", status=1, env={"CI_TOKEN": "s3cret-of-the-host", "PYTHONPATH": ""})
    backend = cli.results()["backends"]["theirs"]
    assert backend["about"] == {"has harness": "False", "mood": "calm"}
    assert {"MOOD": "calm", "TF_ENABLE_ONEDNN_OPTS": "0", "also set": "LICENCE_KEY"}.items() <= backend["setup"].items()
    written = output + "".join(path.read_text() for path in (cli.folder / "opconform-out").rglob("*.*"))
    assert "the key $LICENCE_KEY does not" in written
    assert "s3cret" not in written


def test_a_configured_backend_must_be_present(cli):
    configure(cli, old={"python": "gone/bin/python"})
    assert "there is no interpreter" in cli.error("run", status=3)


def test_statement(cli):
    body = """
    if x.dtype == np.int8: outputs = [x]
    if x.dtype == np.int16: raise Unsupported('none')
    if x.dtype == np.int32: raise Fallback('elsewhere')
    if x.dtype == np.int64 and x.ndim > 2: raise Unsupported('rank')
    if x.dtype.kind == 'c' or op == 'Tanh': raise AssertionError('not claimed')
    if x.dtype == np.float64 and os.path.exists('later'): outputs = [abs(x)]
    """
    unclaimed = {"ops": "tan*", "dtypes": ["complex"], "op_dtypes": {"Neg": "float16"}}
    configure(cli, mine={"adapter": cli.adapter(body), "not_claimed": unclaimed})
    command = ("run", "--op", "Neg,Tanh", "--expect", "known.yaml")
    cli(*command, "--update")
    (cli.folder / "later").touch()
    cli(*command, status=1)
    text = (cli.folder / "opconform-out" / "statement.md").read_text()
    headings, row = (next(line for line in text.splitlines() if line.startswith(s)) for s in ("| op |", "| `Neg` |"))
    assert dict(zip(headings.split(" | ")[1:-1], row.split(" | ")[1:-1])) == {
        "int8": "waived",
        "int16": "missing",
        "int32": "fallback",
        "int64": "partial",
        "float16": "unclaimed",
        "bfloat16": "passed",
        "float32": "passed",
        "float64": "DIVERGED",
        "complex64": "unclaimed",
    }
    for fact in ("seed 0", "suite version 2", "sha256 of mine.py", "Not explained yet."):
        assert fact in text


def test_declared_precision_widens_matrix_products_alone(cli):
    body = """
    cut = lambda a: (a.view('u4') & 0xFFFFE000).view('f4') if a.dtype == 'f4' else a
    outputs = super().run(op, {name: cut(value) for name, value in inputs.items()}, attrs)
    """
    adapter = cli.adapter(body)
    configure(cli, honest={"adapter": adapter, "precision": "TF32"}, silent={"adapter": adapter})
    assert "honest declares tf32" in cli("run", "--op", "MatMul,Conv2D,AddV2", "--cases", 300, status=1)
    found = {(finding["backend"], finding["op"]) for finding in cli.results()["findings"]}
    assert found == {("honest", "AddV2"), ("silent", "AddV2"), ("silent", "MatMul"), ("silent", "Conv2D")}


def test_declared_precision_still_has_a_bound():
    def admits(a, result, dtype=np.float32):
        inputs = {"a": np.array([[a]], dtype), "b": np.array([[3]], dtype)}
        return expect("MatMul", inputs, precision="tf32").admits([np.array([[result]], dtype)])

    assert [admits(1.1, 3.3 * (1 + error)) for error in (2**-10, 2**-8)] == [True, False]
    assert not admits(2, 6 * (1 + 2**-12))  # TF32 holds these operands exactly.
    assert not admits(1.1, 3.3 * (1 + 2**-12), np.float64)
    assert verdict(case_of("MatMul", a=f32([1.1]), b=f32([3])), f32([3.301])) == "inaccurate"


def test_custom_ops_with_pinned_cases(cli):
    (cli.folder / "twice.py").write_text(
        "from opconform.adapters import Adapter\nclass A(Adapter):\n    def run(self, op, inputs, attrs):\n"
        "        x = inputs['x']\n        return [x if x.shape == (3,) and x[0] > 2e38 and x[2] == 0.0625 else 2 * x]"
    )
    (cli.folder / "ours.yaml").write_text(f"format: 1\nops: {ROOT / 'examples' / 'custom_ops'}\n")
    assert "def Twice" in cli("spec", "show", "twice", "--config", "ours.yaml")
    cli("run", "-b", "twice.py:A", "--op", "Twice,Tw*", "--config", "ours.yaml", status=1)
    assert cli.counts("Twice")["wrong-value"] == 1
    assert cli.counts("Twice")["pass"] > 100
    assert "1 finding" in cli("report", status=1)  # Results stand without the specs.


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("backends:\n  a: {moed: xla}", r":3: backends.a.moed: unknown key"),
        ("backends:\n  a: {mode: jit}", "unknown mode 'jit'"),
        ("backends:\n  a: {adapter: tensorflw}", "did you mean 'tensorflow'"),
        ("backends:\n  a: {adapter: jax, mode: xla}", "for TensorFlow"),
        ("backends:\n  a: {precision: half}", "choose from tf32, bfloat16"),
        ("backends:\n  a: {plugin: a.so}", "give the `device`"),
        ("backends:\n  a: {launch_counter: n}", "give `plugin` too"),
        ("backends:\n  a: {not_claimed: {ops: [Ngg]}}", "did you mean 'Neg'"),
        ("backends:\n  TF-CPU: {}", "another backend has this name"),
        ("backends:\n  a: {}\n  a: {}", "already on line 3"),
        ("ops: [nowhere]", "not a folder with specs"),
        ("ops: [taken]", "already an op named Neg"),
    ],
)
def test_bad_configuration(tmp_path, text, message):
    (tmp_path / "taken").mkdir()
    (tmp_path / "taken" / "neg.yaml").touch()
    (tmp_path / "c.yaml").write_text(f"format: 1\n{text}\n")
    with pytest.raises(BadInput, match=message):
        read_config(tmp_path / "c.yaml")


def test_configuration_as_people_type_it(tmp_path):
    text = "\ufeffformat: 1\n\nbackends:\n  Mine: {adapter: TensorFlow, mode: XLA, environment: {A: True, B: 010}}\n"
    (tmp_path / "c.yaml").write_bytes(text.replace("\n", "\r\n").encode())
    (backend,) = read_config(tmp_path / "c.yaml").chosen(["mine"])
    assert backend.options == {"mode": "xla"}
    assert {("A", "True"), ("B", "010")} <= set(backend.runtime.environment)


def test_a_library_that_is_no_pjrt_plugin_does_not_fall_back_to_the_cpu(tmp_path):
    own = {"adapter": "jax", "device": "acme", "plugin": str(BACKENDS / "lawful.py")}
    (tmp_path / "c.yaml").write_text(json.dumps({"format": 1, "backends": {"acme": own}}))
    with BackendPool(read_config(tmp_path / "c.yaml").backends, required=False) as pool:
        assert "lawful.py" in pool.absent["acme"]


def fake_pci(folder, device_id):
    (device := folder / "0000:00:04.0").mkdir(exist_ok=True)
    (device / "vendor").write_text("0x1ae0\n")
    (device / "device").write_text(f"{device_id}\n")


def test_no_tpu_library_is_touched_without_a_tpu(tmp_path, monkeypatch):
    monkeypatch.setattr(hardware, "PCI_DEVICES", tmp_path)
    fake_pci(tmp_path, "0x0042")  # A virtual network card.
    with BackendPool(["tf-tpu", "jax-tpu"], required=False) as pool:
        assert (set(pool.absent.values()), pool._fork_servers) == ({hardware.NO_TPU}, {})
    fake_pci(tmp_path, "0x005e")
    assert BUILT_IN["tf-tpu"].lacks() is None
    for name, backend in BUILT_IN.items():
        guard = ("TPU_SKIP_MDS_QUERY", "1") if "tpu" in name else ("TPU_LOAD_LIBRARY", "0")
        assert guard in backend.runtime.environment


FAKED_TPU = """
import pathlib, sys
from unittest import mock
import tensorflow as tf
from opconform.adapters import hardware
from opconform.adapters.tf.adapter import TensorFlowAdapter
hardware.PCI_DEVICES = pathlib.Path(sys.argv[1])
resolver = tf.distribute.cluster_resolver.TPUClusterResolver = mock.Mock()
start = tf.tpu.experimental.initialize_tpu_system = mock.Mock()
tf.config.list_logical_devices = lambda kind: [kind] * 4 * start.called
adapter = TensorFlowAdapter("TPU:3", "xla")
resolver.assert_called_once_with(tpu="local")
start.assert_called_once_with(resolver.return_value)
reduced = tf.config.experimental.tensor_float_32_execution_enabled()
print(adapter.describe()["device"], tf.config.get_soft_device_placement(), reduced)
"""


def test_tpu_starts_locally_at_full_precision_and_without_soft_placement(tmp_path):
    fake_pci(tmp_path, "0x005e")
    done = subprocess.run([sys.executable, "-c", FAKED_TPU, tmp_path], capture_output=True, text=True)
    assert done.stdout == "TPU:3 (TPU) False False\n", done.stderr
