format: 1
like: [reduction, reduction-layers]
op: Sum
summary: Add up the elements along the given dimensions.
types: {Tidx: [int32, int64], T: numeric}
inputs:
  input: T
  axis: {type: Tidx, role: static, form: scalar-or-vector, basis: ruling}
attrs:
  keep_dims: {type: bool, default: false}
outputs:
  output: {type: T, shape: "reduced(input.shape, axes, keep_dims)"}
accuracy: sum
layers:
  long-sum:
    axis: integer(0, 1)
    input: tensor(replaced([tiled(32, 256)] * 2, axis, tiled(4096, 8192)))
  longest-sum:
    input: tensor((tiled(1, 16), tiled(16384, 65536)))
    axis: choice([1, (0, 1)])
examples:
  - attrs: {keep_dims: true}
    inputs:
      input: {dtype: float32, shape: [2, 3], values: [1, 2, 3, 4, 5, 6]}
      axis: {dtype: int32, shape: [1], values: [-1]}
    outputs:
      - {dtype: float32, shape: [2, 1], values: [6, 15]}
