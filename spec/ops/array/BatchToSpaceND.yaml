format: 1
like: batch-blocks
op: BatchToSpaceND
summary: Interleave batch entries into blocks of the spatial dimensions, and crop those. It undoes SpaceToBatchND.
types: {T: all, Tblock_shape: [int32, int64], Tcrops: [int32, int64]}
inputs:
  input: T
  block_shape: {type: Tblock_shape, role: static, form: vector}
  crops: {type: Tcrops, role: static}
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
examples:
  - inputs:
      input: {dtype: int32, shape: [4, 1, 1, 3], values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
      block_shape: {dtype: int32, shape: [2], values: [2, 2]}
      crops: {dtype: int32, shape: [2, 2], values: [0, 0, 0, 0]}
    outputs:
      - {dtype: int32, shape: [1, 2, 2, 3], values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
  - inputs:
      input: {dtype: int32, shape: [4, 2, 2, 1], values: [1, 3, 9, 11, 2, 4, 10, 12, 5, 7, 13, 15, 6, 8, 14, 16]}
      block_shape: {dtype: int32, shape: [2], values: [2, 2]}
      crops: {dtype: int32, shape: [2, 2], values: [0, 0, 0, 0]}
    outputs:
      - {dtype: int32, shape: [1, 4, 4, 1], values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]}
  - inputs:
      input: {dtype: int32, shape: [8, 1, 3, 1], values: [0, 1, 3, 0, 9, 11, 0, 2, 4, 0, 10, 12, 0, 5, 7, 0, 13, 15, 0, 6, 8, 0, 14, 16]}
      block_shape: {dtype: int32, shape: [2], values: [2, 2]}
      crops: {dtype: int32, shape: [2, 2], values: [0, 0, 2, 0]}
    outputs:
      - {dtype: int32, shape: [2, 2, 4, 1], values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]}
