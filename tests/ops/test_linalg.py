"""Any right factorisation passes, and the likely wrong ones do not."""

import subprocess
import sys

import numpy as np
import pytest
from numpy_backend import NumPy
from support import case_of, f32, inf, nan, verdict

from opconform.reference import expect
from opconform.triage.reproducer import _property_checks

RANDOM = np.random.default_rng(0)
A = RANDOM.standard_normal((2, 4, 4)).astype("f4")
Z = (A + 1j * A[::-1]).astype("c8")
DEFINITE = A @ A.swapaxes(1, 2) + np.eye(4, dtype="f4")
LARGE = RANDOM.standard_normal((40, 40)).astype("f4")


def right(case):
    return NumPy().run(case.op, dict(case.inputs), dict(case.attrs))


def test_other_phases_and_bases_pass():
    phases = np.exp(1j * np.arange(4)).astype("c8")
    q, r = right(case := case_of("Qr", input=Z))
    assert verdict(case, q * phases, r / phases[:, None]) == "pass"
    s, u, v = right(case := case_of("Svd", input=Z))
    assert verdict(case, s, u * phases, v * phases) == "pass"
    assert verdict(case, s, u, v.conj()) == "wrong-value"
    assert verdict(case_of("SelfAdjointEigV2", input=3 * np.eye(4, dtype="c8")), np.full(4, 3, "c8"), q[0]) == "pass"


def test_structure_is_exact():
    s, u, v = right(case := case_of("Svd", input=A))
    assert verdict(case, s[:, ::-1], u[..., ::-1], v[..., ::-1]) == "wrong-value"
    assert verdict(case, s * f32(1, 1, 1, -1), u * f32(1, 1, 1, -1), v) == "wrong-value"
    e, v = right(case := case_of("SelfAdjointEigV2", input=A))
    assert verdict(case, e[:, ::-1], v[..., ::-1]) == "wrong-value"
    q, r = right(case := case_of("Qr", input=A))
    assert verdict(case, q, r + np.float32(1e-30)) == "wrong-value"
    assert verdict(case, q * 2, r / 2) == "wrong-value"
    (factor,) = right(case := case_of("Cholesky", input=DEFINITE))
    assert [verdict(case, x) for x in (-factor, factor + np.triu(DEFINITE, 1), factor[::-1])] == ["wrong-value"] * 3


@pytest.mark.parametrize(("op", "attrs"), [("Svd", {"compute_uv": False}), ("SelfAdjointEigV2", {"compute_v": False})])
def test_values_alone_are_each_checked_and_the_unset_outputs_are_not(op, attrs):
    values, *unset = right(case := case_of(op, attrs, input=Z.real + np.tril(Z, -1)))
    anything = [np.complex64(nan)] * len(unset)
    assert verdict(case, values, *anything) == "pass"
    assert verdict(case, values[:, [0, 1, 1, 3]], *anything) == "wrong-value"
    assert verdict(case, values * np.float32(1.0002), *anything) == "inaccurate"


def test_the_other_triangle_is_not_read():
    (x,) = right(case := case_of("MatrixTriangularSolve", matrix=DEFINITE, rhs=A))
    junk = np.where(np.tri(4, dtype=bool), DEFINITE, np.float32(nan))
    assert verdict(case.with_value("matrix", junk), x) == "pass"
    assert verdict(case, np.linalg.solve(DEFINITE, A)) == "wrong-value"


def test_a_solve_must_pivot_and_may_use_the_inverse():
    case = case_of("MatrixSolve", matrix=f32([1e-9, 1], [1, 1]), rhs=f32([1], [2]))
    assert [verdict(case, x) for x in (f32([1], [1]), f32([0], [1]))] == ["pass", "wrong-value"]
    a = f32([1, 1], [1, 1.0003]) / np.float32(3)
    b = a @ f32([1], [1])
    assert verdict(case_of("MatrixSolve", matrix=a, rhs=b), np.linalg.inv(a) @ b) == "pass"


@pytest.mark.parametrize("op", ["Cholesky", "MatrixInverse", "Qr", "Svd", "SelfAdjointEigV2"])
def test_sampling_sees_one_wrong_element_of_a_large_matrix(op):
    outputs = right(case := case_of(op, input=LARGE @ LARGE.T / 40 + np.eye(40, dtype="f4")))
    assert verdict(case, *outputs) == "pass"
    for k, output in enumerate(outputs):
        for position in range(1, output.size, output.size // 5):
            spoilt = output.copy()
            spoilt.flat[position] += 0.1
            assert verdict(case, *outputs[:k], spoilt, *outputs[k + 1 :]) != "pass"


def test_what_cannot_be_judged_is_undefined():
    square = f32([1, 2], [2, 4])
    assert verdict(case_of("MatrixInverse", input=square), status="rejected") == "undefined"
    assert verdict(case_of("Cholesky", input=square), square) == "undefined"
    assert verdict(case_of("Qr", input=square * inf), square, square) == "undefined"
    assert verdict(case_of("MatrixSolve", matrix=A, rhs=A * nan), A) == "undefined"
    mixed = case_of("Qr", input=np.stack([square * nan, square]))
    assert verdict(mixed, mixed.inputs["input"], mixed.inputs["input"]) == "wrong-value"


def test_a_determinant_has_its_sign_and_a_singular_one_is_near_zero():
    exchanged, singular = (case_of("MatrixDeterminant", input=a) for a in (f32([0, 2], [4, 1]), f32([1, 2], [2, 4])))
    assert [verdict(exchanged, np.float32(x)) for x in (-8, 8, -8.002)] == ["pass", "wrong-value", "inaccurate"]
    assert [verdict(singular, np.float32(x)) for x in (0, -1e-6, 1)] == ["undefined", "undefined", "wrong-value"]
    assert verdict(singular, np.float32(1e-3)) in ("inaccurate", "wrong-value")


def test_a_script_fails_on_any_wrong_result_and_needs_only_numpy():
    s, u, v = right(case := case_of("Svd", input=Z))
    checks = "\n".join(_property_checks(expect(case.op, case.inputs).together.violation))
    for outputs, status in (([s, -u, -v], 0), ([s, -u, v], 1)):
        script = f"import sys, numpy as np\noutputs = list(map(np.array, {[x.tolist() for x in outputs]}))\n{checks}"
        done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
        assert (done.returncode, "DIVERGES" in done.stderr, "opconform" in script) == (status, bool(status), False)
