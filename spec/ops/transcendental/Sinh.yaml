format: 1
like: unary
op: Sinh
summary: The hyperbolic sine of each element.
types: {T: [float, complex]}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
landmarks: exp_limits(T)
accuracy: steep-function
weight: 0.25
examples:
  - inputs:
      x: {dtype: float32, shape: [8], values: [-inf, -9, -0.5, 1, 1.2, 2, 10, inf]}
    outputs:
      - {dtype: float32, shape: [8], values: [-inf, -4051.542, -0.52109528, 1.1752012, 1.5094614, 3.6268604, 11013.232, inf]}
