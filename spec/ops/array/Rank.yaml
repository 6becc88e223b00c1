format: 1
op: Rank
summary: The number of dimensions of a tensor.
types: {T: all}
inputs:
  input: {type: T, role: shape}
outputs:
  output: {type: int32, shape: ()}
accuracy: exact
weight: 0.5
draw:
  input: tensor(hollow_shape(int64.max) if chance(0.1) else shape(integer(9, 16) if chance(0.15) else None))
workload:
  input: tensor((side, side))
examples:
  - inputs:
      input: {dtype: int32, shape: [2, 2, 3], values: [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4]}
    outputs:
      - {dtype: int32, shape: [], values: [3]}
