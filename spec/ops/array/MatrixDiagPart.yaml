format: 1
like: matrix-batch
op: MatrixDiagPart
summary: The main diagonal of each matrix.
types: {T: all}
inputs: {input: T}
constraints:
  input-has-matrices: {says: input has two dimensions or more., rule: input.ndim >= 2, basis: documented}
outputs:
  diagonal: {type: T, shape: "packed_diagonals(input.shape, 0, 0)"}
draw:
  input: tensor((*batch, height, width))
workload:
  input: tensor((16, side // 4, side // 4))
  moved: 8 * side
examples:
  - inputs:
      input: {dtype: int32, shape: [2, 4, 4], values: [1, 0, 0, 0, 0, 2, 0, 0, 0, 0, 3, 0, 0, 0, 0, 4, 5, 0, 0, 0, 0, 6, 0, 0, 0, 0, 7, 0, 0, 0, 0, 8]}
    outputs:
      - {dtype: int32, shape: [2, 4], values: [1, 2, 3, 4, 5, 6, 7, 8]}
