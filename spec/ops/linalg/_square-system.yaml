# Solves a batch of square systems, each for several right-hand sides.
let:
  batch: broadcast(matrix.shape[:-2], rhs.shape[:-2])
constraints:
  both-hold-matrices: {says: matrix and rhs have two dimensions or more., rule: matrix.ndim >= 2 and rhs.ndim >= 2, basis: documented}
  matrices-are-square: {says: The last two dimensions of matrix have one size., rule: "matrix.shape[-1] == matrix.shape[-2]", basis: documented}
  rows-match: {says: rhs has as many rows as matrix., rule: "rhs.shape[-2] == matrix.shape[-2]", basis: documented}
accuracy: backward-stable
terms: 4 * matrix.shape[-1] * max(1, matrix.shape[-1] // max(1, rhs.shape[-1]))
draw:
  members, rows, others: matrix_sizes()
