# An op on a tensor with a channel dimension. It defines `rank`, that of the tensor.
format: 1
notes:
  - With NCHW the channels are dimension 1 at any rank, as tf.nn.bias_add documents. The op's own page, which calls them the third from last, describes four dimensions.
  - The op's page allows any rank, and tf.nn.bias_add asks for two dimensions, or three with NCHW. One fewer may be refused.
types: {T: numeric}
attrs:
  data_format: {type: string, default: NHWC, values: [NHWC, NCHW]}
let:
  rank: 0
  axis: 1 if data_format == "NCHW" else rank - 1
constraints:
  has-channels: {says: The channel dimension exists., rule: 0 <= axis < rank, basis: documented}
  has-more-dimensions:
    says: There are two dimensions or more, or three with NCHW.
    rule: rank >= 2 + (data_format == "NCHW")
    else: lenient
    basis: ruling
draw:
  whole: shape(min_rank=2 + (data_format == "NCHW"))
weight: 0.6
