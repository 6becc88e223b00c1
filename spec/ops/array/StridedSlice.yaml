format: 1
like: slice-masks
op: StridedSlice
summary: What `input[...]` selects in Python, with the subscript encoded as three vectors and five bit masks.
types: {T: all, Index: [int16, int32, int64]}
inputs:
  input: T
  begin: {type: Index, role: static, form: vector}
  end: {type: Index, role: static, form: vector}
  strides: {type: Index, role: static, form: vector}
attrs:
  begin_mask: {type: int, default: 0}
  end_mask: {type: int, default: 0}
  ellipsis_mask: {type: int, default: 0}
  new_axis_mask: {type: int, default: 0}
  shrink_axis_mask: {type: int, default: 0}
outputs:
  output: {type: T, shape: plan.shape}
weight: 2
draw:
  input: tensor(extent)
workload:
  input: tensor((side, side))
  moved: n
examples:
  - attrs: {new_axis_mask: 2}  # foo[:4, newaxis, :2]
    inputs:
      input: {dtype: int32, shape: [5, 3], values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]}
      begin: {dtype: int32, shape: [3], values: [0, 0, 0]}
      end: {dtype: int32, shape: [3], values: [4, 0, 2]}
      strides: {dtype: int32, shape: [3], values: [1, 1, 1]}
    outputs:
      - {dtype: int32, shape: [4, 1, 2], values: [0, 1, 3, 4, 6, 7, 9, 10]}
  # foo[-2::-1]. The API page gives [4, 3], which its own rule that -2 is the second to last element contradicts.
  - attrs: {end_mask: 1}
    inputs:
      input: {dtype: int32, shape: [4], values: [1, 2, 3, 4]}
      begin: {dtype: int32, shape: [1], values: [-2]}
      end: {dtype: int32, shape: [1], values: [0]}
      strides: {dtype: int32, shape: [1], values: [-1]}
    outputs:
      - {dtype: int32, shape: [3], values: [3, 2, 1]}
