format: 1
like: matrix-set-diag
op: MatrixSetDiagV3
summary: MatrixSetDiagV2, where align says at which end of its row a short diagonal lies, above and below the main one.
types: {T: all}
inputs:
  input: T
  diagonal: T
  k: {type: int32, role: static}
attrs:
  align: {type: string, default: RIGHT_LEFT, values: [LEFT_RIGHT, RIGHT_LEFT, LEFT_LEFT, RIGHT_RIGHT]}
outputs:
  output: {type: T, shape: input.shape}
examples:
  - inputs:
      input: &sevens {dtype: int32, shape: [2, 3, 4], values: [7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7]}
      diagonal: {dtype: int32, shape: [2, 4, 3], values: [0, 9, 1, 6, 5, 8, 1, 2, 3, 4, 5, 0, 0, 1, 2, 5, 6, 4, 6, 1, 2, 3, 4, 0]}
      k: {dtype: int32, shape: [2], values: [-1, 2]}
    outputs:
      - &banded {dtype: int32, shape: [2, 3, 4], values: [1, 6, 9, 7, 4, 2, 5, 1, 7, 5, 3, 8, 6, 5, 1, 7, 3, 1, 6, 2, 7, 4, 2, 4]}
  - attrs: {align: LEFT_RIGHT}
    inputs:
      input: *sevens
      diagonal: {dtype: int32, shape: [2, 4, 3], values: [9, 1, 0, 6, 5, 8, 1, 2, 3, 0, 4, 5, 1, 2, 0, 5, 6, 4, 6, 1, 2, 0, 3, 4]}
      k: {dtype: int32, shape: [2], values: [-1, 2]}
    outputs:
      - *banded
