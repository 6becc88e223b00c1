format: 1
like: unary
op: Ceil
summary: The smallest whole number that is not below each element.
types: {T: float}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
accuracy: exact
weight: 0.25
examples:
  - inputs:
      x: {dtype: float32, shape: [4], values: [1.2, -1.7, -0.5, inf]}
    outputs:
      - {dtype: float32, shape: [4], values: [2, -1, -0.0, inf]}
