"""No bound is vacuous."""

import numpy as np
import pytest
from numpy_backend import NumPy

from opconform.cases import Selection, generate
from opconform.reference import expect
from opconform.spec import DTYPES, load, select

SINGLE = {DTYPES["float32"], DTYPES["complex64"]}
NEVER_A_NUMBER = {"ZerosLike"}


def judged_singles(spec):
    """The names of the outputs that can be float32 or complex64."""
    return {
        output.name
        for output in spec.outputs
        if SINGLE & set(spec.types.get(output.type) or [DTYPES[output.type]]) and output.name not in spec.opaque
    }


@pytest.mark.parametrize("op", [op for op in select() if judged_singles(load(op)) and op not in NEVER_A_NUMBER])
def test_a_relative_error_of_a_thousandth_is_caught_in_each_output(op):
    left = judged_singles(load(op))
    for group in generate(load(op), Selection()):
        if group.call.broken or not any(output.dtype in SINGLE for output in group.call.outputs):
            continue
        for case in group.cases:
            expectation = expect(op, case.inputs, case.attrs)
            if expectation.broken:
                continue
            right = list(
                map(np.asarray, NumPy().run(op, dict(case.mapped(np.array, ["data"]).inputs), dict(case.attrs)))
            )
            assert expectation.admits(right)
            for k, output in enumerate(expectation.outputs):
                name = output.name.partition("[")[0]
                if name in left and output.dtype in SINGLE:
                    off = [scaled(right[k], factor) for factor in (1.001, 0.999)]
                    if not any(expectation.admits([*right[:k], wrong, *right[k + 1 :]]) for wrong in off):
                        left.remove(name)
            if not left:
                return
    pytest.fail(f"no case of quick catches it in {', '.join(left)}")


def scaled(array, factor):
    """Huge elements stay, since an overflow would be caught whatever the bound."""
    with np.errstate(all="ignore"):
        return np.where(np.abs(array) < 1e30, array * factor, array).astype(array.dtype)
