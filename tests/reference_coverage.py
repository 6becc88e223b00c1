"""Exits with 1 unless cases of `full` take every branch of the code under reference/ that defines results.

Tracing all of `full` would take many minutes, so covering_cases/<family>.txt lists, for each op, the numbers of a few
groups of its cases that are enough. After a change to an op, this searches all of its groups and updates the list:

    python tests/reference_coverage.py OP...
"""

import inspect
import itertools
import sys
from pathlib import Path

import coverage
import numpy as np

ROOT = Path(__file__).resolve().parents[1]
LISTS = ROOT / "tests" / "covering_cases"
sys.path.insert(0, str(ROOT / "tests" / "backends"))


def spoilt(outputs):
    """Yields wrong results: each output in turn is reversed, zeroed, replaced by a count, or made one longer."""
    for k, array in enumerate(outputs):
        counting = np.arange(array.size).astype(array.dtype).reshape(array.shape)
        longer = np.resize(array, array.size + 1) if array.ndim == 1 else array
        for other in (np.flip(array), np.zeros_like(array), counting, longer):
            yield [*outputs[:k], np.asarray(other), *outputs[k + 1 :]]


def exercise(case, backend):
    """Judges NumPy's result and some wrong ones, since some branches run only when a result is refused."""
    from opconform.reference import definition, describe, expect, expect_call
    from opconform.reference.acceptable import ideal, modulus
    from opconform.spec.accuracy import Declared

    if case.size < 200 and "precision" in inspect.signature(definition(case.op)).parameters:
        expect(case.op, case.inputs, case.attrs, precision="bfloat16")
    if case.size < 200 and "algorithms" in inspect.signature(definition(case.op)).parameters:
        expect(case.op, case.inputs, case.attrs, algorithms=["winograd", "fft"])
    if case.size < 200 and "accumulate" in inspect.signature(definition(case.op)).parameters:
        expect(case.op, case.inputs, case.attrs, accumulate="storage")
    expectation = expect(case.op, case.inputs, case.attrs)
    assert expectation.judged_elements == 0 or not expectation.judges_nothing, case
    if expectation.judges_nothing or (expectation.broken and expectation.broken.needs_check):
        expectation.admits([])
        return
    inputs = case.mapped(np.array, ["data"]).inputs
    right = [np.asarray(output) for output in backend.run(case.op, dict(inputs), dict(case.attrs))]
    assert expectation.admits(right), case
    if any(output.positions for output in expectation.outputs):
        first = [[0] if output.positions else [] for output in expectation.outputs]
        assert expectation.joined(expect_call(call := case.call(), call.scope, Declared(), first)).admits(right), case
    for element in (element for output in expectation.outputs for element in output.elements[:4]):
        describe(element), modulus(ideal(element) or 0)
    if case.size < (2000 if expectation.together else 4):
        list(map(expectation.admits, spoilt(right)))
    if case.size < 2000 and expectation.together:
        expectation.together.example()
        if case.op == "Unique":
            expectation.admits([case.inputs["x"].ravel(), np.arange(case.size, dtype=right[1].dtype)])


def main(patterns):
    lines = [line for path in sorted(LISTS.glob("*.txt")) for line in path.read_text().splitlines()]
    places = {op: set(map(int, rest)) for op, *rest in map(str.split, lines)}
    measure = coverage.Coverage(data_file=None, branch=True, include=[f"{ROOT}/reference/*"], config_file=False)
    measure.set_option("report:omit", [f"{ROOT}/reference/engine/lookup.py"])
    measure.exclude("raise NotImplementedError")
    with measure.collect():
        from numpy_backend import NumPy

        from opconform.cases import Selection, generate
        from opconform.reference import definition
        from opconform.spec import families, load, select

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
    for family, ops in families().items() if patterns else ():
        lines = [f"{op} {' '.join(map(str, sorted(ks)))}\n" for op, ks in places.items() if ks and op in ops]
        (LISTS / f"{family}.txt").write_text("".join(lines))
    return 0 if measure.report(show_missing=True, skip_covered=True, precision=3) == 100 else 1


if __name__ == "__main__":
    with np.errstate(all="ignore"):
        sys.exit(main(sys.argv[1:]))
