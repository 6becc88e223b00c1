format: 1
op: FFT2D
summary: FFT along each of the last two dimensions.
types: {Tcomplex: complex}
inputs: {input: Tcomplex}
let:
  dims: 2
  batch: input.shape[:-dims]
  lengths: input.shape[-dims:]
constraints:
  has-signal: {says: input has the dimensions that are transformed., rule: input.ndim >= dims, basis: documented}
outputs:
  output: {type: Tcomplex, shape: input.shape}
accuracy: composite
terms: dear_terms(prod(lengths), input.size)
weight: 0.5
draw:
  dims: 2
  whole: signal_shape(dims)
  input: signals(whole, dims)
largest: 2000000  # The reference reads each signal that it judges.
workload:
  input: tensor((side, side))
examples:
  - inputs:
      input: {dtype: complex64, shape: [2, 4], values: [1, 2, 3, 4, 1, 0, 0, 0]}
    outputs:
      - {dtype: complex64, shape: [2, 4], values: [11, -1+2j, -1, -1-2j, 9, -3+2j, -3, -3-2j]}
