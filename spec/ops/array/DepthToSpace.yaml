format: 1
like: depth-blocks
op: DepthToSpace
summary: Spread the channels of each pixel over a square block. It undoes SpaceToDepth.
types: {T: all}
inputs: {input: T}
attrs:
  block_size: {type: int}
  data_format: {type: string, default: NHWC, values: [NHWC, NCHW, NCHW_VECT_C]}
constraints:
  depth-divides:
    says: The number of channels is a multiple of the square of block_size.
    rule: input.shape[data_format.index("C")] % block_size**2 == 0
    basis: documented
outputs:
  output:
    type: T
    shape: "[n * block_size if c in 'HW' else n // block_size**2 if c == 'C' else n for c, n in zip(data_format, input.shape)]"
draw:
  input: tensor([n * block_size**2 if c == "C" else n for c, n in zip(data_format, grid)])
examples:
  - attrs: {block_size: 2}
    inputs:
      input: {dtype: int32, shape: [1, 1, 1, 4], values: [1, 2, 3, 4]}
    outputs:
      - {dtype: int32, shape: [1, 2, 2, 1], values: [1, 2, 3, 4]}
  - attrs: {block_size: 2}
    inputs:
      input: {dtype: int32, shape: [1, 1, 1, 12], values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
    outputs:
      - {dtype: int32, shape: [1, 2, 2, 3], values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
  - attrs: {block_size: 2}
    inputs:
      input: {dtype: int32, shape: [1, 2, 2, 4], values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]}
    outputs:
      - {dtype: int32, shape: [1, 4, 4, 1], values: [1, 2, 5, 6, 3, 4, 7, 8, 9, 10, 13, 14, 11, 12, 15, 16]}
