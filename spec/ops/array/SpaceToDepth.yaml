format: 1
like: depth-blocks
op: SpaceToDepth
summary: Turn each square block of an image into one pixel, whose channels run over the block's rows, columns and channels.
types: {T: all}
inputs: {input: T}
attrs:
  block_size: {type: int}
  data_format: {type: string, default: NHWC, values: [NHWC, NCHW, NCHW_VECT_C]}
constraints:
  height-divides: {says: The height is a multiple of block_size., rule: "input.shape[data_format.index('H')] % block_size == 0", basis: documented}
  width-divides: {says: The width is a multiple of block_size., rule: "input.shape[data_format.index('W')] % block_size == 0", basis: documented}
outputs:
  output:
    type: T
    shape: "[n // block_size if c in 'HW' else n * block_size**2 if c == 'C' else n for c, n in zip(data_format, input.shape)]"
draw:
  input: tensor([n * block_size if c in "HW" else n for c, n in zip(data_format, grid)])
examples:
  - attrs: {block_size: 2}
    inputs:
      input: {dtype: int32, shape: [1, 2, 2, 1], values: [1, 2, 3, 4]}
    outputs:
      - {dtype: int32, shape: [1, 1, 1, 4], values: [1, 2, 3, 4]}
  - attrs: {block_size: 2}
    inputs:
      input: {dtype: int32, shape: [1, 2, 2, 3], values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
    outputs:
      - {dtype: int32, shape: [1, 1, 1, 12], values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
  - attrs: {block_size: 2}
    inputs:
      input: {dtype: int32, shape: [1, 4, 4, 1], values: [1, 2, 5, 6, 3, 4, 7, 8, 9, 10, 13, 14, 11, 12, 15, 16]}
    outputs:
      - {dtype: int32, shape: [1, 2, 2, 4], values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]}
