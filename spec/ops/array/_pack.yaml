format: 1
types: {T: all}
attrs:
  axis: {type: int, default: 0}
accuracy: moves-data
weight: 0.5
draw:
  each: shape(max_rank=7, scale=0.5)
  axis: some_axis(len(each) + 1)
  count: choice([1, 2, 2, 3, 3, 4] + [9, 17] * (prod(each) < 100))
workload:
  axis: 1
