format: 1
like: unary
op: Rsqrt
summary: The reciprocal of the square root of each element.
notes:
  - A zero gives the infinity of its sign, as 1 / sqrt(x) and the rSqrt of IEEE 754 both do.
types: {T: [float, complex]}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
accuracy: quotient
weight: 0.25
examples:
  - inputs:
      x: {dtype: float32, shape: [5], values: [0.25, 16, 0, -1, inf]}
    outputs:
      - {dtype: float32, shape: [5], values: [2, 0.25, inf, nan, 0]}
