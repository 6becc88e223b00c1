like: real-to-spectrum
op: RFFT
summary: The first n / 2 + 1 frequencies of the FFT of real input, which is cropped or padded with zeros to n = fft_length.
examples:
  - inputs:
      input: {dtype: float32, shape: [5], values: [1, 2, 3, 4, 99]}
      fft_length: {dtype: int32, shape: [1], values: [4]}
    outputs:
      - {dtype: complex64, shape: [3], values: [10, -2+2j, -2]}
