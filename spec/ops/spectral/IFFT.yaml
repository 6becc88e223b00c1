format: 1
like: complex-fourier
op: IFFT
summary: Along the last dimension, output[k] is the mean of input[j] * exp(2 pi i j k / n).
types: {Tcomplex: complex}
inputs: {input: Tcomplex}
outputs:
  output: {type: Tcomplex, shape: input.shape}
largest: 2000000  # The reference reads each signal that it judges.
examples:
  - inputs:
      input: {dtype: complex64, shape: [4], values: [10, -2+2j, -2, -2-2j]}
    outputs:
      - {dtype: complex64, shape: [4], values: [1, 2, 3, 4]}
