like: real-fourier
notes:
  - The docs assume the spectrum of a real signal. Libraries differ on any other, so it is undefined, also where cropping or padding breaks the symmetry.
types: {Tcomplex: complex}
inputs: {input: Tcomplex}
attrs:
  Treal: {type: dtype, default: float32, values: [float32, float64]}
preconditions:
  spectrum-is-hermitian:
    says: Once cropped or padded, each frequency that is stored together with its negative is the conjugate of that one.
    rule: is_hermitian(input, fft_length)
    basis: ruling
outputs:
  output: {type: Treal, shape: batch + fft_length}
draw:
  Treal: Tcomplex.component
  fft_length: "[max(n, 1) for n in whole[-dims:]]"
  input: spectra(cropped_or_padded((*whole[:-1], whole[-1] and whole[-1] // 2 + 1), dims), fft_length)
workload:
  Treal: float32
  fft_length: (side,)
  input: spectra((side, side // 2 + 1), fft_length)
