like: space-to-batch
op: SpaceToBatchND
summary: Pad the spatial dimensions with zeros, cut them into blocks, and give each place in a block its own batch entries.
types: {Tblock_shape: [int32, int64]}
inputs:
  input: T
  block_shape: {type: Tblock_shape, role: static, form: vector}
  paddings: {type: Tpaddings, role: static}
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
