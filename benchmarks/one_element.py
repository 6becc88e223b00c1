"""Whether one wrong element of a convolution of ResNet's size is found, and how long the case takes.

    python benchmarks/one_element.py

The time covers the call on tf-cpu, the screen and the reference. It leaves out starting the worker.
"""

import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from opconform.adapters.tf.adapter import TensorFlowAdapter
from opconform.backends.backend import BUILT_IN
from opconform.backends.pool import BackendPool
from opconform.cases import Case
from opconform.judging.trials import attempt_one
from opconform.spec import load
from opconform.spec.call import complete_attrs

TRIALS = 10


class OneWrong(TensorFlowAdapter):
    """Adds 5% of the output's typical magnitude to one random element, if the input's first element is positive."""

    def run(self, op, inputs, attrs):
        output = np.array(super().run(op, inputs, attrs)[0])
        if inputs["input"].flat[0] > 0:
            output.flat[np.random.default_rng().integers(output.size)] += 0.05 * abs(output).mean()
        return [output]


def convolution(seed, faulty):
    random = np.random.default_rng(seed)
    image, kernel = (random.standard_normal(shape, np.float32) for shape in ((1, 56, 56, 64), (3, 3, 64, 64)))
    image.flat[0] = 1 if faulty else -1
    attrs = complete_attrs(load("Conv2D"), {"strides": [1, 1, 1, 1], "padding": "SAME"})
    return Case("Conv2D", {"input": image, "filter": kernel}, attrs)


def main():
    with BackendPool([replace(BUILT_IN["tf-cpu"], adapter=f"{Path(__file__).resolve()}:OneWrong")]) as pool:
        for faulty in (False, True):
            verdicts, seconds = [], []
            for seed in range(TRIALS):
                case, start = convolution(seed, faulty), time.perf_counter()
                verdicts.append(str(attempt_one(pool.sessions[0], case).judgement.verdict))
                seconds.append(time.perf_counter() - start)
            print(f"{faulty=}: {verdicts}; median {np.median(seconds):.2f} s, slowest {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
