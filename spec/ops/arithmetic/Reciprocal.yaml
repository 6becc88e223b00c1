format: 1
like: reciprocal
op: Reciprocal
summary: 1 / x, element by element.
types: {T: [signed, float, complex]}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
ruled: T.is_integer
examples:
  - inputs:
      x: {dtype: float32, shape: [3], values: [4, -0.0, inf]}
    outputs:
      - {dtype: float32, shape: [3], values: [0.25, -inf, 0]}
