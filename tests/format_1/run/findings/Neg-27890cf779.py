# Neg on neg: wrong-value. exact (ruling): The result is exact. NaN propagates from any position.
# Seen with neg. Set these as the backend's configuration does: NEG_MODE.
import os
import sys

import ml_dtypes  # noqa: F401  (teaches NumPy bfloat16, and comes with TensorFlow and JAX)
import numpy as np
def run(inputs, attrs):
    import json

    from opconform.adapters.worker import adapter_class

    options = {} | {name: json.loads(os.environ[variable]) for name, variable in {}.items()}
    return [np.asarray(output) for output in adapter_class('neg:Neg')(**options).run('Neg', inputs, attrs)]


def tensor(dtype, shape, values):
    number = complex if "complex" in dtype else float if "float" in dtype else int
    return np.array([number(value) for value in values], dtype).reshape(shape)


inputs = {
    'x': tensor('float32', [1], ['nan']),
}
attrs = {}

try:
    outputs = run(inputs, attrs)
except Exception as error:
    sys.exit(f"DIVERGES: rejected with {error!r}")
v = outputs[0].item((0,))
if not (v != v):
    sys.exit(f"DIVERGES: y[0] is {v}, not " + 'nan')
print("conforms")
