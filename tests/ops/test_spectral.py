"""The bound of the Fourier transforms admits the usual algorithms and refuses coarse twiddle factors."""

import math

import numpy as np
import pytest
from helpers import normal
from support import case_of, i32, verdict

from opconform.reference import expect


def turns(numerators, n):
    return np.exp(-2j * np.pi * (numerators % n) / n).astype(np.complex64)


def direct(x):
    steps = np.arange(len(x))
    return np.add.accumulate(x[:, None] * turns(np.outer(steps, steps), len(x)))[-1]


def radix_2(x):
    if len(x) == 1:
        return x
    even, odd = radix_2(x[::2]), radix_2(x[1::2]) * turns(np.arange(len(x) // 2), len(x))
    return np.concatenate([even + odd, even - odd])


def bluestein(x):
    n, m = len(x), 2 ** math.ceil(math.log2(2 * len(x)))
    chirp = turns(np.arange(n) ** 2, 2 * n)
    kernel = np.concatenate([chirp, np.zeros(m - 2 * n + 1, x.dtype), chirp[:0:-1]]).conj()
    return chirp * radix_2((radix_2(np.pad(x * chirp, (0, m - n))) * radix_2(kernel)).conj()).conj()[:n] / m


def signal(n):
    return normal(n, 2).view(np.complex64)[:, 0]


@pytest.mark.parametrize(
    ("algorithm", "n"), [(direct, 3), (direct, 256), (radix_2, 256), (bluestein, 2), (bluestein, 257)]
)
def test_fft_admits_each_algorithm_in_single_precision(algorithm, n):
    for x in (signal(n), np.full(n, 0.1 + 0.7j, np.complex64)):
        assert verdict(case_of("FFT", input=x), algorithm(x)) == "pass"


def test_fft_refuses_half_precision_twiddles():
    x = signal(64)
    coarse = turns(np.outer(np.arange(64), np.arange(64)), 64).view(np.float32).astype(np.float16)
    assert verdict(case_of("FFT", input=x), (x * coarse.astype(np.float32).view(np.complex64)).sum(1)) != "pass"


@pytest.mark.parametrize(
    ("op", "spectrum", "lengths", "is_defined"),
    [
        ("IRFFT", [1, 1j], [3], True),
        ("IRFFT", [1, 1j], [2], False),
        ("IRFFT", [1j, 1], [3], False),
        ("IRFFT2D", [[1], [1j], [-1j]], [3, 1], True),
        ("IRFFT2D", [[1], [1j], [1j]], [3, 1], False),
        ("IRFFT2D", [[1], [1j], [-1j]], [4, 1], False),
    ],
)
def test_a_spectrum_must_be_hermitian_once_cropped_or_padded(op, spectrum, lengths, is_defined):
    expectation = expect(op, {"input": np.array(spectrum, np.complex64), "fft_length": i32(*lengths)})
    assert (expectation.broken is None) == is_defined
