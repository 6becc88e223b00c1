"""The error arithmetic, held against arithmetic that really rounds, flushes and overflows."""

import functools
import math
import operator
import random

import gmpy2
import numpy as np
import pytest

from opconform.cases.generator.choices import Seeded
from opconform.cases.generator.values import RECIPE_COUNT, draw_data
from opconform.reference import ANY, accepts
from opconform.reference.estimates import any_of, constant, given, summed, summed_numbers
from opconform.reference.rounding import WORKING_PRECISION
from opconform.spec import DTYPES
from opconform.spec.dtypes import GROUPS

F16, BF16, F32, F64 = GROUPS["float"]


@pytest.fixture(autouse=True)
def _precise():
    with gmpy2.context(precision=WORKING_PRECISION), np.errstate(all="ignore"):
        yield


class Machine:
    """Each result is rounded to T, or flushed, or kept in float64, as `habits` allow."""

    def __init__(self, T, habits, rng):
        self.T, self.habits, self.rng = T, habits, rng

    def keep(self, x):
        habit = self.rng.choice(self.habits)
        if habit == "flush" and abs(x) < self.T.smallest_normal:
            return np.float64(0)
        return np.float64(x) if habit == "wide" else np.float64(np.float64(x).astype(self.T.numpy))

    def sum(self, terms):
        return functools.reduce(lambda a, b: self.keep(a + b), self.rng.sample(terms, len(terms)))

    def step(self, values, estimates):
        """One random operation, both ways."""
        picked = self.rng.choices(range(len(values)), k=5)
        xs, es = [values[k] for k in picked], [estimates[k] for k in picked]
        name = self.rng.choice([*BINARY, *UNARY, "sum", "reciprocal-product", "constant"])
        if name in BINARY:
            return self.keep(BINARY[name](*xs[:2])), BINARY[name](*es[:2])
        if name in UNARY:
            return self.keep(UNARY[name](xs[0])), getattr(es[0], name)()
        if name == "sum":
            return self.sum(xs), summed(es, self.T)
        if name == "constant":
            return self.keep(1 - self.keep(self.keep(0.1) * xs[0])), 1 - constant(0.1, self.T) * es[0]
        return self.keep(xs[0] * self.keep(1 / xs[1])), es[0] / es[1]


BINARY = {"add": operator.add, "sub": operator.sub, "mul": operator.mul, "div": operator.truediv}
UNARY = {
    "__neg__": np.negative,
    "__abs__": np.abs,
    "square": np.square,
    "reciprocal": np.reciprocal,
    "sqrt": np.sqrt,
    "exp": np.exp,
    "log": np.log,
}


def finite_data(T, turn, count):
    drawn = draw_data(Seeded("estimates", T, turn), T, [(count,)], turn)[0].astype(float)
    return drawn[np.isfinite(drawn)].tolist() or [1.0]


@pytest.mark.parametrize("habits", [["round"], ["flush"], ["round", "flush", "wide"]], ids="-".join)
@pytest.mark.parametrize("T", GROUPS["float"], ids=str)
def test_random_formulas_stay_within_their_estimates(T, habits):
    machine, judged = Machine(T, habits, random.Random(0)), 0
    for turn in range(8 * RECIPE_COUNT):
        inputs = finite_data(T, turn, 4)
        values, estimates = list(map(machine.keep, inputs)), [given(x, T) for x in inputs]
        for _ in range(10):
            value, estimate = machine.step(values, estimates)
            assert accepts(estimate.acceptable(), float(value)), (turn, inputs, value, estimate.acceptable())
            judged += estimate.acceptable() is not ANY
            values.append(value)
            estimates.append(estimate)
    assert judged > 1200


@pytest.mark.parametrize("T", GROUPS["float"], ids=str)
def test_long_sums_stay_within_both_estimates(T):
    machine = Machine(T, ["round", "flush"], random.Random(0))
    for turn in range(RECIPE_COUNT):
        terms = finite_data(T, turn, 300)
        value = float(machine.sum(list(map(machine.keep, terms))))
        assert accepts(summed([given(x, T) for x in terms], T).acceptable(), value)
        assert accepts(summed_numbers(terms, T).acceptable(), value)


@pytest.mark.parametrize("source", GROUPS["float"], ids=str)
@pytest.mark.parametrize("target", GROUPS["float"], ids=str)
def test_casts_stay_within_their_estimates(source, target):
    machine = Machine(target, ["round", "flush"], random.Random(0))
    for x in [x for turn in range(RECIPE_COUNT) for x in finite_data(source, turn, 4)]:
        assert accepts(given(x, source).stored_as(target).acceptable(), float(machine.keep(x)))


@pytest.mark.parametrize("T", [DTYPES["float32"], DTYPES["float64"]], ids=str)
def test_a_well_conditioned_formula_gets_a_few_budgets(T):
    x, y = given(1.5, T), given(-0.25, T)
    estimate = any_of((x.square() + 1).sqrt() / (x - y).exp(), (x * x + 1).sqrt() * (y - x).exp())
    assert math.isclose(estimate.exact, math.sqrt(3.25) / math.exp(1.75), rel_tol=1e-14)
    assert 11 < (estimate.high - estimate.exact) / (estimate.exact * T.eps) < 18
    assert 11 < (estimate.exact - estimate.low) / (estimate.exact * T.eps) < 18


def test_what_is_positive_stays_so():
    powers = [given(x, F16).exp() for x in [0.0] + [-30.0] * 5000]
    assert min(power.low for power in powers) == 0
    assert summed(powers, F16).low > 0.99
    assert summed([given(1.0, BF16)] * 300, BF16).low > 90
    assert summed([given(-1.0, BF16)] * 300, BF16).high < -90


def test_a_subnormal_quotient_keeps_its_budget():
    step = F32.smallest_normal * F32.eps
    assert accepts((given(20 * step, F32) / 2).acceptable(), 13 * step)
    assert not accepts((given(20 * step, F32) / 2).acceptable(), 15 * step)


def test_overflow_gives_nan_only_where_it_can():
    huge = given(F64.max, F64) * 2
    assert accepts(huge.acceptable(), math.inf) and not accepts(huge.acceptable(), math.nan)
    assert accepts((huge * 0.0).acceptable(), math.nan)
    assert (huge - huge).acceptable() is ANY
