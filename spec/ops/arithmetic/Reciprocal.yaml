like: reciprocal
op: Reciprocal
summary: 1 / x, element by element.
examples:
  - inputs:
      x: {dtype: float32, shape: [3], values: [4, -0.0, inf]}
    outputs:
      - {dtype: float32, shape: [3], values: [0.25, -inf, 0]}
