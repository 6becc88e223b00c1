format: 1
like: [concat, concat-layers]
op: Concat
summary: Join tensors end to end along one dimension.
types: {T: all}
inputs:
  concat_dim: {type: int32, role: static, form: scalar}
  values: {type: T, at_least: 2}
let:
  axis: concat_dim
constraints:
  axis-not-negative: {says: concat_dim counts from the front., rule: axis >= 0, else: lenient, basis: ruling}
outputs:
  output: {type: T, shape: "replaced(values[0].shape, axis, sum(t.shape[axis] for t in values))"}
weight: 0.5
draw:
  concat_dim: axis % len(first)
workload:
  concat_dim: axis
examples:
  - inputs:
      concat_dim: {dtype: int32, shape: [], values: [1]}
      values:
        - {dtype: int32, shape: [2, 1], values: [1, 2]}
        - {dtype: int32, shape: [2, 2], values: [3, 4, 5, 6]}
    outputs:
      - {dtype: int32, shape: [2, 3], values: [1, 3, 4, 2, 5, 6]}
