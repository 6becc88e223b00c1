format: 1
op: IRFFT2D
summary: The real signal of the sizes fft_length whose RFFT2D is input, which is cropped or padded with zeros to fit.
notes:
  - The docs assume the spectrum of a real signal. Libraries differ on any other, so it is undefined, also where cropping or padding breaks the symmetry.
types: {Tcomplex: complex}
inputs:
  input: Tcomplex
  fft_length: {type: int32, role: static, form: scalar-or-vector, ceiling: 4096}
attrs:
  Treal: {type: dtype, default: float32, values: [float32, float64]}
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
preconditions:
  spectrum-is-hermitian:
    says: Once cropped or padded, each frequency that is stored together with its negative is the conjugate of that one.
    rule: is_hermitian(input, fft_length)
    basis: ruling
outputs:
  output: {type: Treal, shape: batch + fft_length}
accuracy: composite
terms: dear_terms(prod(lengths), input.size)
allocates: prod(max(n, 1) for n in (*batch, *fft_length))
weight: 0.5
draw:
  dims: 2
  whole: signal_shape(dims)
  Treal: Tcomplex.component
  fft_length: "[max(n, 1) for n in whole[-dims:]]"
  input: spectra(cropped_or_padded((*whole[:-1], whole[-1] and whole[-1] // 2 + 1), dims), fft_length)
largest: 2000000  # The reference reads each signal that it judges.
workload:
  Treal: float32
  fft_length: (side, side)
  input: spectra((side, side // 2 + 1), fft_length)
examples:
  - inputs:
      input: {dtype: complex64, shape: [2, 3], values: [11, -1+2j, -1, 9, -3+2j, -3]}
      fft_length: {dtype: int32, shape: [2], values: [2, 4]}
    outputs:
      - {dtype: float32, shape: [2, 4], values: [1, 2, 3, 4, 1, 0, 0, 0]}
