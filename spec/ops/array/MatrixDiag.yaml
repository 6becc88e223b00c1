format: 1
like: matrix-batch
op: MatrixDiag
summary: Square matrices with the given main diagonals, and zeros elsewhere.
notes:
  - The docs write it as a product with an indicator. It moves data, so off the diagonal all is +0.
types: {T: all}
inputs: {diagonal: T}
constraints:
  diagonal-not-scalar: {says: diagonal has a dimension., rule: diagonal.ndim >= 1, basis: documented}
outputs:
  output: {type: T, shape: "(*diagonal.shape, diagonal.shape[-1])"}
allocates: diagonal.size * prod(diagonal.shape[-1:])
draw:
  diagonal: tensor((*batch, ceil((height * width) ** 0.5)))
workload:
  diagonal: tensor((16, side // 4))
examples:
  - inputs:
      diagonal: {dtype: int32, shape: [2, 4], values: [1, 2, 3, 4, 5, 6, 7, 8]}
    outputs:
      - {dtype: int32, shape: [2, 4, 4], values: [1, 0, 0, 0, 0, 2, 0, 0, 0, 0, 3, 0, 0, 0, 0, 4, 5, 0, 0, 0, 0, 6, 0, 0, 0, 0, 7, 0, 0, 0, 0, 8]}
