format: 1
like: scan
op: Cumprod
summary: Running products along one dimension, from either end, with or without the element itself.
types: {T: numeric, Tidx: [int32, int64]}
inputs:
  x: T
  axis: {type: Tidx, role: static, form: scalar, basis: ruling}
attrs:
  exclusive: {type: bool, default: false}
  reverse: {type: bool, default: false}
outputs:
  out: {type: T, shape: x.shape}
accuracy: product
layers:
  any: {recipes: '["near-one"]'}
largest: 2000000  # Parallel scans pass over the input many times.
weight: 0.5
examples:
  - inputs: &inputs
      x: {dtype: int32, shape: [3], values: [2, 3, 5]}
      axis: {dtype: int32, shape: [], values: [0]}
    outputs: [{dtype: int32, shape: [3], values: [2, 6, 30]}]
  - attrs: {exclusive: true}
    inputs: *inputs
    outputs: [{dtype: int32, shape: [3], values: [1, 2, 6]}]
  - attrs: {reverse: true}
    inputs: *inputs
    outputs: [{dtype: int32, shape: [3], values: [30, 15, 5]}]
  - attrs: {exclusive: true, reverse: true}
    inputs: *inputs
    outputs: [{dtype: int32, shape: [3], values: [15, 5, 1]}]
