format: 1
like: bitwise
op: BitwiseAnd
summary: The bits that are set in both x and y, element by element.
types: {T: integer}
inputs: {x: T, y: T}
outputs:
  z: {type: T, shape: "broadcast(x.shape, y.shape)"}
examples:
  - inputs:
      x: {dtype: int32, shape: [4], values: [0, 5, 3, 14]}
      y: {dtype: int32, shape: [4], values: [5, 0, 7, 11]}
    outputs:
      - {dtype: int32, shape: [4], values: [0, 0, 3, 10]}
