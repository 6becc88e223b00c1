format: 1
like: inplace
op: InplaceSub
summary: Subtract the rows of v from the rows of x that i names.
types: {T: numeric}
omits: {bool: Booleans have no subtraction.}
inputs:
  x: T
  i: {type: int32, role: index, form: vector}
  v: T
outputs:
  y: {type: T, shape: x.shape, aliases: x}
accuracy: correctly-rounded
largest: 1000000  # Its preconditions are checked element by element.
examples:
  - inputs:
      x: {dtype: float32, shape: [3, 2], values: [1, 2, 3, 4, 5, 6]}
      i: {dtype: int32, shape: [2], values: [2, 0]}
      v: {dtype: float32, shape: [2, 2], values: [10, 20, 30, 40]}
    outputs:
      - {dtype: float32, shape: [3, 2], values: [-29, -38, 3, 4, -5, -14]}
