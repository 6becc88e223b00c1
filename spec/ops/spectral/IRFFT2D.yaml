like: spectrum-to-real
op: IRFFT2D
summary: The real signal of the sizes fft_length whose RFFT2D is input, which is cropped or padded with zeros to fit.
inputs:
  fft_length: {type: int32, role: static, form: scalar-or-vector, ceiling: 4096}
let: {dims: 2}
draw: {dims: 2}
workload:
  fft_length: (side, side)
examples:
  - inputs:
      input: {dtype: complex64, shape: [2, 3], values: [11, -1+2j, -1, 9, -3+2j, -3]}
      fft_length: {dtype: int32, shape: [2], values: [2, 4]}
    outputs:
      - {dtype: float32, shape: [2, 4], values: [1, 2, 3, 4, 1, 0, 0, 0]}
