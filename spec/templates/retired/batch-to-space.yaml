like: batch-blocks
let:
  margins: margins_in(crops)
  cropped: without_margins([n * b for n, b in zip(spatial, block)], margins)
constraints:
  pair-per-block:
    says: crops has two columns, and a row for each spatial dimension.
    rule: crops.shape == (len(block), 2)
    basis: documented
  crops-not-negative: {says: No crop is negative., rule: all(c >= 0 for c in crops), basis: documented}
  batch-divides:
    says: The batch size is a multiple of the number of cells in a block.
    rule: input.shape[0] % prod(block) == 0
    basis: documented
  crops-fit: {says: No dimension is cropped by more than its size., rule: all(n >= 0 for n in cropped), basis: documented}
outputs:
  output: {type: T, shape: "(input.shape[0] // prod(block), *cropped, *remaining)"}
draw:
  input: tensor((grid[0] * prod(block_shape), *grid[1:]))
  crops: edges
workload:
  crops: ((1, 1), (0, 2))
