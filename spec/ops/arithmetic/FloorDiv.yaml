format: 1
like: whole-division
op: FloorDiv
summary: x / y rounded down, element by element, as Python's `//`.
types: {T: real}
omits:
  complex64: Complex numbers have no order to round by.
  complex128: Complex numbers have no order to round by.
inputs: {x: T, y: T}
outputs:
  z: {type: T, shape: "broadcast(x.shape, y.shape)"}
examples:
  - inputs:
      x: {dtype: int32, shape: [4], values: [7, -7, 7, -7]}
      y: {dtype: int32, shape: [4], values: [5, 5, -5, -5]}
    outputs:
      - {dtype: int32, shape: [4], values: [1, -2, -2, 1]}
  - inputs:
      x: {dtype: float32, shape: [2], values: [7.5, -7.5]}
      y: {dtype: float32, shape: [], values: [2]}
    outputs:
      - {dtype: float32, shape: [2], values: [3, -4]}
