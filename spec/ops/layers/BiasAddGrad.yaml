format: 1
op: BiasAddGrad
summary: The sum of each channel of out_backprop, which is the gradient of BiasAdd for its bias.
notes:
  - With NCHW the channels are dimension 1 at any rank, as tf.nn.bias_add documents. The op's own page, which calls them the third from last, describes four dimensions.
  - The op's page allows any rank, and tf.nn.bias_add asks for two dimensions, or three with NCHW. One fewer may be refused.
types: {T: numeric}
inputs: {out_backprop: T}
attrs:
  data_format: {type: string, default: NHWC, values: [NHWC, NCHW]}
let:
  rank: out_backprop.ndim
  axis: 1 if data_format == "NCHW" else rank - 1
constraints:
  has-channels: {says: The channel dimension exists., rule: 0 <= axis < rank, basis: documented}
  has-more-dimensions:
    says: There are two dimensions or more, or three with NCHW.
    rule: rank >= 2 + (data_format == "NCHW")
    else: lenient
    basis: ruling
outputs:
  output: {type: T, shape: "(out_backprop.shape[axis],)"}
accuracy: sum
terms: prod(without(out_backprop.shape, axis))
weight: 0.6
draw:
  whole: shape(min_rank=2 + (data_format == "NCHW"))
  out_backprop: tensor(whole)
layers:
  feature-maps: {whole: "arranged((*feature_maps(7, 56), tiled(32, 1024)), 'NHWC', data_format)"}
  dense: {whole: "(tiled(32, 2048), tiled(128, 4096))", data_format: '"NHWC"'}
workload:
  out_backprop: tensor((side, side))
examples:
  - inputs:
      out_backprop: {dtype: float32, shape: [2, 3], values: [1, 2, 3, 10, 20, 30]}
    outputs:
      - {dtype: float32, shape: [3], values: [11, 22, 33]}
