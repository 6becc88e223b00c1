format: 1
summary: Join tensors end to end along one dimension.
types: {T: all}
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
