format: 1
like: matrix-set-diag
op: MatrixSetDiagV2
summary: Each matrix, with a band of diagonals replaced. A short diagonal starts its row.
types: {T: all}
inputs:
  input: T
  diagonal: T
  k: {type: int32, role: static}
outputs:
  output: {type: T, shape: input.shape}
examples:
  - inputs:
      input: &sevens {dtype: int32, shape: [2, 3, 4], values: [7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7]}
      diagonal: {dtype: int32, shape: [2, 3], values: [1, 2, 3, 4, 5, 6]}
      k: {dtype: int32, shape: [], values: [1]}
    outputs:
      - {dtype: int32, shape: [2, 3, 4], values: [7, 1, 7, 7, 7, 7, 2, 7, 7, 7, 7, 3, 7, 4, 7, 7, 7, 7, 5, 7, 7, 7, 7, 6]}
  # The API page has 0 in row 2, column 0 of the first matrix. That cell is outside the band, and so keeps its 7.
  - inputs:
      input: *sevens
      diagonal: {dtype: int32, shape: [2, 2, 3], values: [1, 2, 3, 4, 5, 0, 6, 1, 2, 3, 4, 0]}
      k: {dtype: int32, shape: [2], values: [-1, 0]}
    outputs:
      - {dtype: int32, shape: [2, 3, 4], values: [1, 7, 7, 7, 4, 2, 7, 7, 7, 5, 3, 7, 6, 7, 7, 7, 3, 1, 7, 7, 7, 4, 2, 7]}
