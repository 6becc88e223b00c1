"""The bounds catch small errors as often as they did when the floors were written. See docs/sensitivity.md."""

import subprocess
import sys

import numpy as np
import pytest
from bound_sensitivity import output_dtypes, read_floors, rounding_ops, sample, shortfalls
from numpy_backend import NumPy
from support import BACKENDS, ROOT

from opconform.reference import expect
from opconform.spec import load, select

FLOORS = read_floors()
SINGLE = {"float32", "complex64"}
ALWAYS_ZERO = {"ZerosLike"}

LOOSENED = """
import sys
import bound_sensitivity
from opconform.reference import sums

right = sums.growth
for module in list(sys.modules.values()):
    if module.__name__.startswith("opconform.") and vars(module).get("growth") is right:
        module.growth = lambda *arguments: 10 * right(*arguments)
floors = bound_sensitivity.read_floors()
print(*(op for op in sys.argv[1:] if bound_sensitivity.shortfalls(op, floors[op])))
"""


@pytest.mark.parametrize("op", rounding_ops())
def test_the_share_of_errors_caught_is_at_its_floor(op):
    assert shortfalls(op, FLOORS.get(op, {})) == {}, "if this is meant, run python benchmarks/sensitivity.py"


def test_the_floors_notice_sums_that_may_err_ten_times_as_much():
    ops = ["Sum", "Mean", "MatMul", "Cumsum", "Softmax"]
    script = f"import sys; sys.path[:0] = {[str(ROOT / 'tests'), str(BACKENDS)]}{LOOSENED}"
    done = subprocess.run([sys.executable, "-c", script, *ops], capture_output=True, text=True)
    assert done.stdout.split() == ops, done.stderr


def test_every_op_with_inexact_cases_catches_most_errors_in_single_precision():
    """This holds the floors themselves, which a regeneration could otherwise lower to nothing."""
    shares = {(op, dtype): each[dtype] for op, each in FLOORS.items() for dtype in SINGLE & set(each)}
    assert len(shares) > 100
    assert {key: share for key, share in shares.items() if 3 * share.caught < share.inexact} == {}


@pytest.mark.parametrize(
    "op", [op for op in select() if op not in {*FLOORS, *ALWAYS_ZERO} and "float32" in output_dtypes(load(op))]
)
def test_an_op_without_inexact_cases_refuses_the_next_float(op):
    for case in sample(op, ["float32"]):
        expectation = expect(op, case.inputs, case.attrs)
        if expectation.broken:
            continue
        right = list(map(np.asarray, NumPy().run(op, dict(case.mapped(np.array, ["data"]).inputs), dict(case.attrs))))
        assert expectation.admits(right)
        floats = [k for k, array in enumerate(right) if array.dtype == np.float32]
        wrong = ([*right[:k], np.asarray(np.nextafter(right[k], np.inf)), *right[k + 1 :]] for k in floats)
        if floats and not any(map(expectation.admits, wrong)):
            return
    pytest.fail("no case of the sample notices an error of one ULP")
