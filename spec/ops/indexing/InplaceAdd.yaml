format: 1
like: inplace
op: InplaceAdd
summary: Add the rows of v to the rows of x that i names.
types: {T: numeric}
omits: {bool: Booleans have no addition.}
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
      x: {dtype: int8, shape: [3], values: [1, 2, 127]}
      i: {dtype: int32, shape: [2], values: [2, 0]}
      v: {dtype: int8, shape: [2], values: [1, 30]}
    outputs:
      - {dtype: int8, shape: [3], values: [31, 2, -128]}
