format: 1
like: scan
op: Cumsum
summary: Running sums along one dimension, from either end, with or without the element itself.
types: {T: numeric, Tidx: [int32, int64]}
inputs:
  x: T
  axis: {type: Tidx, role: static, form: scalar, basis: ruling}
attrs:
  exclusive: {type: bool, default: false}
  reverse: {type: bool, default: false}
outputs:
  out: {type: T, shape: x.shape}
accuracy: sum
largest: 2000000  # Parallel scans pass over the input many times.
examples:
  - inputs: &inputs
      x: {dtype: int32, shape: [3], values: [1, 10, 100]}
      axis: {dtype: int32, shape: [], values: [0]}
    outputs: [{dtype: int32, shape: [3], values: [1, 11, 111]}]
  - attrs: {exclusive: true}
    inputs: *inputs
    outputs: [{dtype: int32, shape: [3], values: [0, 1, 11]}]
  - attrs: {reverse: true}
    inputs: *inputs
    outputs: [{dtype: int32, shape: [3], values: [111, 110, 100]}]
  - attrs: {exclusive: true, reverse: true}
    inputs: *inputs
    outputs: [{dtype: int32, shape: [3], values: [110, 100, 0]}]
