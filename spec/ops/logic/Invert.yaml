format: 1
like: unary
op: Invert
summary: Each element with all its bits flipped.
types: {T: integer}
inputs: {x: T}
outputs:
  y: {type: T, shape: x.shape}
accuracy: logical
weight: 0.25
examples:
  - inputs:
      x: {dtype: int8, shape: [], values: [2]}
    outputs:
      - {dtype: int8, shape: [], values: [-3]}
  - inputs:
      x: {dtype: uint8, shape: [], values: [85]}
    outputs:
      - {dtype: uint8, shape: [], values: [170]}
