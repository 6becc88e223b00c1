like: spectrum-to-real
op: IRFFT
summary: The real signal of n = fft_length points whose RFFT is input, which is cropped or padded with zeros to n / 2 + 1.
examples:
  - inputs:
      input: {dtype: complex64, shape: [3], values: [10, -2+2j, -2]}
      fft_length: {dtype: int32, shape: [1], values: [4]}
    outputs:
      - {dtype: float32, shape: [4], values: [1, 2, 3, 4]}
