format: 1
like: matrix-diag-part
op: MatrixDiagPartV3
summary: MatrixDiagPartV2, where align says at which end of its row a short diagonal lies, above and below the main one.
types: {T: all}
inputs:
  input: T
  k: {type: int32, role: static}
  padding_value: {type: T, form: scalar, basis: ruling}
attrs:
  align: {type: string, default: RIGHT_LEFT, values: [LEFT_RIGHT, RIGHT_LEFT, LEFT_LEFT, RIGHT_RIGHT]}
outputs:
  diagonal: {type: T, shape: "packed_diagonals(input.shape, low, high)"}
examples:
  - inputs:
      input: &matrices {dtype: int32, shape: [2, 3, 4], values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 8, 7, 6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6, 7, 8]}
      k: {dtype: int32, shape: [2], values: [-1, 2]}
      padding_value: {dtype: int32, shape: [], values: [0]}
    outputs:
      - {dtype: int32, shape: [2, 4, 3], values: [0, 3, 8, 2, 7, 6, 1, 6, 7, 5, 8, 0, 0, 3, 4, 4, 3, 8, 5, 2, 7, 1, 6, 0]}
  - attrs: {align: LEFT_RIGHT}
    inputs:
      input: *matrices
      k: {dtype: int32, shape: [2], values: [-1, 2]}
      padding_value: {dtype: int32, shape: [], values: [0]}
    outputs:
      - {dtype: int32, shape: [2, 4, 3], values: [3, 8, 0, 2, 7, 6, 1, 6, 7, 0, 5, 8, 3, 4, 0, 4, 3, 8, 5, 2, 7, 0, 1, 6]}
  - inputs:
      input: *matrices
      k: {dtype: int32, shape: [2], values: [-2, -1]}
      padding_value: {dtype: int32, shape: [], values: [0]}
    outputs:
      - {dtype: int32, shape: [2, 2, 2], values: [5, 8, 9, 0, 1, 6, 5, 0]}
  - inputs:
      input: *matrices
      k: {dtype: int32, shape: [2], values: [1, 3]}
      padding_value: {dtype: int32, shape: [], values: [9]}
    outputs:
      - {dtype: int32, shape: [2, 3, 3], values: [9, 9, 4, 9, 3, 8, 2, 7, 6, 9, 9, 2, 9, 3, 4, 4, 3, 8]}
