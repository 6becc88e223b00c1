like: zero-guarded
op: Xdivy
summary: x / y, or 0 where x is 0, element by element.
accuracy: quotient
examples:
  - inputs:
      x: {dtype: float32, shape: [4], values: [3, 0, 0, 1]}
      y: {dtype: float32, shape: [4], values: [2, 0, nan, 0]}
    outputs:
      - {dtype: float32, shape: [4], values: [1.5, 0, 0, inf]}
