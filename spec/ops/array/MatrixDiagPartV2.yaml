format: 1
like: matrix-diag-part
op: MatrixDiagPartV2
summary: A band of diagonals of each matrix. A short diagonal starts its row, and padding_value fills the rest.
types: {T: all}
inputs:
  input: T
  k: {type: int32, role: static}
  padding_value: {type: T, form: scalar, basis: ruling}
outputs:
  diagonal: {type: T, shape: "packed_diagonals(input.shape, low, high)"}
examples:
  - inputs:
      input: &matrices {dtype: int32, shape: [2, 3, 4], values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 8, 7, 6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6, 7, 8]}
      k: {dtype: int32, shape: [], values: [1]}
      padding_value: {dtype: int32, shape: [], values: [0]}
    outputs:
      - {dtype: int32, shape: [2, 3], values: [2, 7, 6, 4, 3, 8]}
  - inputs:
      input: *matrices
      k: {dtype: int32, shape: [2], values: [-1, 1]}
      padding_value: {dtype: int32, shape: [], values: [0]}
    outputs:
      - {dtype: int32, shape: [2, 3, 3], values: [2, 7, 6, 1, 6, 7, 5, 8, 0, 4, 3, 8, 5, 2, 7, 1, 6, 0]}
  - inputs:
      input: *matrices
      k: {dtype: int32, shape: [2], values: [1, 3]}
      padding_value: {dtype: int32, shape: [], values: [9]}
    outputs:
      - {dtype: int32, shape: [2, 3, 3], values: [4, 9, 9, 3, 8, 9, 2, 7, 6, 2, 9, 9, 3, 4, 9, 4, 3, 8]}
