format: 1
like: truncated-remainder
op: Mod
summary: x - trunc(x / y) * y, element by element, which has the sign of x as in C.
types: {T: [int32, int64, float]}
inputs: {x: T, y: T}
outputs:
  z: {type: T, shape: "broadcast(x.shape, y.shape)"}
examples:
  - inputs:
      x: {dtype: int32, shape: [4], values: [7, -7, 7, -7]}
      y: {dtype: int32, shape: [4], values: [5, 5, -5, -5]}
    outputs:
      - {dtype: int32, shape: [4], values: [2, -2, 2, -2]}
