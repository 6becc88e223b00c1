format: 1
like: unary
op: Sqrt
summary: The square root of each element.
types: {T: [float, complex]}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
accuracy: quotient
weight: 0.25
examples:
  - inputs:
      x: {dtype: float32, shape: [5], values: [0.25, 9, -0.0, -1, inf]}
    outputs:
      - {dtype: float32, shape: [5], values: [0.5, 3, -0.0, nan, inf]}
  - inputs:
      x: {dtype: complex64, shape: [1], values: ["-3+4j"]}
    outputs:
      - {dtype: complex64, shape: [1], values: ["1+2j"]}
