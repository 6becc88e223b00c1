format: 1
like: slice-masks
op: TensorStridedSliceUpdate
summary: A copy of input that holds value in the cells that StridedSlice selects.
types: {T: all, Index: [int32, int64]}
inputs:
  input: T
  begin: {type: Index, role: static, form: vector}
  end: {type: Index, role: static, form: vector}
  strides: {type: Index, role: static, form: vector}
  value: T
attrs:
  begin_mask: {type: int, default: 0}
  end_mask: {type: int, default: 0}
  ellipsis_mask: {type: int, default: 0}
  new_axis_mask: {type: int, default: 0}
  shrink_axis_mask: {type: int, default: 0}
constraints:
  value-fits:
    says: value has the shape of the slice, or broadcasts to it, apart from leading dimensions of size 1.
    rule: stretches_to(value.shape, (1,) * value.ndim + plan.shape)
    basis: documented
  value-matches:
    says: value has exactly the shape of the slice. The docs give the lack of broadcasting as a limit of the day.
    rule: value.shape == plan.shape
    else: lenient
    basis: ruling
outputs:
  output: {type: T, shape: input.shape}
weight: 0.75
draw:
  input: tensor(extent)
  value: tensor(slice_plan(extent, parts).shape)
workload:
  input: tensor((side, side))
  value: tensor((side - 1, side // 2))
examples:
  - attrs: {end_mask: 2, shrink_axis_mask: 1}  # foo[1, -1::-2]
    inputs:
      input: {dtype: int32, shape: [2, 4], values: [0, 1, 2, 3, 4, 5, 6, 7]}
      begin: {dtype: int32, shape: [2], values: [1, -1]}
      end: {dtype: int32, shape: [2], values: [2, 0]}
      strides: {dtype: int32, shape: [2], values: [1, -2]}
      value: {dtype: int32, shape: [2], values: [70, 80]}
    outputs:
      - {dtype: int32, shape: [2, 4], values: [0, 1, 2, 3, 4, 80, 6, 70]}
