format: 1
like: special
op: BesselI1e
summary: The modified Bessel function of the first kind and order 1, times exp(-|x|), element by element.
types: {T: float}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
# Where approximations commonly change over, and where the unscaled function overflows.
landmarks: (8, exp_limits(T)[0])
largest: 1000000  # Kernels take many steps for each element.
examples:
  - inputs:
      x: {dtype: float32, shape: [4], values: [-1, -0.5, 0.5, 1]}
    outputs:
      - {dtype: float32, shape: [4], values: [-0.20791042, -0.15642083, 0.15642083, 0.20791042]}
