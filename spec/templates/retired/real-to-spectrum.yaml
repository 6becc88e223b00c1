like: real-fourier
types: {Treal: [float32, float64]}
attrs:
  Tcomplex: {type: dtype, default: complex64, values: complex}
outputs:
  output: {type: Tcomplex, shape: batch + bins}
draw:
  Tcomplex: complex64 if Treal is float32 else complex128
  fft_length: "[max(n, 1) for n in whole[-dims:]]"
  input: signals(cropped_or_padded(whole, dims), dims)
workload:
  Tcomplex: complex64
  fft_length: (side,)
  input: tensor((side, side))
