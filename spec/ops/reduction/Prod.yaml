format: 1
like: [reduction, reduction-layers]
op: Prod
summary: Multiply the elements along the given dimensions.
types: {Tidx: [int32, int64], T: numeric}
inputs:
  input: T
  axis: {type: Tidx, role: static, form: scalar-or-vector, basis: ruling}
attrs:
  keep_dims: {type: bool, default: false}
outputs:
  output: {type: T, shape: "reduced(input.shape, axes, keep_dims)"}
accuracy: product
layers:
  any: {recipes: '["near-one"]'}
weight: 0.5
examples:
  - inputs:
      input: {dtype: float32, shape: [2, 3], values: [1, 2, 3, 4, 5, 6]}
      axis: {dtype: int32, shape: [1], values: [-1]}
    outputs:
      - {dtype: float32, shape: [2], values: [6, 120]}
  - inputs:
      input: {dtype: int32, shape: [0], values: []}
      axis: {dtype: int32, shape: [], values: [0]}
    outputs:
      - {dtype: int32, shape: [], values: [1]}
