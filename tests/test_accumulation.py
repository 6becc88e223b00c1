"""Ruling 14 at an inner size of 4,096: lawful accumulators pass, and the faults of real kernels do not.

Each kernel here takes the function that adds along the last dimension, and works in the dtype of its operands.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pytest
from ml_dtypes import bfloat16
from support import f32, i32

from opconform.reference import expect
from opconform.spec import Tensor

K = 4096
HALVES = [np.float16, bfloat16]
CONV = {"strides": [1, 1, 1, 1], "padding": "VALID"}


def sequential(terms):
    return np.add.accumulate(terms, -1, terms.dtype)[..., -1]


def pairwise(terms):
    return terms[..., 0] if terms.shape[-1] == 1 else pairwise(terms[..., ::2] + terms[..., 1::2])


def split(terms):
    return sequential(sequential(terms.reshape(*terms.shape[:-1], 16, -1))[..., ::-1])


def losing_a_term(terms):
    return sequential(terms[..., :-1])


def products(add, a, b):
    return add(a[:, None] * b[None])


def softmax(add, a, b):
    powers = np.exp(a - a.max(-1, keepdims=True))
    return powers * (1 / add(powers))[:, None]


def batch_norm(add, a, b):
    mean = add(a) / K
    variance = add((a - mean[:, None]) ** 2) / K
    y = (a - mean[:, None]) / np.sqrt(variance + a.dtype.type(1e-4))[:, None] * 1.5 + 0.25
    return [y.T, mean, variance * (K / (K - 1))]


class Op(NamedTuple):
    """An op on operands a and b, each of a few rows of K values."""

    inputs: Callable
    kernel: Callable
    attrs: dict = {}


def _mean(add, a, b):
    return add(a) / K


OPS = {
    "MatMul": Op(lambda a, b: {"a": a, "b": b.T}, products),
    "BatchMatMulV2": Op(lambda a, b: {"x": a[None], "y": b.T[None]}, products),
    "Einsum": Op(lambda a, b: {"inputs": [a, b]}, products, {"equation": "ik,jk->ij"}),
    "Conv2D": Op(
        lambda a, b: {"input": a.reshape(-1, 2, 2, K // 4), "filter": b.T.reshape(2, 2, K // 4, -1)}, products, CONV
    ),
    "Conv2DBackpropInput": Op(
        lambda a, b: {
            "input_sizes": i32(len(a), 1, 1, len(b)),
            "filter": b[None, None],
            "out_backprop": a[:, None, None],
        },
        products,
        CONV,
    ),
    "Conv2DBackpropFilter": Op(
        lambda a, b: {
            "input": a.T.reshape(16, 16, 16, -1),
            "filter_sizes": i32(1, 1, len(a), len(b)),
            "out_backprop": b.T.reshape(16, 16, 16, -1),
        },
        products,
        CONV,
    ),
    "Sum": Op(lambda a, b: {"input": a, "axis": i32(1)}, lambda add, a, b: add(a)),
    "BiasAddGrad": Op(lambda a, b: {"out_backprop": a.T}, lambda add, a, b: add(a)),
    "Mean": Op(lambda a, b: {"input": a, "axis": i32(1)}, _mean),
    "AvgPool": Op(lambda a, b: {"value": a.reshape(-1, 64, 64, 1)}, _mean, CONV | {"ksize": [1, 64, 64, 1]}),
    "Softmax": Op(lambda a, b: {"logits": a}, softmax),
    "FusedBatchNormV3": Op(
        lambda a, b: {
            "x": a.T.reshape(16, 16, 16, -1),
            "scale": np.full(len(a), 1.5, "f4"),
            "offset": np.full(len(a), 0.25, "f4"),
            "mean": f32(),
            "variance": f32(),
        },
        batch_norm,
    ),
}


def peaked(random, shape):
    """Logits of which a few, the last among them, hold most of the probability."""
    logits = random.standard_normal(shape)
    logits[:, [0, 2048, -1]] += 10
    return logits


DATA = {
    "integers": lambda random, shape: random.choice([-3, -2, -1, 1, 2, 3], shape),
    "one sign": lambda random, shape: random.uniform(0.5, 2, shape),
    "realistic": lambda random, shape: random.standard_normal(shape),
    "peaked": peaked,
}


class Trial:
    def __init__(self, op, dtype, data, **declared):
        random, self.op = np.random.default_rng(14), OPS[op]
        self.operands = [DATA[data](random, (rows, K)).astype(dtype) for rows in (4, 3)]
        self.expectation = expect(op, self.op.inputs(*self.operands), self.op.attrs, **declared)

    def admits(self, add=sequential, accumulator=np.float32, factor=1):
        """Whether the kernel passes, if its first output is multiplied by `factor` before it is rounded."""
        results = self.op.kernel(add, *(x.astype(accumulator) for x in self.operands))
        first, *others = results if isinstance(results, list) else [results]
        values = iter([first.astype(float) * factor, *others])
        return self.expectation.admits(
            [
                (np.zeros(()) if output.opaque else next(values).reshape(output.shape)).astype(output.dtype.numpy)
                for output in self.expectation.outputs
            ]
        )


@pytest.mark.parametrize("data", ["integers", "one sign", "realistic"])
@pytest.mark.parametrize("dtype", HALVES)
@pytest.mark.parametrize("op", OPS)
def test_wide_accumulators_pass_where_zeros_and_a_bias_fail(op, dtype, data):
    trial = Trial(op, dtype, data)
    assert not trial.expectation.judges_nothing
    assert [trial.admits(add) for add in (sequential, pairwise, split)] == [True] * 3
    assert trial.admits(accumulator=np.float64)
    assert [trial.admits(factor=factor) for factor in (0, 0.97, 1.03)] == [False] * 3


@pytest.mark.parametrize("dtype", [*HALVES, np.float32])
@pytest.mark.parametrize("op", OPS)
def test_one_lost_term_fails(op, dtype):
    trial = Trial(op, dtype, "peaked" if op == "Softmax" else "integers")
    assert trial.admits()
    assert not trial.admits(losing_a_term)


@pytest.mark.parametrize("dtype", HALVES)
@pytest.mark.parametrize("op", [op for op in OPS if op != "FusedBatchNormV3"])
def test_a_narrow_accumulator_passes_only_if_declared(op, dtype):
    assert not Trial(op, dtype, "one sign").admits(accumulator=dtype)
    assert Trial(op, dtype, "one sign", accumulate="storage").admits(accumulator=dtype)


def test_a_product_is_not_rounded_before_it_is_added():
    inputs = {"a": np.array([[1 + 2**-7, -1]], bfloat16), "b": np.array([[1 + 2**-7], [1 + 2**-6]], bfloat16)}
    fused, rounded = (np.array([[x]], bfloat16) for x in (2**-14, 0))
    assert [expect("MatMul", inputs).admits([x]) for x in (fused, rounded)] == [True, False]
    assert expect("MatMul", inputs, accumulate="storage").admits([rounded])


@pytest.mark.parametrize(
    ("terms", "passing", "failing"),
    [
        ([2048, 1], [2048], [2050]),
        ([2048, 1, 2**-4], [2050], [2048]),
        ([60000, 60000, -60000], [60000], [np.inf, np.nan]),
        ([65504, 15], [65504], [np.inf]),
        ([65504, 16], [np.inf], [65504]),
        ([2**-15, 2**-14], [3 * 2**-15, 2**-14], [0]),
        ([3 * 2**-15, -(2**-14)], [2**-15, 0], [2**-14]),
    ],
)
def test_a_float16_sum_is_rounded_once_and_may_flush(terms, passing, failing):
    expectation = expect("Sum", {"input": np.array(terms, "f2"), "axis": i32(0)})
    assert [x for x in passing + failing if expectation.admits([np.array(x, "f2")])] == passing


@pytest.mark.parametrize("scale", [2.0**-60, 2.0**-7, 1, 2.0**40])
def test_multiples_of_any_power_of_two_sum_exactly(scale):
    terms = (np.arange(K) % 97 * scale).astype("f4")
    expectation, exact = expect("Sum", {"input": terms, "axis": i32(0)}), np.float32(terms.sum(dtype=float))
    assert expectation.admits([np.array(exact)])
    assert not expectation.admits([np.array(np.nextafter(exact, np.float32(0)))])


def test_a_sum_is_not_exact_once_a_partial_sum_can_round():
    expectation = expect("Sum", {"input": f32(2**21, 0.125, 0.125), "axis": i32(0)})
    assert all(expectation.admits([np.array(x, "f4")]) for x in (2**21, 2**21 + 0.25))


@pytest.mark.parametrize("op", ["Cumsum", "UnsortedSegmentSum"])
def test_scans_and_segment_sums_may_round_at_each_step(op):
    ones, zero = np.ones(300, bfloat16), np.array(0, "i4")
    stalled = np.add.accumulate(ones, 0, bfloat16)
    if op == "Cumsum":
        assert expect(op, {"x": ones, "axis": zero}).admits([stalled])
    else:
        inputs = {"data": ones, "segment_ids": np.zeros(300, "i4"), "num_segments": zero + 1}
        assert expect(op, {name: np.asarray(x) for name, x in inputs.items()}).admits([stalled[-1:]])


@pytest.mark.parametrize("dtype", HALVES)
@pytest.mark.parametrize("op", ["Softmax", "LogSoftmax"])
def test_softmax_over_a_vocabulary_is_judged(op, dtype):
    logits = np.random.default_rng(14).standard_normal((2, 32000)).astype(dtype)
    probabilities = softmax(sequential, logits.astype("f4"), None)
    right, expectation = probabilities if op == "Softmax" else np.log(probabilities), expect(op, {"logits": logits})
    assert not expectation.judges_nothing
    assert [expectation.admits([(right * k).astype(dtype)]) for k in (1, 0, 0.98, 1.02)] == [True, False, False, False]


@pytest.mark.parametrize(
    ("op", "shapes", "attrs"),
    [
        ("Conv2D", {"input": (8, 56, 56, 64), "filter": (3, 3, 64, 64)}, CONV | {"padding": "SAME"}),
        ("MatMul", {"a": (K, K), "b": (K, K)}, {}),
    ],
)
def test_a_sample_reads_only_the_elements_that_it_needs(op, shapes, attrs, monkeypatch):
    monkeypatch.setattr(Tensor, "__iter__", lambda tensor: pytest.fail("a whole input was read"))
    inputs = {name: np.broadcast_to(np.array(1, bfloat16), shape) for name, shape in shapes.items()}
    expectation = expect(op, inputs, attrs)
    assert expectation.judged_elements == len(expectation.outputs[0].positions)
