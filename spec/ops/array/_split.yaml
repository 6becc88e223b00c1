format: 1
types: {T: all}
attrs:
  num_split: {type: int}
constraints:
  ways-positive: {says: num_split is at least 1., rule: num_split >= 1, basis: documented}
  axis-exists: {says: "axis is in [-rank, rank).", rule: "is_axis(axis, value.ndim)", basis: documented}
outputs:
  output: {type: T, shapes: "[replaced(value.shape, axis, n) for n in lengths]"}
accuracy: moves-data
weight: 0.5
draw:
  whole: shape(min_rank=1, scale=0.5)
  axis: some_axis(len(whole))
  num_split: choice([1, 2, 2, 3, 3, 4, 5] + [17] * (prod(whole) < 1000))
workload:
  value: tensor((side, side))
  axis: 1
  num_split: 4
