format: 1
op: BatchToSpace
summary: BatchToSpaceND for square blocks of a 4-D tensor.
types: {T: all, Tidx: [int32, int64]}
inputs:
  input: T
  crops: {type: Tidx, role: static}
attrs:
  block_size: {type: int}
let:
  block: (block_size, block_size)
  spatial: input.shape[1:1 + len(block)]
  remaining: input.shape[1 + len(block):]
  margins: margins_in(crops)
  cropped: without_margins([n * b for n, b in zip(spatial, block)], margins)
constraints:
  blocks-large-enough: {says: block_size is at least 2., rule: block_size >= 2, basis: documented}
  rank-fits-blocks: {says: input has four dimensions., rule: input.ndim == 4, basis: documented}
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
accuracy: moves-data
weight: 0.5
draw:
  free: shape(4, scale=0.5)
  block_shape: "[choice([2, 2, 2, 3, 3, 4, 5])] * 2"
  grid: leaving_room(free, prod(block_shape))
  whole: "[n * b for n, b in zip(grid[1:], block_shape)]"
  kept: "[choice([n, n, up_to(n), max(n - integer(1, 4), min(n, 1))]) for n in whole]"
  starts: "[integer(0, n - k) for n, k in zip(whole, kept)]"
  edges: margin_matrix((start, n - k - start) for n, k, start in zip(whole, kept, starts))
  input: tensor((grid[0] * prod(block_shape), *grid[1:]))
  crops: edges
  block_size: block_shape[0]
workload:
  input: tensor((4, side // 4, side // 4, 4))
  block_shape: (2, 2)
  block_size: 2
  crops: ((1, 1), (0, 2))
examples:
  - attrs: {block_size: 2}
    inputs:
      input: {dtype: int32, shape: [4, 2, 2, 1], values: [1, 3, 9, 11, 2, 4, 10, 12, 5, 7, 13, 15, 6, 8, 14, 16]}
      crops: {dtype: int32, shape: [2, 2], values: [1, 0, 0, 2]}
    outputs:
      - {dtype: int32, shape: [1, 3, 2, 1], values: [5, 6, 9, 10, 13, 14]}
