format: 1
like: pooling-3d-cases
op: AvgPool3DGrad
summary: The gradient of AvgPool3D. Each window's gradient is shared evenly among its cells that are not padding.
types: {T: float}
inputs:
  orig_input_shape: {type: int32, role: static, form: scalar-or-vector, basis: ruling}
  grad: T
attrs:
  strides: {type: ints}
  padding: {type: string, values: [VALID, SAME]}
  data_format: {type: string, default: NDHWC, values: [NDHWC, NCDHW]}
  ksize: {type: ints}
let:
  layout: data_format
  sizes: orig_input_shape
  margins: ()
  unwindowed: "[layout.index(c) for c in 'NC']"  # The positions of the batch and channel dimensions.
  plain: '"NDHWC"'  # The layout with channels last.
  # For each dimension: the size and stride of the window, the padding, and the number of `outputs`.
  window: windows(sizes, ksize, strides, [1] * len(plain), padding, margins)
  result: tuple(w.outputs for w in window)  # The shape of the forward op's output.
constraints:
  input-is-5d: {says: The input has the shape of a 5-D tensor., rule: len(sizes) == 5 and min(sizes) >= 0, basis: documented}
  five-strides: {says: strides has five entries., rule: len(strides) == 5, basis: documented}
  strides-positive: {says: Each stride is at least 1., rule: min(strides) >= 1, basis: ruling}
  five-sizes: {says: ksize has five entries., rule: len(ksize) == 5, basis: documented}
  sizes-positive: {says: Each window size is at least 1., rule: min(ksize) >= 1, basis: ruling}
  strides-are-spatial: {says: The batch and channel strides are 1., rule: "all(strides[d] == 1 for d in unwindowed)", basis: documented}
  sizes-are-spatial:
    says: The window is 1 along the batch and the channels.
    rule: all(ksize[d] == 1 for d in unwindowed)
    basis: documented
  sizes-not-negative: {says: No output size is negative., rule: all(w.outputs >= 0 for w in window), basis: ruling}
  window-fits:
    says: The window fits in the padded input, so that the output is not empty for want of room.
    rule: all(w.outputs > 0 or (d in unwindowed and w.taps == 1) for d, w in enumerate(window))
    else: lenient
    basis: ruling
  gradient-matches: {says: grad has the pooled shape., rule: grad.shape == result, basis: documented}
outputs:
  output: {type: T, shape: sizes}
accuracy: composite
terms: prod(ksize)
allocates: extent(orig_input_shape)
weight: 0.6
draw:
  orig_input_shape: sizes
  grad: tensor(result)
workload:
  orig_input_shape: sizes
  grad: tensor(result)
examples:
  - attrs: {ksize: [1, 2, 1, 1, 1], strides: [1, 2, 1, 1, 1], padding: SAME}
    inputs:
      orig_input_shape: {dtype: int32, shape: [5], values: [1, 3, 1, 1, 1]}
      grad: {dtype: float32, shape: [1, 2, 1, 1, 1], values: [4, 3]}
    outputs:
      - {dtype: float32, shape: [1, 3, 1, 1, 1], values: [2, 2, 3]}
