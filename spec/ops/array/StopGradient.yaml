format: 1
like: identity
op: StopGradient
summary: The input, unchanged. What the op does to gradients lies outside one call, and is not judged.
types: {T: all}
inputs: {input: T}
outputs:
  output: {type: T, shape: input.shape}
examples:
  - inputs:
      input: {dtype: float32, shape: [2, 2], values: [-1.5, nan, inf, -0.0]}
    outputs:
      - {dtype: float32, shape: [2, 2], values: [-1.5, nan, inf, -0.0]}
