format: 1
like: binary
op: FloorMod
summary: x - floor(x / y) * y, element by element, which has the sign of y as in Python.
types: {T: real}
inputs: {x: T, y: T}
preconditions:
  divisor-not-zero: {says: An integer divisor is not 0., rule: y != 0, each: true, when: T.is_integer, basis: ruling}
outputs:
  z: {type: T, shape: "broadcast(x.shape, y.shape)"}
accuracy: correctly-rounded
examples:
  - inputs:
      x: {dtype: int32, shape: [4], values: [7, -7, 7, -7]}
      y: {dtype: int32, shape: [4], values: [5, 5, -5, -5]}
    outputs:
      - {dtype: int32, shape: [4], values: [2, 3, -3, -2]}
