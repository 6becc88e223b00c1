format: 1
like: elementary
op: Asinh
summary: The inverse hyperbolic sine of each element.
types: {T: [float, complex]}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
landmarks: (1,)
examples:
  - inputs:
      x: {dtype: float32, shape: [8], values: [-inf, -2, -0.5, 1, 1.2, 200, 10000, inf]}
    outputs:
      - {dtype: float32, shape: [8], values: [-inf, -1.4436355, -0.4812118, 0.8813736, 1.0159732, 5.991471, 9.903487, inf]}
