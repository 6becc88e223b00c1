format: 1
op: Fill
summary: A tensor of a given shape, with one value in every cell.
types: {T: all, index_type: [int32, int64]}
inputs:
  dims: {type: index_type, role: static, form: vector}
  value: {type: T, form: scalar}
constraints:
  sizes-not-negative: {says: dims has no negative size., rule: all(n >= 0 for n in dims), basis: documented}
outputs:
  output: {type: T, shape: dims}
accuracy: moves-data
allocates: prod(max(n, 1) for n in dims)
weight: 0.5
draw:
  dims: hollow_shape(index_type.max) if chance(0.1) else shape()
  value: tensor(())
workload:
  dims: (side, side)
  value: tensor(())
examples:
  - inputs:
      dims: {dtype: int32, shape: [2], values: [2, 3]}
      value: {dtype: int32, shape: [], values: [9]}
    outputs:
      - {dtype: int32, shape: [2, 3], values: [9, 9, 9, 9, 9, 9]}
