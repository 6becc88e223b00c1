"""Fourier transforms, in the storage precision."""

import numpy as np
import scipy.fft


def _complex(transform):
    return lambda input: transform(input) if input.size else input


def _real(transform):
    def op(input, fft_length, **output_type):
        lengths = fft_length.ravel().tolist()
        roomy = np.pad(input, [(0, 0)] * (input.ndim - len(lengths)) + [(0, 1)] * len(lengths))
        return transform(roomy, lengths).astype(*output_type.values())

    return op


FFT, IFFT, FFT2D, IFFT2D = map(_complex, (scipy.fft.fft, scipy.fft.ifft, scipy.fft.fft2, scipy.fft.ifft2))
RFFT = RFFT2D = _real(scipy.fft.rfftn)
IRFFT = IRFFT2D = _real(scipy.fft.irfftn)
