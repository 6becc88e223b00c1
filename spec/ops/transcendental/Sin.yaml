format: 1
like: elementary
op: Sin
summary: The sine of each element, in radians.
types: {T: [float, complex]}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
landmarks: quarter_turns() + exp_limits(T)[:2]
examples:
  - inputs:
      x: {dtype: float32, shape: [8], values: [-inf, -9, -0.5, 1, 1.2, 200, 10, inf]}
    outputs:
      - {dtype: float32, shape: [8], values: [nan, -0.4121185, -0.47942555, 0.84147096, 0.9320391, -0.87329733, -0.54402107, nan]}
