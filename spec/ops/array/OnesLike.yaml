format: 1
like: unary
op: OnesLike
summary: A tensor with the shape and dtype of x, and 1 in every cell, whatever x holds.
types: {T: all}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
accuracy: exact
weight: 0.25
workload:
  moved: n
examples:
  - inputs:
      x: {dtype: float32, shape: [2, 2], values: [-1.5, nan, inf, -0.0]}
    outputs:
      - {dtype: float32, shape: [2, 2], values: [1, 1, 1, 1]}
