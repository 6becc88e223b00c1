"""The bounds of the special functions: their width against derivatives from mpmath, and their poles and limits."""

import numpy as np
import pytest
from helpers import conforming
from mpmath import mp, mpf
from support import case_of, f32, inf, nan, verdict

from opconform.reference import expect
from opconform.spec import load

FUNCTIONS = {
    "Lgamma": lambda x: mp.loggamma(x).real,
    "Digamma": mp.digamma,
    "Erfinv": mp.erfinv,
    "Ndtri": lambda p: mp.sqrt(2) * mp.erfinv(2 * p - 1),
    "BesselI0e": lambda x: mp.besseli(0, x) * mp.exp(-abs(x)),
    "BesselI1e": lambda x: mp.besseli(1, x) * mp.exp(-abs(x)),
    "Zeta": mp.zeta,
    "Polygamma": lambda a, x: mp.psi(int(mp.nint(a)), x),
    "Igamma": lambda a, x: mp.gammainc(a, 0, x, regularized=True),
    "Igammac": lambda a, x: mp.gammainc(a, x, mp.inf, regularized=True),
    "Betainc": lambda a, b, x: mp.betainc(a, b, 0, x, regularized=True),
}
POINTS = [
    *(("Lgamma", x) for x in (1e-20, 1.001, 7.5, 1e20, -0.01, -2.457, -30.01)),
    *(("Digamma", x) for x in (1e-20, 1.4616, 50, -0.01, -0.504, -7.99)),
    *(("Erfinv", x) for x in (1e-20, -0.5, 0.99999)),
    *(("Ndtri", x) for x in (1e-9, 0.5001, 0.99999)),
    *((op, x) for op in ("BesselI0e", "BesselI1e") for x in (0.01, -1.7, 1000)),
    *(("Zeta", *point) for point in ((1.001, 2), (2.5, 0.01), (3.5, 1), (20, 7))),
    *(("Polygamma", *point) for point in ((1, 0.3), (2, 40), (9, 3), (3, -2.1))),
    *((op, *point) for op in ("Igamma", "Igammac") for point in ((1e-6, 0.5), (3, 0.01), (2.5, 40), (900, 880))),
    *(("Betainc", *point) for point in ((0.01, 3, 0.2), (30, 2, 0.6), (2, 0.1, 0.9999), (200, 300, 0.41))),
]


def inputs_of(op, operands, dtype=np.float32):
    return {name: np.array([value], dtype) for name, value in zip(load(op).inputs, operands)}


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("point", POINTS, ids=str)
def test_the_bound_is_that_of_ruling_8(point, dtype):
    op, inputs, eps = point[0], inputs_of(point[0], point[1:], dtype), float(np.finfo(dtype).eps)
    (element,) = expect(op, inputs).outputs[0].elements
    with mp.workprec(160):
        at, step = [mpf(x.item()) for x in inputs.values()], mpf(2) ** -70
        exact = FUNCTIONS[op](*at)
        moved = (FUNCTIONS[op](*at[:k], at[k] * (1 + step), *at[k + 1 :]) for k in range(len(at)))
        unit = eps * max(1, abs(exact)) if op in ("Lgamma", "Digamma") else float(np.spacing(dtype(abs(exact))))
        radius = 8 * unit + 2 * eps * sum(abs(other - exact) for other in moved) / step
        low, high = (mp.fdiv(*map(int, end.as_integer_ratio())) for end in (element.low, element.high))
        assert abs((low + high) / 2 - exact) < unit / 1000
        # Some slopes are replaced by simple upper bounds.
        assert 0.99 < (high - low) / 2 / radius < 1.25


# Operands, results that pass, and results that do not.
EDGES = [
    ("Lgamma", [1], [0, -9e-7], [2e-6]),
    ("Lgamma", [-3], [inf], [-inf, nan]),
    ("Lgamma", [5e36], [inf], [3e38]),
    ("Digamma", [0], [-inf, nan], [inf, 0]),
    ("Digamma", [-2], [inf, -inf, nan], [1e38]),
    ("Erfinv", [1e-10], [8.8622693e-11], [0]),
    ("Erfinv", [1.5], [nan], [inf]),
    ("Ndtri", [0], [-inf], [nan, -14]),
    ("Zeta", [2, 1e30], [1e-30], [0]),
    ("Zeta", [3, -0.5], [0.41439832], [8.414398, nan]),
    ("Zeta", [2.5, -0.5], [nan], [0]),
    ("Zeta", [1e30, 0.5], [inf], [nan]),
    ("Polygamma", [0, 1.4616321], [0, 5e-7], [1e-5]),
    ("Polygamma", [40, 30], [float(mp.psi(40, 30))], [-inf, nan]),
    ("Polygamma", [1e30, 2], [-inf], [inf, nan]),
    ("Igamma", [1e30, 1.1e30], [1], [0, nan]),
    ("Igamma", [1e30, 1e30], [0.5], [1.1, nan]),
    ("Igamma", [nan, 0], [nan], [0]),
    ("Igammac", [1e-30, 1], [2.1938393e-31], [0]),
    ("Betainc", [1, 1e30, 1e-30], [0.63212056], [0.6322, 1]),
    ("Betainc", [1e30, 1e30, 0.4], [0], [1e-30, nan]),
]


@pytest.mark.parametrize(("op", "operands", "right", "wrong"), EDGES, ids=str)
def test_poles_zeros_and_huge_operands(op, operands, right, wrong):
    case = case_of(op, **inputs_of(op, operands))
    assert {verdict(case, f32(result)) for result in right} == {conforming(case)}
    assert {verdict(case, f32(result)) for result in wrong} <= {"wrong-value", "inaccurate"}


def test_a_series_that_would_be_too_long_gives_no_value():
    from flint import arb

    from opconform.reference.bounds.arb import arb_value
    from opconform.reference.ops.special.incomplete import _series
    from opconform.spec import DTYPES

    short, endless = (arb_value(lambda a: _series(a, arb(1), arb(0)), DTYPES["float32"], a) for a in (0.0, 1e30))
    assert (short, endless) == (pytest.approx(np.e), pytest.approx(np.nan, nan_ok=True))
