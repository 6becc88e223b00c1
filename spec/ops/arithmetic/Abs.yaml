format: 1
like: unary
op: Abs
summary: The absolute value of each element. The lowest integer wraps to itself.
types: {T: [signed, float]}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
accuracy: exact
weight: 0.25
examples:
  - inputs:
      x: {dtype: float32, shape: [3], values: [-2.25, -0.0, -inf]}
    outputs:
      - {dtype: float32, shape: [3], values: [2.25, 0, inf]}
