like: bias
op: BiasAddGrad
summary: The sum of each channel of out_backprop, which is the gradient of BiasAdd for its bias.
inputs: {out_backprop: T}
let:
  rank: out_backprop.ndim
outputs:
  output: {type: T, shape: "(out_backprop.shape[axis],)"}
accuracy: sum
terms: prod(without(out_backprop.shape, axis))
draw:
  out_backprop: tensor(whole)
workload:
  out_backprop: tensor((side, side))
examples:
  - inputs:
      out_backprop: {dtype: float32, shape: [2, 3], values: [1, 2, 3, 10, 20, 30]}
    outputs:
      - {dtype: float32, shape: [3], values: [11, 22, 33]}
