format: 1
like: inplace
op: InplaceUpdate
summary: Replace the rows of x that i names with the rows of v.
types: {T: all}
inputs:
  x: T
  i: {type: int32, role: index, form: vector}
  v: T
outputs:
  y: {type: T, shape: x.shape, aliases: x}
accuracy: moves-data
largest: 1000000  # Its preconditions are checked element by element.
examples:
  - inputs:
      x: {dtype: int32, shape: [3, 2], values: [1, 2, 3, 4, 5, 6]}
      i: {dtype: int32, shape: [1], values: [1]}
      v: {dtype: int32, shape: [1, 2], values: [8, 9]}
    outputs:
      - {dtype: int32, shape: [3, 2], values: [1, 2, 8, 9, 5, 6]}
