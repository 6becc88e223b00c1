format: 1
like: [pooling-2d-cases, pooling-layers]
op: AvgPool
summary: The mean of each window of a 4-D tensor. Padding is neither added nor counted.
types: {T: float}
inputs: {value: T}
attrs:
  strides: {type: ints}
  padding: {type: string, values: [VALID, SAME]}
  data_format: {type: string, default: NHWC, values: [NHWC, NCHW]}
  ksize: {type: ints}
let:
  layout: data_format
  sizes: value.shape
  margins: ()
  unwindowed: "[layout.index(c) for c in 'NC']"  # The positions of the batch and channel dimensions.
  plain: '"NHWC"'  # The layout with channels last.
  # For each dimension: the size and stride of the window, the padding, and the number of `outputs`.
  window: windows(sizes, ksize, strides, [1] * len(plain), padding, margins)
  result: tuple(w.outputs for w in window)  # The shape of the output.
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
outputs:
  output: {type: T, shape: result}
accuracy: composite
terms: prod(ksize)
weight: 0.6
draw:
  value: input
layers:
  long-sum:
    # The bound is tightest for a power of two, by which a kernel can divide exactly.
    maps: (integer(1, 2), 64, 64, tiled(32, 256))
    side, step: (64, 1)
    padding: '"VALID"'
workload:
  value: input
examples:
  - attrs: {ksize: [1, 1, 2, 1], strides: [1, 1, 2, 1], padding: SAME}
    inputs:
      value: {dtype: float32, shape: [1, 1, 3, 1], values: [1, 2, 5]}
    outputs:
      - {dtype: float32, shape: [1, 1, 2, 1], values: [1.5, 5]}
