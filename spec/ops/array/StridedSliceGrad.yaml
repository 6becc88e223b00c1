like: strided-slice
op: StridedSliceGrad
summary: A tensor of the given shape that holds dy in the cells that StridedSlice selects, and +0 in the others.
inputs:
  shape: {type: Index, role: static, form: vector}
  begin: {type: Index, role: static, form: vector}
  end: {type: Index, role: static, form: vector}
  strides: {type: Index, role: static, form: vector}
  dy: T
let:
  full: tuple(max(n, 0) for n in shape)
constraints:
  sizes-not-negative: {says: shape has no negative size., rule: all(n >= 0 for n in shape), basis: documented}
  dy-matches: {says: dy has the shape of the slice., rule: dy.shape == plan.shape, basis: documented}
outputs:
  output: {type: T, shape: shape}
allocates: prod(full)
weight: 0.75
draw:
  # A backend that pads between cells may allocate a whole stride for an empty range, so those strides stay small.
  strides: "[max(-9, min(e.stride, 9)) if 0 in slice_plan(extent, parts).shape else e.stride for e in parts]"
  masks: (begin_mask, end_mask, ellipsis_mask, new_axis_mask, shrink_axis_mask)
  shape: extent
  dy: tensor(slice_plan(extent, slice_entries(begin, end, strides, masks)).shape)
workload:
  shape: (side, side)
  dy: tensor((side - 1, side // 2))
examples:
  - attrs: {end_mask: 2, shrink_axis_mask: 1}  # foo[1, -1::-2]
    inputs:
      shape: {dtype: int32, shape: [2], values: [2, 4]}
      begin: {dtype: int32, shape: [2], values: [1, -1]}
      end: {dtype: int32, shape: [2], values: [2, 0]}
      strides: {dtype: int32, shape: [2], values: [1, -2]}
      dy: {dtype: int32, shape: [2], values: [7, 8]}
    outputs:
      - {dtype: int32, shape: [2, 4], values: [0, 0, 0, 0, 0, 8, 0, 7]}
