format: 1
like: unary
op: Square
summary: x * x, element by element.
types: {T: numeric}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
accuracy: correctly-rounded
weight: 0.25
examples:
  - inputs:
      x: {dtype: float32, shape: [3], values: [-2, 0, 3]}
    outputs:
      - {dtype: float32, shape: [3], values: [4, 0, 9]}
