format: 1
like: [transpose, transpose-layers]
op: Transpose
summary: Reorder the dimensions of a tensor. Dimension i of the output is dimension perm[i] of x.
types: {T: all, Tperm: [int32, int64]}
inputs:
  x: T
  perm: {type: Tperm, role: static, form: vector}
outputs:
  y: {type: T, shape: "[x.shape[d] for d in perm]"}
examples:
  - inputs:
      x: {dtype: int32, shape: [2, 3], values: [1, 2, 3, 4, 5, 6]}
      perm: {dtype: int32, shape: [2], values: [1, 0]}
    outputs:
      - {dtype: int32, shape: [3, 2], values: [1, 4, 2, 5, 3, 6]}
  - inputs:
      x: {dtype: int32, shape: [2, 2, 3], values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]}
      perm: {dtype: int32, shape: [3], values: [1, 2, 0]}
    outputs:
      - {dtype: int32, shape: [2, 3, 2], values: [0, 6, 1, 7, 2, 8, 3, 9, 4, 10, 5, 11]}
