format: 1
like: matrix-batch
op: MatrixSetDiag
summary: Each matrix, with its main diagonal replaced.
types: {T: all}
inputs: {input: T, diagonal: T}
constraints:
  input-has-matrices: {says: input has two dimensions or more., rule: input.ndim >= 2, basis: documented}
  ranks-match: {says: diagonal has one dimension fewer than input., rule: diagonal.ndim == input.ndim - 1, basis: documented}
  batches-equal: {says: Both have the same batch dimensions., rule: "diagonal.shape[:-1] == input.shape[:-2]", basis: documented}
  length-matches:
    says: Each diagonal is as long as the shorter side of a matrix.
    rule: diagonal.shape[-1] == min(input.shape[-2:])
    basis: documented
outputs:
  output: {type: T, shape: input.shape}
draw:
  input: tensor((*batch, height, width))
  diagonal: tensor((*batch, min(height, width)))
workload:
  input: tensor((16, side // 4, side // 4))
  diagonal: tensor((16, side // 4))
examples:
  - inputs:
      input: {dtype: int32, shape: [2, 3], values: [1, 2, 3, 4, 5, 6]}
      diagonal: {dtype: int32, shape: [2], values: [8, 9]}
    outputs:
      - {dtype: int32, shape: [2, 3], values: [8, 2, 3, 4, 9, 6]}
