"""Each of the other commands and library calls, on a job of the usual size and on one ten times as large.

    python benchmarks/interfaces.py

The backend is the tests' NumPy adapter, so that the time is opconform's own.
"""

import json
import sys
import tempfile
from pathlib import Path

from commands import timed

from opconform.cases import Selection, generate
from opconform.cases.formats.files import encode_case
from opconform.reports.results import read_results
from opconform.spec import load, select

BACKENDS = Path(__file__).resolve().parents[1] / "tests" / "backends"
sys.path.insert(0, str(BACKENDS))
NUMPY = f"{BACKENDS}/numpy_backend.py:NumPy"
EXPECT = """
from opconform.cases import read_cases
from opconform.reference import expect
from pathlib import Path
for case in read_cases(Path("cases.json")):
    expect(case.op, case.inputs, case.attrs)
"""
STRATEGY = """
from hypothesis import HealthCheck, given, settings
from opconform.cases.strategies import cases
settings(max_examples={}, database=None, deadline=None, suppress_health_check=list(HealthCheck))(
    given(cases("GatherV2"))(lambda case: None)
)()
"""


def measure(folder, ops):
    from numpy_backend import NumPy
    from numpy_runtime import answer

    def python(*arguments):
        _, seconds, peak = timed(*arguments, cwd=folder)
        return f"{seconds:.1f} s" + f", {peak:,} MB" * bool(peak)

    def command(*arguments):
        return python("-m", "opconform", *arguments)

    chosen = "--op", ",".join(ops)
    cases = [case for op in ops for group in generate(load(op), Selection()) for case in group.cases]
    (folder / "cases.json").write_text(json.dumps([encode_case(case) for case in cases if case.size < 4096]))
    (folder / "test_ops.py").write_text(
        f"from opconform.pytest_plugin import conformance_tests\ntest = conformance_tests([{NUMPY!r}], {ops})\n"
    )
    yield "cases", f"{len(cases):,} of {len(ops)} ops"
    yield "`run`", command("run", "-b", NUMPY, *chosen, "--out", "run")
    yield "`check`", command("check", "cases.json", "-b", NUMPY)
    yield "`export`", command("export", *chosen, "--out", "vectors")
    answer(folder / "vectors", NumPy().run)
    yield "`verify`", command("verify", "vectors")
    for shard in (1, 2):
        command("run", "-b", NUMPY, *chosen, "--shard", f"{shard}/2", "--out", shard)
    yield "`merge`", command("merge", 1, 2, "--out", "merged")
    yield "`compare`", command("compare", "run", "merged")
    yield "`report`", command("report", "run")
    yield "`bench`", command("bench", "-b", NUMPY, *chosen)
    yield "pytest", python("-m", "pytest", "-q", "test_ops.py")
    yield "`read_cases` and `expect`", python("-c", EXPECT)
    yield "`cases`, 50 examples an op", python("-c", STRATEGY.format(50 * len(ops)))
    taken = command("fuzz", "-b", NUMPY, *chosen, "--seconds", len(ops) / 2, "--seed", 0, "--out", "fuzz")
    yield "`fuzz`, 0.5 s an op", f"{taken}, {sum(read_results(folder / 'fuzz').counts.values()):,} cases"


if __name__ == "__main__":
    columns = []
    for count in (4, 40):
        with tempfile.TemporaryDirectory() as folder:
            columns.append(dict(measure(Path(folder), select()[:: len(select()) // count][:count])))
    print("| | usual | ten times |\n|---|--:|--:|")
    for name in columns[0]:
        print(f"| {name} | {columns[0][name]} | {columns[1][name]} |")
