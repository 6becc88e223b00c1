format: 1
like: [concat, concat-layers]
op: ConcatV2
summary: Join tensors end to end along one dimension.
types: {T: all, Tidx: [int32, int64]}
inputs:
  values: {type: T, at_least: 2}
  axis: {type: Tidx, role: static, form: scalar}
outputs:
  output: {type: T, shape: "replaced(values[0].shape, axis, sum(t.shape[axis] for t in values))"}
examples:
  - inputs:
      values:
        - {dtype: int32, shape: [2, 1], values: [1, 2]}
        - {dtype: int32, shape: [2, 2], values: [3, 4, 5, 6]}
      axis: {dtype: int32, shape: [], values: [-1]}
    outputs:
      - {dtype: int32, shape: [2, 3], values: [1, 3, 4, 2, 5, 6]}
