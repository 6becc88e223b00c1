format: 1
like: matrix-diag
op: MatrixDiagV2
summary: Matrices with the given band of diagonals, and padding_value elsewhere. A short diagonal starts its row.
types: {T: all}
inputs:
  diagonal: T
  k: {type: int32, role: static}
  num_rows: {type: int32, role: static, form: scalar, basis: ruling}
  num_cols: {type: int32, role: static, form: scalar, basis: ruling}
  padding_value: {type: T, form: scalar, basis: ruling}
outputs:
  output: {type: T, shape: "(*diagonal.shape[:-1 if low == high else -2], *matrix)"}
ruled: (num_rows == -1) != (num_cols == -1)
examples:
  - inputs:
      diagonal: {dtype: int32, shape: [2, 3], values: [1, 2, 3, 4, 5, 6]}
      k: {dtype: int32, shape: [], values: [1]}
      num_rows: &inferred {dtype: int32, shape: [], values: [-1]}
      num_cols: *inferred
      padding_value: &zero {dtype: int32, shape: [], values: [0]}
    outputs:
      - {dtype: int32, shape: [2, 4, 4], values: [0, 1, 0, 0, 0, 0, 2, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 5, 0, 0, 0, 0, 6, 0, 0, 0, 0]}
  - inputs:
      diagonal: {dtype: int32, shape: [2, 2, 3], values: [1, 2, 3, 4, 5, 0, 6, 7, 9, 9, 1, 0]}
      k: {dtype: int32, shape: [2], values: [-1, 0]}
      num_rows: *inferred
      num_cols: *inferred
      padding_value: *zero
    outputs:
      - {dtype: int32, shape: [2, 3, 3], values: [1, 0, 0, 4, 2, 0, 0, 5, 3, 6, 0, 0, 9, 7, 0, 0, 1, 9]}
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
