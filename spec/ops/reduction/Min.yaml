format: 1
like: [reduction, reduction-layers]
op: Min
summary: The smallest element along the given dimensions.
notes:
  - Of no elements it is the value that changes no result, which is inf or the highest integer of T.
types: {Tidx: [int32, int64], T: real}
inputs:
  input: T
  axis: {type: Tidx, role: static, form: scalar-or-vector, basis: ruling}
attrs:
  keep_dims: {type: bool, default: false}
outputs:
  output: {type: T, shape: "reduced(input.shape, axes, keep_dims)"}
accuracy: exact
ruled: input.size == 0
weight: 0.5
examples:
  - inputs:
      input: {dtype: float32, shape: [2, 3], values: [1, 9, -3, 4, 5, 6]}
      axis: {dtype: int32, shape: [], values: [0]}
    outputs:
      - {dtype: float32, shape: [3], values: [1, 5, -3]}
  - inputs:
      input: {dtype: float32, shape: [0], values: []}
      axis: {dtype: int32, shape: [], values: [0]}
    outputs:
      - {dtype: float32, shape: [], values: [inf]}
