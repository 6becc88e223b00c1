"""What the tests share."""

import json
import os
import subprocess
import sys
import textwrap
import time
from pathlib import Path

import numpy as np

from opconform import runner
from opconform.backends.backend import Backend
from opconform.backends.outcome import Outcome, Status
from opconform.backends.pool import BackendPool
from opconform.cases import Case, Selection
from opconform.judging.judge import judge
from opconform.reference import expect
from opconform.spec import load
from opconform.spec.call import complete_attrs

ROOT = Path(__file__).resolve().parents[1]
BACKENDS = ROOT / "tests" / "backends"
nan, inf = float("nan"), float("inf")


def f32(*values):
    return np.array(values, np.float32)


def i32(*values):
    return np.array(values, np.int32)


def case_of(op, attrs=None, **inputs):
    return Case(op, inputs, complete_attrs(load(op), attrs or {}))


def verdict(case, *outputs, status="returned", traits=(), changed=()):
    outcome = Outcome(Status(status), "", [np.asarray(output) for output in outputs], changed)
    return judge(case, expect(case.op, case.inputs, case.attrs), outcome, traits).verdict


def run_on(adapter, ops, profile="quick", **options):
    """Results of an adapter from tests/backends."""
    with BackendPool([Backend("test", f"{BACKENDS}/{adapter}", options)]) as pool:
        results = runner.run(pool, runner.Request(ops, Selection(profile)), jobs=1)
    assert not results.failures
    return results


def run_script(finding, folder):
    script = folder / f"{finding.id}.py"
    script.write_text(finding.script)
    return subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=200)


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


class Cli:
    """The real command, in a folder of its own."""

    def __init__(self, folder):
        self.folder = folder

    def adapter(self, body="", name="mine.py"):
        """Writes a NumPy backend. `body` sees op, inputs, attrs, x and the right `outputs`, and may change them."""
        (self.folder / name).write_text(
            f"import os, sys, time\nimport numpy as np\nsys.path.insert(0, {str(BACKENDS)!r})\n"
            "from numpy_backend import NumPy\nfrom opconform.adapters import *\n\n"
            "class Mine(NumPy):\n    def run(self, op, inputs, attrs):\n"
            "        x, outputs = inputs.get('x'), super().run(op, inputs, attrs)\n"
            f"{textwrap.indent(textwrap.dedent(body), ' ' * 8)}\n        return outputs\n"
        )
        return f"{name}:Mine"

    def start(self, *arguments, module="opconform", env=None):
        command = [sys.executable, "-m", module, *map(str, arguments)]
        # Adapters are rewritten faster than the resolution of the stamps on cached bytecode.
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"} | (env or {})
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.Popen(command, cwd=self.folder, text=True, env=environment, **pipes)

    def __call__(self, *arguments, status=0, **how):
        process = self.start(*arguments, **how)
        output, _ = process.communicate(timeout=400)
        assert process.returncode == status, output
        return output

    def error(self, *arguments, status=2):
        output = self(*arguments, status=status)
        assert "Traceback" not in output
        assert output.startswith("error: ")
        return output

    def results(self, out="opconform-out"):
        return json.loads((self.folder / out / "results.json").read_text())

    def counts(self, op, out="opconform-out"):
        (backend,) = self.results(out)["backends"].values()
        return backend["ops"][op]["counts"]

    def summary(self, out):
        """What must be the same however a run is divided."""
        results = self.results(out)
        counts = {
            (b, op): r["counts"] for b, backend in results["backends"].items() for op, r in backend["ops"].items()
        }
        return counts, [(finding["id"], finding["count"]) for finding in results["findings"]]
