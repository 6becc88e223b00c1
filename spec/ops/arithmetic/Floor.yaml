format: 1
like: unary
op: Floor
summary: The largest whole number that is not above each element.
types: {T: float}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
accuracy: exact
weight: 0.25
examples:
  - inputs:
      x: {dtype: float32, shape: [4], values: [1.7, -1.2, -0.0, inf]}
    outputs:
      - {dtype: float32, shape: [4], values: [1, -2, -0.0, inf]}
