# An op on each matrix of a batch, whose cost grows as the cube of their size.
let:
  batch: input.shape[:-2]
  height: input.shape[-2]
  width: input.shape[-1]
constraints:
  holds-matrices: {says: input has two dimensions or more., rule: input.ndim >= 2, basis: documented}
accuracy: backward-stable
draw:
  members, rows, others: matrix_sizes()
