format: 1
like: unary
op: Cosh
summary: The hyperbolic cosine of each element.
types: {T: [float, complex]}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
landmarks: exp_limits(T)
accuracy: steep-function
weight: 0.25
examples:
  - inputs:
      x: {dtype: float32, shape: [8], values: [-inf, -9, -0.5, 1, 1.2, 2, 10, inf]}
    outputs:
      - {dtype: float32, shape: [8], values: [inf, 4051.542, 1.1276259, 1.5430807, 1.8106556, 3.7621956, 11013.233, inf]}
