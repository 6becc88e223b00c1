"""Every element of a large output is looked at, and only the reference gives verdicts."""

import json
import subprocess
import sys

import ml_dtypes
import numpy as np
import pytest
from support import case_of, f32, i32, verdict

from opconform.judging.screen import screened, suspects
from opconform.reference import expect
from opconform.spec.accuracy import Declared

RANDOM = np.random.default_rng(0)


def normal(*shape, dtype=np.float32):
    return RANDOM.standard_normal(shape).astype(dtype)


def product(dtype):
    a, b = normal(300, 256, dtype=dtype), normal(256, 200, dtype=dtype)
    return case_of("MatMul", a=a, b=b), (a.astype("f8") @ b.astype("f8")).astype(dtype)


def broadcast_sum():
    x, y = normal(500, 1), normal(1, 400)
    return case_of("AddV2", x=x, y=y), x + y


def transposed():
    x = RANDOM.integers(-100, 100, (500, 400), np.int8)
    return case_of("Transpose", x=x, perm=i32(1, 0)), x.T.copy()


def softmax():
    powers = np.exp((logits := normal(200, 1000)).astype("f8"))
    return case_of("Softmax", logits=logits), (powers / powers.sum(1, keepdims=True)).astype("f4")


@pytest.mark.parametrize(
    "make", [lambda: product(np.float32), lambda: product(ml_dtypes.bfloat16), broadcast_sum, transposed, softmax]
)
def test_one_wrong_element_anywhere_is_found(make):
    case, right = make()
    sample = expect(case.op, case.inputs, case.attrs)
    whole = screened(case, sample, [right], Declared())
    assert whole.admits([right]) and whole.screened == right.size > 10 * whole.judged_elements
    unsampled = np.setdiff1d(np.flatnonzero(abs(right) >= np.median(abs(right))), sample.outputs[0].positions)
    for position in RANDOM.choice(unsampled, 3):
        wrong = right.copy()
        wrong.flat[position] = float(wrong.flat[position]) * 0.95
        assert sample.admits([wrong])
        (miss,) = screened(case, sample, [wrong], Declared()).outputs[0].mismatches(wrong)
        assert np.ravel_multi_index(miss.index, right.shape) == position


def test_lawful_differences_do_not_crowd_out_a_fault():
    opinion = np.concatenate([np.full(500, 1e9), np.full(500, 1e-9), np.ones(500), np.full(500, np.nan)])
    actual = (opinion * np.repeat([1 + 1e-6, 3, 1 + 1e-6, -1], 500)).astype(np.float32)
    actual[[123, 1234, 1777]] = 1.001e9, np.inf, 0
    assert {123, 1234, 1777} <= suspects(actual, opinion, 2)
    assert suspects(f32(1, 0, -0.0), f32(1, 0, 0), 2) == {2}


def test_a_result_for_undefined_data_keeps_its_shape_and_dtype():
    case = case_of("GatherV2", params=f32(1, 2), indices=i32(0, 5, 1), axis=np.array(0, np.int32))
    results = (f32(1, 0, 2), f32(1, 2), i32(1, 0, 2))
    assert [verdict(case, result) for result in results] == ["undefined", "wrong-shape", "wrong-dtype"]
    assert [expect(case.op, case.inputs).admits([result]) for result in results] == [True, False, False]


def test_zeros_are_wrong_and_not_merely_inaccurate():
    a, b = normal(4, 4096, dtype=np.float16), normal(4096, 4, dtype=np.float16)
    assert verdict(case_of("MatMul", a=a, b=b), np.zeros((4, 4), np.float16)) == "wrong-value"


def test_a_large_witness_is_stored_as_bytes_and_its_script_shows_the_element(cli):
    np.save(cli.folder / "x.npy", normal(500, 400))
    case = {"op": "Neg", "inputs": {"x": {"dtype": "float32", "shape": [500, 400], "file": "x.npy"}}}
    (cli.folder / "case.json").write_text(json.dumps(case))
    backend = cli.adapter("outputs[0][321, 123] += 1")
    cli("check", "case.json", "-b", backend, status=1)
    (finding,) = cli.results()["findings"]
    assert finding["wrong_elements"][0]["index"] == [321, 123]
    witness = cli.folder / "opconform-out" / "findings" / f"{finding['id']}.json"
    assert (
        witness.stat().st_size < 1_100_000
        and "(200,000 in all)" in (cli.folder / "opconform-out/junit.xml").read_text()
    )
    cli("check", witness, "-b", backend, status=1)
    shown = subprocess.run([sys.executable, witness.with_suffix(".py")], capture_output=True, text=True).stderr
    assert "DIVERGES: y[321, 123]" in shown
