"""Exits with 1 unless cases of `full` take every branch of the code under reference/ that defines results.

Tracing all of `full` would take many minutes, so covering_cases.txt lists, for each op, places in its stream of groups
that are enough. After a change to an op, this searches its stream and adds to the list:

    python tests/reference_coverage.py OP...
"""

import inspect
import itertools
import sys
from pathlib import Path

import coverage
import numpy as np

ROOT = Path(__file__).resolve().parents[1]
LIST = ROOT / "tests" / "covering_cases.txt"
sys.path.insert(0, str(ROOT / "tests" / "backends"))


def spoilt(outputs):
    """The outputs with one of them reversed, constant, counting, or with its first element once more."""
    for k, array in enumerate(outputs):
        counting = np.arange(array.size).astype(array.dtype).reshape(array.shape)
        longer = np.resize(array, array.size + 1) if array.ndim == 1 else array
        for other in (np.flip(array), np.zeros_like(array), counting, longer):
            yield [*outputs[:k], np.asarray(other), *outputs[k + 1 :]]


def exercise(case, backend):
    """The expectation is tried on NumPy's result and on wrong ones, since some branches are there to refuse."""
    from opconform.reference import definition, describe, expect
    from opconform.reference.acceptable import ideal, modulus

    if case.size < 200 and "precision" in inspect.signature(definition(case.op)).parameters:
        expect(case.op, case.inputs, case.attrs, precision="bfloat16")
    if case.size < 200 and "algorithms" in inspect.signature(definition(case.op)).parameters:
        expect(case.op, case.inputs, case.attrs, algorithms=["winograd", "fft"])
    expectation = expect(case.op, case.inputs, case.attrs)
    if expectation.judges_nothing or (expectation.broken and expectation.broken.needs_check):
        expectation.admits([])
        return
    inputs = case.mapped(np.array, ["data"]).inputs
    right = [np.asarray(output) for output in backend.run(case.op, dict(inputs), dict(case.attrs))]
    assert expectation.admits(right), case
    for element in (element for output in expectation.outputs for element in output.elements[:4]):
        describe(element), modulus(ideal(element) or 0)
    if case.size < (2000 if expectation.together else 4):
        list(map(expectation.admits, spoilt(right)))
    if case.size < 2000 and expectation.together:
        expectation.together.example()
        if case.op == "Unique":
            expectation.admits([case.inputs["x"].ravel(), np.arange(case.size, dtype=right[1].dtype)])


def main(patterns):
    places = {op: set(map(int, rest)) for op, *rest in map(str.split, LIST.read_text().splitlines())}
    measure = coverage.Coverage(data_file=None, branch=True, include=[f"{ROOT}/reference/*"], config_file=False)
    measure.set_option("report:omit", [f"{ROOT}/reference/definitions.py"])
    measure.exclude("raise NotImplementedError")
    with measure.collect():
        from numpy_backend import NumPy

        from opconform.cases import Selection, generate
        from opconform.reference import definition
        from opconform.spec import load, select

        assert all(map(definition, select()))

    def takes_new_branches(group):
        before = sum(map(len, measure._collector.data.values()))
        with measure.collect():
            for case in group.cases:
                exercise(case, NumPy())
        return sum(map(len, measure._collector.data.values())) > before

    def groups(op):
        return enumerate(generate(load(op), Selection("full")))

    for op, listed in places.items():
        needed = (pair for pair in itertools.islice(groups(op), max(listed) + 1) if pair[0] in listed)
        places[op] = {k for k, group in needed if takes_new_branches(group)}
    for op in select(patterns) if patterns else ():
        places[op] = places.get(op, set()) | {k for k, group in groups(op) if takes_new_branches(group)}
    if patterns:
        LIST.write_text("".join(f"{op} {' '.join(map(str, sorted(ks)))}\n" for op, ks in places.items() if ks))
    return 0 if measure.report(show_missing=True, skip_covered=True, precision=3) == 100 else 1


if __name__ == "__main__":
    with np.errstate(all="ignore"):
        sys.exit(main(sys.argv[1:]))
