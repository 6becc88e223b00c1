format: 1
like: elementary
op: Tan
summary: The tangent of each element, in radians.
types: {T: [float, complex]}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
landmarks: quarter_turns() + exp_limits(T)[:3]
examples:
  - inputs:
      x: {dtype: float32, shape: [8], values: [-inf, -9, -0.5, 1, 1.2, 200, 10000, inf]}
    outputs:
      - {dtype: float32, shape: [8], values: [nan, 0.45231566, -0.5463025, 1.5574077, 2.572152, -1.7925274, 0.32097113, nan]}
