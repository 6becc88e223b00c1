format: 1
like: unary
op: Neg
summary: -x, element by element.
types: {T: [signed, float, complex]}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
accuracy: exact
examples:
  - inputs:
      x: {dtype: float32, shape: [3], values: [1.5, 0, -inf]}
    outputs:
      - {dtype: float32, shape: [3], values: [-1.5, -0.0, inf]}
