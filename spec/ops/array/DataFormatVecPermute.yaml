format: 1
like: data-format
op: DataFormatVecPermute
summary: Reorder per-dimension values, or pairs of them, from the source format to the destination format.
types: {T: [int32, int64]}
inputs: {x: T}
attrs:
  src_format: {type: string, default: NHWC}
  dst_format: {type: string, default: NCHW}
constraints:
  x-is-values-or-pairs:
    says: x is a vector, or a matrix with two columns.
    rule: x.ndim >= 1 and x.shape[1:] in ((), (2,))
    basis: documented
  row-per-dimension:
    says: x has a row for each letter, or for each but two.
    rule: len(src_format) - x.shape[0] in (0, 2)
    basis: documented
  omitted-rows-named:
    says: If two rows are left out, the formats have the N and C that they stand for.
    rule: x.shape[0] == len(src_format) or all(c in src_format for c in "NC")
    else: undefined
    basis: ruling
outputs:
  y: {type: T, shape: x.shape}
accuracy: moves-data
draw:
  x: tensor((len(letters) - choice([0, 0, 2]), *choice([(), (2,)])))
largest: 0  # Its tensors hold shapes.
workload:
  x: tensor((4,))
  moved: 0
examples:
  - inputs:
      x: {dtype: int32, shape: [4], values: [1, 2, 3, 4]}
    outputs:
      - {dtype: int32, shape: [4], values: [1, 4, 2, 3]}
  - attrs: {src_format: NDHWC, dst_format: NCDHW}
    inputs:
      x: {dtype: int32, shape: [5, 2], values: [1, 6, 2, 7, 3, 8, 4, 9, 5, 10]}
    outputs:
      - {dtype: int32, shape: [5, 2], values: [1, 6, 5, 10, 2, 7, 3, 8, 4, 9]}
  - inputs:
      x: {dtype: int32, shape: [2], values: [1, 2]}
    outputs:
      - {dtype: int32, shape: [2], values: [1, 2]}
