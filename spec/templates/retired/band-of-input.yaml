like: diagonal-band
constraints:
  input-has-matrices: {says: input has two dimensions or more., rule: input.ndim >= 2, basis: documented}
  diagonals-exist:
    says: Each end of the band is the main diagonal, or lies strictly between -rows and columns.
    rule: has_diagonal(input.shape, low) and has_diagonal(input.shape, high)
    basis: ruling
draw:
  input: tensor((*batch, height, width))
workload:
  input: tensor((16, side // 4, side // 4))
