format: 1
like: reshaping
op: ExpandDims
summary: The same elements, with one more dimension, of size 1.
types: {T: all, Tdim: [int32, int64]}
inputs:
  input: T
  axis: {type: Tdim, role: static, form: scalar}
let:
  sizes: with_new_axis(input.shape, axis, 1)
constraints:
  axis-exists: {says: axis is a dimension of the output., rule: "is_axis(axis, input.ndim + 1)", basis: documented}
outputs:
  output: {type: T, shape: sizes}
draw:
  input: tensor(hollow_shape(int64.max) if chance(0.08) else shape())
  axis: some_axis(input.ndim + 1)
workload:
  input: tensor((side, side))
  axis: 1
examples:
  - inputs:
      input: {dtype: int32, shape: [2], values: [5, 6]}
      axis: {dtype: int32, shape: [], values: [0]}
    outputs:
      - {dtype: int32, shape: [1, 2], values: [5, 6]}
  - inputs:
      input: {dtype: int32, shape: [2], values: [5, 6]}
      axis: {dtype: int32, shape: [], values: [-1]}
    outputs:
      - {dtype: int32, shape: [2, 1], values: [5, 6]}
