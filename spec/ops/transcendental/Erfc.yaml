format: 1
like: unary
op: Erfc
summary: 1 - erf(x), element by element, without the cancellation for large x.
types: {T: float}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
landmarks: gaussian_limits(T)
accuracy: steep-hard-function
weight: 0.25
examples:
  - inputs:
      x: {dtype: float32, shape: [5], values: [-inf, 0, 1, 5, inf]}
    outputs:
      - {dtype: float32, shape: [5], values: [2, 1, 0.15729921, 1.5374598e-12, 0]}
