format: 1
like: pack
op: Pack
summary: Stack tensors of one shape along a new dimension.
types: {T: all}
inputs:
  values: {type: T, at_least: 1}
attrs:
  axis: {type: int, default: 0}
constraints:
  shapes-equal: {says: All tensors have the same shape., rule: same(t.shape for t in values), basis: documented}
  axis-exists: {says: axis is a dimension of the output., rule: "is_axis(axis, values[0].ndim + 1)", basis: documented}
outputs:
  output: {type: T, shape: "with_new_axis(values[0].shape, axis, len(values))"}
draw:
  values: "[tensor(each) for _ in range(count)]"
workload:
  values: "[tensor((side, side // 4)) for _ in range(4)]"
examples:
  - inputs:
      values:
        - {dtype: int32, shape: [2], values: [1, 4]}
        - {dtype: int32, shape: [2], values: [2, 5]}
        - {dtype: int32, shape: [2], values: [3, 6]}
    outputs:
      - {dtype: int32, shape: [3, 2], values: [1, 4, 2, 5, 3, 6]}
  - attrs: {axis: 1}
    inputs:
      values:
        - {dtype: int32, shape: [2], values: [1, 4]}
        - {dtype: int32, shape: [2], values: [2, 5]}
        - {dtype: int32, shape: [2], values: [3, 6]}
    outputs:
      - {dtype: int32, shape: [2, 3], values: [1, 2, 3, 4, 5, 6]}
