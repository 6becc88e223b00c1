like: bias
op: BiasAdd
summary: Add one element of bias to each channel of value.
inputs:
  value: T
  bias: {type: T, form: vector}
let:
  rank: value.ndim
constraints:
  one-bias-a-channel: {says: bias has one element for each channel., rule: "bias.size == value.shape[axis]", basis: documented}
outputs:
  output: {type: T, shape: value.shape}
accuracy: correctly-rounded
draw:
  value: tensor(whole)
  bias: tensor((whole[1 if data_format == "NCHW" else -1],))
workload:
  value: tensor((side, side))
  bias: tensor((side,))
examples:
  - attrs: {data_format: NCHW}
    inputs:
      value: {dtype: float32, shape: [1, 2, 1, 2], values: [1, 2, 3, 4]}
      bias: {dtype: float32, shape: [2], values: [10, 20]}
    outputs:
      - {dtype: float32, shape: [1, 2, 1, 2], values: [11, 12, 23, 24]}
