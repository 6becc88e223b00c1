like: diagonal-band
inputs:
  input: T
  k: {type: int32, role: static}
  padding_value: {type: T, form: scalar, basis: ruling}
constraints:
  input-has-matrices: {says: input has two dimensions or more., rule: input.ndim >= 2, basis: documented}
  diagonals-exist:
    says: Each end of the band is the main diagonal, or lies strictly between -rows and columns.
    rule: has_diagonal(input.shape, low) and has_diagonal(input.shape, high)
    basis: ruling
outputs:
  diagonal: {type: T, shape: "packed_diagonals(input.shape, low, high)"}
allocates: max(input.size, 1) * (k[k.size - 1] - k[0]) if k.size else 0
draw:
  input: tensor((*batch, height, width))
  padding_value: tensor(())
workload:
  input: tensor((16, side // 4, side // 4))
  padding_value: tensor(())
  moved: 24 * side
