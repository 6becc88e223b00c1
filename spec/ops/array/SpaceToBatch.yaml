like: space-to-batch
op: SpaceToBatch
summary: SpaceToBatchND for square blocks of a 4-D tensor.
inputs:
  input: T
  paddings: {type: Tpaddings, role: static}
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
