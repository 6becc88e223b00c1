format: 1
like: shape
op: Size
summary: The number of elements of a tensor.
notes:
  - A count beyond int32 takes gigabytes of input, so no case has one.
types: {T: all}
inputs:
  input: {type: T, role: shape}
attrs:
  out_type: {type: dtype, default: int32, values: [int32, int64]}
outputs:
  output: {type: out_type, shape: ()}
weight: 0.5
draw:
  input: tensor(hollow_shape(int64.max) if chance(0.15) else shape())
workload:
  input: tensor((side, side))
examples:
  - inputs:
      input: {dtype: int32, shape: [2, 2, 3], values: [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4]}
    outputs:
      - {dtype: int32, shape: [], values: [12]}
