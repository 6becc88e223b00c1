like: diagonal-band
inputs:
  input: T
  diagonal: T
  k: {type: int32, role: static}
let:
  wanted: packed_diagonals(input.shape, low, high)
constraints:
  input-has-matrices: {says: input has two dimensions or more., rule: input.ndim >= 2, basis: documented}
  diagonals-exist:
    says: Each end of the band is the main diagonal, or lies strictly between -rows and columns.
    rule: has_diagonal(input.shape, low) and has_diagonal(input.shape, high)
    basis: ruling
  ranks-match:
    says: diagonal has the rank of input for a band, and one less for a single diagonal.
    rule: diagonal.ndim == len(wanted)
    basis: documented
  batches-equal:
    says: Both have the same batch dimensions.
    rule: diagonal.shape[:input.ndim - 2] == input.shape[:-2]
    basis: documented
  row-per-diagonal:
    says: For a band, diagonal has a row for each of its diagonals.
    rule: low == high or diagonal.shape[-2] == wanted[-2]
    basis: documented
  length-matches:
    says: The rows of diagonal are as long as the longest diagonal of the band.
    rule: diagonal.shape[-1] == wanted[-1]
    basis: documented
outputs:
  output: {type: T, shape: input.shape}
draw:
  input: tensor((*batch, height, width))
  diagonal: tensor(packed)
workload:
  input: tensor((16, side // 4, side // 4))
  diagonal: tensor((16, 3, side // 4))
