like: fourier
types: {Tcomplex: complex}
inputs: {input: Tcomplex}
outputs:
  output: {type: Tcomplex, shape: input.shape}
draw:
  input: signals(whole, dims)
workload:
  input: tensor((side, side))
