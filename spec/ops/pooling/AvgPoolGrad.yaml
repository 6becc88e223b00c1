format: 1
like: [pooling-2d-cases, pooling-layers]
op: AvgPoolGrad
summary: The gradient of AvgPool. Each window's gradient is shared evenly among its cells that are not padding.
types: {T: float}
inputs:
  orig_input_shape: {type: int32, role: static, form: scalar-or-vector}
  grad: T
attrs:
  strides: {type: ints}
  padding: {type: string, values: [VALID, SAME]}
  data_format: {type: string, default: NHWC, values: [NHWC, NCHW]}
  ksize: {type: ints}
let:
  layout: data_format
  sizes: orig_input_shape
  margins: ()
  unwindowed: "[layout.index(c) for c in 'NC']"  # The positions of the batch and channel dimensions.
  plain: '"NHWC"'  # The layout with channels last.
  # For each dimension: the size and stride of the window, the padding, and the number of `outputs`.
  window: windows(sizes, ksize, strides, [1] * len(plain), padding, margins)
  result: tuple(w.outputs for w in window)  # The shape of the forward op's output.
constraints:
  input-is-4d: {says: The input has the shape of a 4-D tensor., rule: len(sizes) == 4 and min(sizes) >= 0, basis: documented}
  four-strides: {says: strides has four entries., rule: len(strides) == 4, basis: documented}
  strides-positive: {says: Each stride is at least 1., rule: min(strides) >= 1, basis: ruling}
  four-sizes: {says: ksize has four entries., rule: len(ksize) == 4, basis: documented}
  sizes-positive: {says: Each window size is at least 1., rule: min(ksize) >= 1, basis: ruling}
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
  - attrs: {ksize: [1, 1, 2, 1], strides: [1, 1, 2, 1], padding: SAME}
    inputs:
      orig_input_shape: {dtype: int32, shape: [4], values: [1, 1, 3, 1]}
      grad: {dtype: float32, shape: [1, 1, 2, 1], values: [4, 3]}
    outputs:
      - {dtype: float32, shape: [1, 1, 3, 1], values: [2, 2, 3]}
