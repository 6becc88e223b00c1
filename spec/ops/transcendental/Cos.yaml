format: 1
like: elementary
op: Cos
summary: The cosine of each element, in radians.
types: {T: [float, complex]}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
landmarks: quarter_turns() + exp_limits(T)[:2]
examples:
  - inputs:
      x: {dtype: float32, shape: [8], values: [-inf, -9, -0.5, 1, 1.2, 200, 10000, inf]}
    outputs:
      - {dtype: float32, shape: [8], values: [nan, -0.91113025, 0.87758255, 0.5403023, 0.36235774, 0.48718765, -0.95215535, nan]}
