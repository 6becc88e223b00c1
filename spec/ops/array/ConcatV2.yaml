format: 1
op: ConcatV2
summary: Join tensors end to end along one dimension.
types: {T: all, Tidx: [int32, int64]}
inputs:
  values: {type: T, at_least: 2}
  axis: {type: Tidx, role: static, form: scalar}
constraints:
  ranks-equal: {says: All tensors have the same rank., rule: same(t.ndim for t in values), basis: documented}
  axis-exists: {says: "axis is in [-rank, rank).", rule: "is_axis(axis, values[0].ndim)", basis: documented}
  other-sizes-equal:
    says: The shapes differ along axis alone.
    rule: same(without(t.shape, axis) for t in values)
    basis: documented
outputs:
  output: {type: T, shape: "replaced(values[0].shape, axis, sum(t.shape[axis] for t in values))"}
accuracy: moves-data
draw:
  first: shape(min_rank=1, scale=0.5)
  axis: some_axis(len(first))
  others: "[replaced(first, axis, choice([0, 1, 2, 3, first[axis]])) for _ in range(choice([1, 1, 1, 2, 2, 3, 17]))]"
  values: "[tensor(s) for s in shuffled([first, *others])]"
workload:
  values: "[tensor((side, side // 4)) for _ in range(4)]"
  axis: 1
examples:
  - inputs:
      values:
        - {dtype: int32, shape: [2, 1], values: [1, 2]}
        - {dtype: int32, shape: [2, 2], values: [3, 4, 5, 6]}
      axis: {dtype: int32, shape: [], values: [-1]}
    outputs:
      - {dtype: int32, shape: [2, 3], values: [1, 3, 4, 2, 5, 6]}
