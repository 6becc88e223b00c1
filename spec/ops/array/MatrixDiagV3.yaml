format: 1
like: matrix-diag
op: MatrixDiagV3
summary: MatrixDiagV2, where align says at which end of its row a short diagonal lies, above and below the main one.
types: {T: all}
inputs:
  diagonal: T
  k: {type: int32, role: static}
  num_rows: {type: int32, role: static, form: scalar, basis: ruling}
  num_cols: {type: int32, role: static, form: scalar, basis: ruling}
  padding_value: {type: T, form: scalar, basis: ruling}
attrs:
  align: {type: string, default: RIGHT_LEFT, values: [LEFT_RIGHT, RIGHT_LEFT, LEFT_LEFT, RIGHT_RIGHT]}
outputs:
  output: {type: T, shape: "(*diagonal.shape[:-1 if low == high else -2], *matrix)"}
ruled: (num_rows == -1) != (num_cols == -1)
examples:
  - inputs:
      diagonal: {dtype: int32, shape: [2, 3, 3], values: [0, 8, 9, 1, 2, 3, 4, 5, 0, 0, 2, 3, 6, 7, 9, 9, 1, 0]}
      k: {dtype: int32, shape: [2], values: [-1, 1]}
      num_rows: &inferred {dtype: int32, shape: [], values: [-1]}
      num_cols: *inferred
      padding_value: &zero {dtype: int32, shape: [], values: [0]}
    outputs:
      - &tridiagonal {dtype: int32, shape: [2, 3, 3], values: [1, 8, 0, 4, 2, 9, 0, 5, 3, 6, 2, 0, 9, 7, 3, 0, 1, 9]}
  - attrs: {align: LEFT_RIGHT}
    inputs:
      diagonal: {dtype: int32, shape: [2, 3, 3], values: [8, 9, 0, 1, 2, 3, 0, 4, 5, 2, 3, 0, 6, 7, 9, 0, 9, 1]}
      k: {dtype: int32, shape: [2], values: [-1, 1]}
      num_rows: *inferred
      num_cols: *inferred
      padding_value: *zero
    outputs:
      - *tridiagonal
  - inputs:
      diagonal: {dtype: int32, shape: [2], values: [1, 2]}
      k: {dtype: int32, shape: [], values: [-1]}
      num_rows: {dtype: int32, shape: [], values: [3]}
      num_cols: {dtype: int32, shape: [], values: [4]}
      padding_value: *zero
    outputs:
      - {dtype: int32, shape: [3, 4], values: [0, 0, 0, 0, 1, 0, 0, 0, 0, 2, 0, 0]}
  - inputs:
      diagonal: {dtype: int32, shape: [2], values: [1, 2]}
      k: {dtype: int32, shape: [], values: [-1]}
      num_rows: {dtype: int32, shape: [], values: [3]}
      num_cols: *inferred
      padding_value: {dtype: int32, shape: [], values: [9]}
    outputs:
      - {dtype: int32, shape: [3, 2], values: [9, 9, 1, 9, 9, 2]}
