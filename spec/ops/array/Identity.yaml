format: 1
like: identity
op: Identity
summary: The input, unchanged.
types: {T: all}
inputs: {input: T}
outputs:
  output: {type: T, shape: input.shape}
examples:
  - inputs:
      input: {dtype: float32, shape: [2, 2], values: [-1.5, nan, inf, -0.0]}
    outputs:
      - {dtype: float32, shape: [2, 2], values: [-1.5, nan, inf, -0.0]}
