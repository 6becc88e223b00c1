format: 1
op: SpaceToBatch
summary: SpaceToBatchND for square blocks of a 4-D tensor.
types: {T: all, Tpaddings: [int32, int64]}
inputs:
  input: T
  paddings: {type: Tpaddings, role: static}
attrs:
  block_size: {type: int}
let:
  block: (block_size, block_size)
  spatial: input.shape[1:1 + len(block)]
  remaining: input.shape[1 + len(block):]
  margins: margins_in(paddings)
  padded: with_margins(spatial, margins)
constraints:
  blocks-large-enough: {says: block_size is at least 2., rule: block_size >= 2, basis: documented}
  rank-fits-blocks: {says: input has four dimensions., rule: input.ndim == 4, basis: documented}
  pair-per-block:
    says: paddings has two columns, and a row for each spatial dimension.
    rule: paddings.shape == (len(block), 2)
    basis: documented
  paddings-not-negative: {says: No padding is negative., rule: all(p >= 0 for p in paddings), basis: documented}
  blocks-divide:
    says: Each padded size is a multiple of its block size.
    rule: all(n % b == 0 for n, b in zip(padded, block))
    basis: documented
outputs:
  output: {type: T, shape: "(input.shape[0] * prod(block), *(n // b for n, b in zip(padded, block)), *remaining)"}
accuracy: moves-data
allocates: prod(max(n, 1) for n in padded)
weight: 0.5
draw:
  free: shape(4, scale=0.5)
  block_shape: "[choice([2, 2, 2, 3, 3, 4, 5])] * 2"
  grid: leaving_room(free, prod(block_shape))
  whole: "[n * b for n, b in zip(grid[1:], block_shape)]"
  kept: "[choice([n, n, up_to(n), max(n - integer(1, 4), min(n, 1))]) for n in whole]"
  starts: "[integer(0, n - k) for n, k in zip(whole, kept)]"
  edges: margin_matrix((start, n - k - start) for n, k, start in zip(whole, kept, starts))
  input: tensor((grid[0], *kept, *grid[1 + len(kept):]))
  paddings: edges
  block_size: block_shape[0]
workload:
  input: tensor((4, side // 4, side // 4, 4))
  block_shape: (2, 2)
  block_size: 2
  paddings: ((1, 1), (0, 2))
examples:
  - attrs: {block_size: 2}
    inputs:
      input: {dtype: int32, shape: [1, 2, 2, 3], values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
      paddings: {dtype: int32, shape: [2, 2], values: [0, 0, 0, 0]}
    outputs:
      - {dtype: int32, shape: [4, 1, 1, 3], values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
  - attrs: {block_size: 2}
    inputs:
      input: {dtype: int32, shape: [1, 4, 4, 1], values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]}
      paddings: {dtype: int32, shape: [2, 2], values: [0, 0, 0, 0]}
    outputs:
      - {dtype: int32, shape: [4, 2, 2, 1], values: [1, 3, 9, 11, 2, 4, 10, 12, 5, 7, 13, 15, 6, 8, 14, 16]}
  - attrs: {block_size: 2}
    inputs:
      input: {dtype: int32, shape: [2, 2, 4, 1], values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]}
      paddings: {dtype: int32, shape: [2, 2], values: [0, 0, 0, 0]}
    outputs:
      - {dtype: int32, shape: [8, 1, 2, 1], values: [1, 3, 9, 11, 2, 4, 10, 12, 5, 7, 13, 15, 6, 8, 14, 16]}
