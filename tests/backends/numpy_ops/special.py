"""Special functions, from SciPy in float64 for the narrower types, and from mpmath for float64 itself."""

from functools import cache

import numpy as np
from mpmath import mp, mpf
from scipy import special


def distinct(operands):
    """Returns the distinct tuples of broadcast operands as float64 vectors, and the place of each element's tuple."""
    places = 0
    for bits in (x.view(f"u{x.itemsize}") for x in operands):
        values = np.unique(bits)
        codes = places * len(values) + np.searchsorted(values, bits)
        used = np.unique(codes)
        places = np.searchsorted(used, codes)
    examples = np.empty(len(used), int)
    examples[places.ravel()] = np.arange(places.size)
    return [np.broadcast_to(x, places.shape).flat[examples].astype(np.float64) for x in operands], places


def routed(fast, precise, needs_more=lambda *operands: False):
    """`precise` takes the finite operands of float64, and those that `fast` is too coarse for. It may give None."""

    @cache
    def one(*operands):
        with mp.workprec(120):
            result = precise(*map(mpf, operands))
        return float(fast(*operands) if result is None else result)

    def op(**inputs):
        dtype = next(iter(inputs.values())).dtype
        operands, places = distinct(list(inputs.values()))
        result = np.array(fast(*operands))
        chosen = np.isfinite(operands).all(0) & (needs_more(*operands) | (dtype == np.float64))
        result[chosen] = list(map(one, *(x[chosen].tolist() for x in operands)))
        return np.asarray(result.astype(dtype)[places])

    return op


def is_pole(x):
    return x <= 0 and mp.isint(x)


def hurwitz(s, q):
    """Uses the Euler-Maclaurin formula, since mpmath bounds only the absolute error of its zeta."""
    if q < 0:
        fraction = mp.fsub(q, mp.floor(q), exact=True)
        return hurwitz(s, fraction) + (-1) ** int(s) * (hurwitz(s, mp.ceil(q) - q) - hurwitz(s, 1 - q))
    total = 0
    while q < 2 * s + 20:
        term = mp.exp(-s * mp.log(q))
        total, q = total + term, q + 1
        if term * (1 + q / (s - 1)) < total * 1e-25:
            return total
    rest, factor = q / (s - 1) + 0.5, s / q / 2
    for k in range(2, 22, 2):
        rest += mp.bernoulli(k) * factor
        factor *= (s + k - 1) * (s + k) / (q * q * (k + 1) * (k + 2))
    return total + mp.exp(-s * mp.log(q)) * rest


def zeta(x, q):
    if x <= 1 or (q < 0 and not mp.isint(x)):
        return mp.inf if x == 1 else mp.nan
    with mp.extraprec(mp.mag(x)):
        return mp.inf if is_pole(q) else hurwitz(x, q)


def polygamma(a, x):
    if a < 0 or not mp.isint(a):
        return mp.nan
    if a == 0:
        return digamma(x)
    with mp.extraprec(mp.mag(a)):
        return mp.inf if is_pole(x) else (-1) ** (int(a) + 1) * mp.factorial(a) * hurwitz(a + 1, x)


def digamma(x):
    if is_pole(x):
        return mp.nan
    return mp.digamma(x) if x > 0 else mp.digamma(1 - x) - mp.pi * mp.cospi(x) / mp.sinpi(x)


def normal_quantile(p):
    """One step of Newton's method doubles SciPy's digits."""
    if not 0 < p < 1:
        return None
    y = mpf(special.ndtri(float(p)))
    return y - (mp.ncdf(y) - p) / mp.npdf(y)


def inverse_erf(x):
    if not 0 < abs(x) < 1:
        return None
    y = mpf(special.erfinv(float(x)))
    return y - (mp.erf(y) - x) * mp.exp(y * y) * mp.sqrt(mp.pi) / 2


def continued(parts):
    """Evaluates 1 / (1 + d1 / (1 + d2 / (1 + ...))), for the parts d(k), by the recurrence of its convergents."""
    before, now, k = (mpf(0), mpf(1)), (mpf(1), mpf(1)), 0
    while k < 4 or abs(before[0] * now[1] / (before[1] * now[0]) - 1) > mp.eps * 2**30:
        k += 1
        d = parts(k)
        before, now = now, (now[0] + d * before[0], now[1] + d * before[1])
    return now[0] / now[1]


def integrated_tail(log_density, x, mean, deviation, upper):
    """A tail of a nearly normal distribution, by quadrature from x away from the mean."""
    precision, is_above, at_x = mp.prec, x > mean, log_density(x)

    def relative_density(u):
        with mp.workprec(precision):
            return mp.exp(log_density(x + (u if is_above else -u) * deviation) - at_x)

    tail = 0
    if at_x > -3000:
        with mp.workprec(70):
            tail = deviation * mp.exp(at_x) * mp.quad(relative_density, [0, 0.5, 3, 16], method="gauss-legendre")
    return tail if upper == is_above else 1 - tail


def gamma_tail(a, x, upper):
    if a <= 0 or x <= 0:
        return None
    if a > 2**20:
        with mp.extraprec(mp.mag(a)):
            log_gamma = mp.loggamma(a)
            return integrated_tail(lambda t: (a - 1) * mp.log(t) - t - log_gamma, x, a, mp.sqrt(a), upper)
    with mp.extraprec(max(0, -mp.mag(a))):
        scale = mp.exp(a * mp.log(x) - x - mp.loggamma(a))
        if x > a + 10:
            tail = scale / x * continued(lambda k: ((k + 1) // 2 - a * (k % 2)) / x)
        else:
            tail = scale / a * mp.hyp1f1(1, a + 1, x, maxterms=10**6)
        return tail if upper == (x > a + 10) else 1 - tail


def beta_tail(a, b, x):
    if a <= 0 or b <= 0 or not 0 < x < 1:
        return None
    with mp.extraprec(max(abs(mp.mag(a)), abs(mp.mag(b)))):
        log_beta, y = mp.loggamma(a) + mp.loggamma(b) - mp.loggamma(a + b), 1 - x

        def log_density(t):
            return (a - 1) * mp.log(t) + (b - 1) * mp.log1p(-t) - log_beta

        if min(a, b) > 2**21:
            return integrated_tail(log_density, x, a / (a + b), mp.sqrt(a * b / (a + b) ** 3), False)
        log_scale = log_density(x) + mp.log(x * y)
        if mirrored := x * (b + 1) > y * (a + 1):
            a, b, x = b, a, y

        def parts(k):
            m = k // 2
            return x * (-(a + m) * (a + b + m) if k % 2 else m * (b - m)) / ((a + k - 1) * (a + k))

        tail = mp.exp(log_scale) / a * continued(parts) if log_scale > -3000 else 0
        return 1 - tail if mirrored else tail


def always(*operands):
    return True


def is_huge(a, x):
    return a > 2**20


def scipy_gamma_tail(a, x, upper):
    """SciPy gives NaN for some huge operands, where the tails are 0 and 1."""
    result = (special.gammaincc if upper else special.gammainc)(a, x)
    return np.where(np.isnan(result) & (a > 0) & (x >= 0), (x < a) == upper, result)


def limit_of_zeta(x, q):
    return np.where(np.isnan(x) | np.isnan(q), np.nan, np.where(x == 1, np.inf, q**-x))


def limit_of_polygamma(a, x):
    return np.where(a == 0, special.digamma(x), np.where(np.isnan(a) | np.isnan(x), np.nan, 0))


Lgamma = routed(
    lambda x: np.where(np.isinf(x), np.inf, special.gammaln(x)), lambda x: None if is_pole(x) else mp.loggamma(x).real
)
Digamma = routed(special.digamma, digamma)
Erfinv, Ndtri = routed(special.erfinv, inverse_erf), routed(special.ndtri, normal_quantile)
BesselI0e = routed(special.i0e, lambda x: mp.besseli(0, abs(x)) * mp.exp(-abs(x)))
BesselI1e = routed(special.i1e, lambda x: mp.sign(x) * mp.besseli(1, abs(x)) * mp.exp(-abs(x)))
Zeta, Polygamma = routed(limit_of_zeta, zeta, always), routed(limit_of_polygamma, polygamma, always)
Igamma = routed(lambda a, x: scipy_gamma_tail(a, x, False), lambda a, x: gamma_tail(a, x, False), is_huge)
Igammac = routed(lambda a, x: scipy_gamma_tail(a, x, True), lambda a, x: gamma_tail(a, x, True), is_huge)
Betainc = routed(special.betainc, beta_tail)
