like: batch-to-space
op: BatchToSpace
summary: BatchToSpaceND for square blocks of a 4-D tensor.
types: {Tidx: [int32, int64]}
inputs:
  input: T
  crops: {type: Tidx, role: static}
attrs:
  block_size: {type: int}
let:
  block: (block_size, block_size)
constraints:
  blocks-large-enough: {says: block_size is at least 2., rule: block_size >= 2, basis: documented}
  rank-fits-blocks: {says: input has four dimensions., rule: input.ndim == 4, basis: documented}
draw:
  free: shape(4, scale=0.5)
  block_shape: "[choice([2, 2, 2, 3, 3, 4, 5])] * 2"
  block_size: block_shape[0]
examples:
  - attrs: {block_size: 2}
    inputs:
      input: {dtype: int32, shape: [4, 2, 2, 1], values: [1, 3, 9, 11, 2, 4, 10, 12, 5, 7, 13, 15, 6, 8, 14, 16]}
      crops: {dtype: int32, shape: [2, 2], values: [1, 0, 0, 2]}
    outputs:
      - {dtype: int32, shape: [1, 3, 2, 1], values: [5, 6, 9, 10, 13, 14]}
