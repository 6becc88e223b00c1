like: float-test
op: IsNan
summary: Whether each element is NaN.
examples:
  - inputs:
      x: {dtype: float32, shape: [5], values: [5, nan, 6.8, nan, inf]}
    outputs:
      - {dtype: bool, shape: [5], values: [false, true, false, true, false]}
