"""The plain harness that opconform is measured against: Hypothesis, NumPy, assert_allclose, one call per case.

    python benchmarks/baseline.py BACKEND CASES_PER_OP

Prints the number of cases, of distinct signatures and of input elements, as JSON.
"""

import functools
import json
import sys

import numpy as np
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as hnp

FLOATS = st.sampled_from([np.float16, np.float32, np.float64])
NUMBERS = st.sampled_from([np.float16, np.float32, np.float64, np.int32, np.int64])
SHAPES = hnp.array_shapes(min_dims=1, max_dims=4, max_side=6)


def arrays(dtype, shape):
    return hnp.arrays(dtype, shape, elements={"min_value": -4, "max_value": 4})


@st.composite
def add(draw):
    dtype = draw(NUMBERS)
    shapes = draw(hnp.mutually_broadcastable_shapes(num_shapes=1, base_shape=(base := draw(SHAPES)), max_side=6))
    return [draw(arrays(dtype, base)), draw(arrays(dtype, shapes.input_shapes[0]))], ()


@st.composite
def tanh(draw):
    return [draw(arrays(draw(FLOATS), draw(SHAPES)))], ()


@st.composite
def total(draw):
    x = draw(arrays(draw(NUMBERS), draw(SHAPES)))
    return [x], (draw(hnp.valid_tuple_axes(x.ndim)),)


@st.composite
def matmul(draw):
    dtype, (m, k, n) = draw(NUMBERS), (draw(st.integers(1, 12)) for _ in range(3))
    return [draw(arrays(dtype, (m, k))), draw(arrays(dtype, (k, n)))], ()


@st.composite
def gather(draw):
    x = draw(arrays(draw(NUMBERS), draw(SHAPES)))
    axis = draw(st.integers(0, x.ndim - 1))
    shape = draw(hnp.array_shapes(min_dims=0, max_dims=2, max_side=3))
    return [x, draw(hnp.arrays(np.int32, shape, elements=st.integers(0, x.shape[axis] - 1)))], (axis,)


@st.composite
def concat(draw):
    dtype, shape = draw(NUMBERS), draw(SHAPES)
    axis = draw(st.integers(0, len(shape) - 1))
    sizes = draw(st.lists(st.integers(1, 4), min_size=2, max_size=4))
    return [draw(arrays(dtype, (*shape[:axis], size, *shape[axis + 1 :]))) for size in sizes], (axis,)


STRATEGIES = {"AddV2": add, "Tanh": tanh, "Sum": total, "MatMul": matmul, "GatherV2": gather, "ConcatV2": concat}


def numpy_like(xp):
    return {
        "AddV2": xp.add,
        "Tanh": xp.tanh,
        "Sum": lambda axes, x: xp.sum(x, axes, x.dtype),
        "MatMul": xp.matmul,
        "GatherV2": lambda axis, x, indices: xp.take(x, indices, axis),
        "ConcatV2": lambda axis, *values: xp.concatenate(values, axis),
    }


def backend_ops(backend):
    """The ops, and the decorator that compiles one."""
    if backend == "jax-cpu":
        import jax

        jax.config.update("jax_platforms", "cpu")
        jax.config.update("jax_enable_x64", True)
        return numpy_like(jax.numpy), jax.jit
    import tensorflow as tf

    raw = tf.raw_ops
    ops = {
        "AddV2": lambda x, y: raw.AddV2(x=x, y=y),
        "Tanh": lambda x: raw.Tanh(x=x),
        "Sum": lambda axes, x: raw.Sum(input=x, axis=tf.constant(axes, tf.int32)),
        "MatMul": lambda a, b: raw.MatMul(a=a, b=b),
        "GatherV2": lambda axis, x, indices: raw.GatherV2(params=x, indices=indices, axis=axis),
        "ConcatV2": lambda axis, *values: raw.ConcatV2(values=values, axis=axis),
    }
    if backend == "tf-cpu":
        return ops, lambda function: lambda *inputs: function(*map(tf.constant, inputs))
    return ops, lambda function: tf.function(lambda *inputs: function(*inputs), jit_compile=True, autograph=False)


def main(backend, cases_per_op):
    ops, jit = backend_ops(backend)
    compiled = functools.cache(lambda op, static: jit(functools.partial(ops[op], *static)))
    reference, signatures, sizes = numpy_like(np), set(), []

    for op, strategy in STRATEGIES.items():

        @settings(
            max_examples=cases_per_op,
            deadline=None,
            database=None,
            derandomize=True,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(st.just(op), strategy())
        def test(op, case):
            inputs, static = case
            actual, expected = np.asarray(compiled(op, static)(*inputs)), reference[op](*static, *inputs)
            tolerance = {2: 0.25, 4: 1e-3, 8: 1e-9}[expected.dtype.itemsize]
            np.testing.assert_allclose(actual, expected, rtol=tolerance, atol=tolerance)
            signatures.add((op, static, *((array.dtype, array.shape) for array in inputs)))
            sizes.append(sum(array.size for array in inputs))

        test()
    print(json.dumps({"cases": len(sizes), "signatures": len(signatures), "sizes": sizes}))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
