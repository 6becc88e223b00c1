"""Helpers that the tests of several families share."""

import numpy as np
from support import f32, verdict

from opconform.cases import Selection, generate
from opconform.reference import expect
from opconform.reference.acceptable import ideal
from opconform.spec import load


def passes(case, *results):
    return [verdict(case, result) == "pass" for result in results]


def conforming(case):
    """The verdict on an acceptable result. It is no pass if the bound of every element is loose (ruling 15)."""
    return "undefined" if expect(case.op, case.inputs, case.attrs).judges_nothing else "pass"


def row(*values):
    return f32(*values).reshape(1, 1, -1, 1)


def normal(*shape, seed=7):
    return np.random.default_rng([seed, *shape]).standard_normal(shape).astype(np.float32)


def ideal_result(op, inputs, attrs):
    (output,) = expect(op, inputs, attrs).outputs
    return np.array([float(ideal(element)) for element in output.elements]).reshape(output.shape)


def small_signatures(op):
    groups = generate(load(op), Selection(cases=36))
    cases = [group.cases[0] for group in groups if group.call.well_formed and group.cases[0].size < 300]
    assert len(cases) > 8
    return cases


def off(x, ulps):
    return (x.view(f"i{x.itemsize}") + ulps).view(x.dtype)
