format: 1
like: batch-blocks
op: SpaceToBatchND
summary: Pad the spatial dimensions with zeros, cut them into blocks, and give each place in a block its own batch entries.
types: {T: all, Tpaddings: [int32, int64], Tblock_shape: [int32, int64]}
inputs:
  input: T
  block_shape: {type: Tblock_shape, role: static, form: vector}
  paddings: {type: Tpaddings, role: static}
let:
  margins: margins_in(paddings)
  padded: with_margins(spatial, margins)
constraints:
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
allocates: prod(max(n, 1) for n in padded)
draw:
  input: tensor((grid[0], *kept, *grid[1 + len(kept):]))
  paddings: edges
workload:
  paddings: ((1, 1), (0, 2))
examples:
  - inputs:
      input: {dtype: int32, shape: [1, 2, 2, 3], values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
      block_shape: {dtype: int32, shape: [2], values: [2, 2]}
      paddings: {dtype: int32, shape: [2, 2], values: [0, 0, 0, 0]}
    outputs:
      - {dtype: int32, shape: [4, 1, 1, 3], values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
  - inputs:
      input: {dtype: int32, shape: [1, 4, 4, 1], values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]}
      block_shape: {dtype: int32, shape: [2], values: [2, 2]}
      paddings: {dtype: int32, shape: [2, 2], values: [0, 0, 0, 0]}
    outputs:
      - {dtype: int32, shape: [4, 2, 2, 1], values: [1, 3, 9, 11, 2, 4, 10, 12, 5, 7, 13, 15, 6, 8, 14, 16]}
  - inputs:
      input: {dtype: int32, shape: [2, 2, 4, 1], values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]}
      block_shape: {dtype: int32, shape: [2], values: [2, 2]}
      paddings: {dtype: int32, shape: [2, 2], values: [0, 0, 2, 0]}
    outputs:
      - {dtype: int32, shape: [8, 1, 3, 1], values: [0, 1, 3, 0, 9, 11, 0, 2, 4, 0, 10, 12, 0, 5, 7, 0, 13, 15, 0, 6, 8, 0, 14, 16]}
