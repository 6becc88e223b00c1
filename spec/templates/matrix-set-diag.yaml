like: band-of-input
inputs:
  input: T
  diagonal: T
  k: {type: int32, role: static}
let:
  wanted: packed_diagonals(input.shape, low, high)
constraints:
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
  diagonal: tensor(packed)
workload:
  diagonal: tensor((16, 3, side // 4))
