"""Exits with 1 unless cases of `full` take every branch of the code under reference/ that defines results.

    python tests/reference_coverage.py [OP]...

Each expectation is tried on a right result and on wrong ones, since some branches are there to refuse.
"""

import itertools
import sys
from pathlib import Path

import coverage
import numpy as np

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests" / "backends"))


def spoilt(outputs):
    """The outputs with one of them reversed, constant, counting, or with its first element once more."""
    for k, array in enumerate(outputs):
        counting = np.arange(array.size).astype(array.dtype).reshape(array.shape)
        longer = np.resize(array, array.size + 1) if array.ndim == 1 else array
        for other in (np.flip(array), np.zeros_like(array), counting, longer):
            yield [*outputs[:k], np.asarray(other), *outputs[k + 1 :]]


def exercise(case, backend):
    from opconform.reference import describe, expect
    from opconform.reference.acceptable import ideal, modulus

    expectation = expect(case.op, case.inputs, case.attrs)
    if expectation.judges_nothing or (expectation.broken and expectation.broken.needs_check):
        return expectation.admits([])
    inputs = case.mapped(np.array, ["data"]).inputs
    right = [np.asarray(output) for output in backend.run(case.op, dict(inputs), dict(case.attrs))]
    assert expectation.admits(right)
    if case.size < 2000:
        list(map(expectation.admits, spoilt(right)))
        [
            (describe(element), modulus(ideal(element) or 0))
            for output in expectation.outputs
            for element in output.elements
        ]
        if expectation.together:
            expectation.together.example()
            if case.op == "Unique":
                expectation.admits([case.inputs["x"].ravel(), np.arange(case.size, dtype=right[1].dtype)])
    return None


def main(patterns):
    measure = coverage.Coverage(data_file=None, branch=True, include=[f"{ROOT}/reference/*"], config_file=False)
    measure.set_option("report:omit", [f"{ROOT}/reference/definitions.py"])
    measure.exclude("raise NotImplementedError")
    with measure.collect():
        from numpy_backend import NumPy

        from opconform.cases import Selection, generate
        from opconform.reference import definition
        from opconform.spec import load, select

        for op in select(patterns):
            assert definition(op)
            groups, large = generate(load(op), Selection("full")), itertools.count()
            for k, group in enumerate(groups):
                is_large = group.cases[0].size > 20_000
                # Any part of `full` will do, and a part is quicker.
                if (next(large) % 8 == 0) if is_large else (k < 64 or (len(group.cases) == 1 and k % 3 == 0)):
                    for case in group.cases:
                        exercise(case, NumPy())
    return 0 if measure.report(show_missing=True, skip_covered=True, precision=3) == 100 else 1


if __name__ == "__main__":
    with np.errstate(all="ignore"):
        sys.exit(main(sys.argv[1:]))
