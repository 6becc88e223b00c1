format: 1
op: BiasAdd
summary: Add one element of bias to each channel of value.
notes:
  - With NCHW the channels are dimension 1 at any rank, as tf.nn.bias_add documents. The op's own page, which calls them the third from last, describes four dimensions.
  - The op's page allows any rank, and tf.nn.bias_add asks for two dimensions, or three with NCHW. One fewer may be refused.
types: {T: numeric}
inputs:
  value: T
  bias: {type: T, form: vector}
attrs:
  data_format: {type: string, default: NHWC, values: [NHWC, NCHW]}
let:
  rank: value.ndim
  axis: 1 if data_format == "NCHW" else rank - 1
constraints:
  has-channels: {says: The channel dimension exists., rule: 0 <= axis < rank, basis: documented}
  has-more-dimensions:
    says: There are two dimensions or more, or three with NCHW.
    rule: rank >= 2 + (data_format == "NCHW")
    else: lenient
    basis: ruling
  one-bias-a-channel: {says: bias has one element for each channel., rule: "bias.size == value.shape[axis]", basis: documented}
outputs:
  output: {type: T, shape: value.shape}
accuracy: correctly-rounded
weight: 0.6
draw:
  whole: shape(min_rank=2 + (data_format == "NCHW"))
  value: tensor(whole)
  bias: tensor((whole[1 if data_format == "NCHW" else -1],))
layers:
  feature-maps: {whole: "arranged((*feature_maps(7, 56), tiled(32, 1024)), 'NHWC', data_format)"}
  dense: {whole: "(tiled(32, 2048), tiled(128, 4096))", data_format: '"NHWC"'}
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
