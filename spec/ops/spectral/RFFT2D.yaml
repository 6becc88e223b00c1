format: 1
op: RFFT2D
summary: FFT2D of real input that is cropped or padded with zeros to fft_length, with only the first n / 2 + 1 of its n columns.
types: {Treal: [float32, float64]}
inputs:
  input: Treal
  fft_length: {type: int32, role: static, form: scalar-or-vector, ceiling: 4096}
attrs:
  Tcomplex: {type: dtype, default: complex64, values: complex}
let:
  dims: 2
  batch: input.shape[:-dims]
  lengths: fft_length
  bins: (*fft_length[:-1], fft_length[-1] // 2 + 1)
constraints:
  has-signal: {says: input has the dimensions that are transformed., rule: input.ndim >= dims, basis: documented}
  one-length-a-dimension: {says: fft_length has one entry for each transformed dimension., rule: len(fft_length) == dims, basis: documented}
  lengths-not-negative: {says: No length is negative., rule: min(fft_length) >= 0, basis: ruling}
  lengths-not-zero:
    says: No length is 0, for which the docs' formula gives one frequency and the op's shape function none.
    rule: min(fft_length) >= 1
    else: undefined
    basis: ruling
  precisions-match: {says: Treal is the type of the parts of Tcomplex., rule: Tcomplex.component is Treal, else: undefined, basis: ruling}
outputs:
  output: {type: Tcomplex, shape: batch + bins}
accuracy: composite
terms: dear_terms(prod(lengths), input.size)
allocates: prod(max(n, 1) for n in (*batch, *fft_length))
weight: 0.5
draw:
  dims: 2
  whole: signal_shape(dims)
  Tcomplex: complex64 if Treal is float32 else complex128
  fft_length: "[max(n, 1) for n in whole[-dims:]]"
  input: signals(cropped_or_padded(whole, dims), dims)
largest: 2000000  # The reference reads each signal that it judges.
workload:
  Tcomplex: complex64
  fft_length: (side, side)
  input: tensor((side, side))
examples:
  - inputs:
      input: {dtype: float32, shape: [2, 4], values: [1, 2, 3, 4, 1, 0, 0, 0]}
      fft_length: {dtype: int32, shape: [2], values: [2, 4]}
    outputs:
      - {dtype: complex64, shape: [2, 3], values: [11, -1+2j, -1, 9, -3+2j, -3]}
