like: identity
op: Snapshot
summary: A copy of the input.
examples:
  - inputs:
      input: {dtype: float32, shape: [2, 2], values: [-1.5, nan, inf, -0.0]}
    outputs:
      - {dtype: float32, shape: [2, 2], values: [-1.5, nan, inf, -0.0]}
