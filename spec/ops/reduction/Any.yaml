format: 1
like: logical-reduction
op: Any
summary: Whether some element along the given dimensions is true.
types: {Tidx: [int32, int64]}
inputs:
  input: bool
  axis: {type: Tidx, role: static, form: scalar-or-vector, basis: ruling}
attrs:
  keep_dims: {type: bool, default: false}
outputs:
  output: {type: bool, shape: "reduced(input.shape, axes, keep_dims)"}
examples:
  - inputs:
      input: {dtype: bool, shape: [3, 2], values: [true, true, false, true, false, false]}
      axis: {dtype: int32, shape: [], values: [1]}
    outputs:
      - {dtype: bool, shape: [3], values: [true, true, false]}
