like: elementary
op: Rsqrt
summary: The reciprocal of the square root of each element.
notes:
  - A zero gives the infinity of its sign, as 1 / sqrt(x) and the rSqrt of IEEE 754 both do.
accuracy: quotient
examples:
  - inputs:
      x: {dtype: float32, shape: [5], values: [0.25, 16, 0, -1, inf]}
    outputs:
      - {dtype: float32, shape: [5], values: [2, 0.25, inf, nan, 0]}
