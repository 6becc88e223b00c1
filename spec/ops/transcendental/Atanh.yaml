format: 1
like: elementary
op: Atanh
summary: The inverse hyperbolic tangent of each element.
types: {T: [float, complex]}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
landmarks: (1,)
examples:
  - inputs:
      x: {dtype: float32, shape: [8], values: [-inf, -1, -0.5, 1, 0, 0.5, 10, inf]}
    outputs:
      - {dtype: float32, shape: [8], values: [nan, -inf, -0.54930615, inf, 0, 0.54930615, nan, nan]}
