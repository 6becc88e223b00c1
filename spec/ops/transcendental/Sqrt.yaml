like: elementary
op: Sqrt
summary: The square root of each element.
accuracy: quotient
examples:
  - inputs:
      x: {dtype: float32, shape: [5], values: [0.25, 9, -0.0, -1, inf]}
    outputs:
      - {dtype: float32, shape: [5], values: [0.5, 3, -0.0, nan, inf]}
  - inputs:
      x: {dtype: complex64, shape: [1], values: ["-3+4j"]}
    outputs:
      - {dtype: complex64, shape: [1], values: ["1+2j"]}
