format: 1
like: shape
op: Shape
summary: The shape of a tensor.
types: {T: all}
inputs:
  input: {type: T, role: shape}
attrs:
  out_type: {type: dtype, default: int32, values: [int32, int64]}
constraints:
  sizes-fit: {says: Every size is in the range of out_type., rule: all(n <= out_type.max for n in input.shape), basis: ruling}
outputs:
  output: {type: out_type, shape: "(input.ndim,)"}
draw:
  input: tensor(hollow_shape(out_type.max) if chance(0.2) else shape())
workload:
  input: tensor((side, side))
examples:
  - inputs:
      input: {dtype: int32, shape: [2, 2, 3], values: [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4]}
    outputs:
      - {dtype: int32, shape: [3], values: [2, 2, 3]}
