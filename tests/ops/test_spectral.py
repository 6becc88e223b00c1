"""The bound of the Fourier transforms admits the usual algorithms and refuses coarse twiddle factors."""

import math

import numpy as np
import pytest
from helpers import normal
from support import case_of, i32, verdict

from opconform.reference import expect
from opconform.reference.bounds.fourier import error_radius
from opconform.spec import DTYPES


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


def long_signals(n):
    """Noise, a constant, a tone between two frequencies, a chirp and an impulse."""
    steps = np.arange(n)
    shaped = np.full(n, 0.1 + 0.7j), turns(75 * steps, 2 * n), turns(steps**2, 2 * n), steps == n // 3
    return [signal(n), *(x.astype(np.complex64) for x in shaped)]


@pytest.mark.parametrize(("algorithm", "n"), [(radix_2, 512), (radix_2, 8192), (bluestein, 1021), (bluestein, 3000)])
def test_a_long_fft_uses_a_small_part_of_its_bound_at_every_element(algorithm, n):
    for x in long_signals(n):
        error = abs(algorithm(x) - np.fft.fft(x.astype(complex))).max()
        assert error < error_radius([x.tolist()], (n,), DTYPES["complex64"]) / 10


@pytest.mark.parametrize("lengths", [(300,), (512,), (683,), (1021,), (24, 17), (32, 16), (1, 300), (300, 1)])
def test_the_bound_of_a_long_fft_follows_its_largest_element(lengths):
    T = DTYPES["complex64"]
    per_unit = 13 * T.eps * sum(math.log2(n) + 3.5 for n in lengths)
    for x in long_signals(math.prod(lengths)):
        largest = abs(np.fft.fftn(x.astype(complex).reshape(lengths))).max()
        scale = error_radius(x.reshape(-1, lengths[-1]).tolist(), lengths, T) / per_unit
        assert largest * (1 - 1e-9) < scale < largest * 2.5 ** len(lengths)


@pytest.mark.parametrize("n", [1024, 65536])
def test_an_error_of_a_few_ten_thousandths_is_caught_at_any_length(n):
    x = signal(n)
    right = np.fft.fft(x.astype(complex))
    expectation = expect("FFT", {"input": x})
    assert expectation.admits([right.astype(np.complex64)])
    assert not expectation.admits([(right + 2e-4 * abs(right).mean()).astype(np.complex64)])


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
