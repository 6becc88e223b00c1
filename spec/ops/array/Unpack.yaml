format: 1
like: pack
op: Unpack
summary: The slices of a tensor along one dimension, each without that dimension.
types: {T: all}
inputs: {value: T}
attrs:
  axis: {type: int, default: 0}
  num: {type: int}
constraints:
  axis-exists: {says: "axis is in [-rank, rank).", rule: "is_axis(axis, value.ndim)", basis: documented}
  num-is-size: {says: num is the size along axis., rule: "num == value.shape[axis]", basis: documented}
outputs:
  output: {type: T, shapes: "[without(value.shape, axis)] * num"}
draw:
  num: 0 if chance(0.08) else count
  value: tensor(with_new_axis(each, axis, num))
workload:
  value: tensor((side, 4, side // 4))
  num: 4
examples:
  - attrs: {num: 3, axis: 1}
    inputs:
      value: {dtype: int32, shape: [2, 3], values: [1, 2, 3, 4, 5, 6]}
    outputs:
      - {dtype: int32, shape: [2], values: [1, 4]}
      - {dtype: int32, shape: [2], values: [2, 5]}
      - {dtype: int32, shape: [2], values: [3, 6]}
