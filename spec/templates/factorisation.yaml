# An op on each matrix of a batch, whose cost grows as the cube of their size.
format: 1
types: {T: [float16, float32, float64, complex]}
inputs: {input: T}
let:
  batch: input.shape[:-2]
  height: input.shape[-2]
  width: input.shape[-1]
constraints:
  holds-matrices: {says: input has two dimensions or more., rule: input.ndim >= 2, basis: documented}
accuracy: backward-stable
terms: 4 * max(height, width)
weight: 0.38
draw:
  members, rows, others: matrix_sizes()
