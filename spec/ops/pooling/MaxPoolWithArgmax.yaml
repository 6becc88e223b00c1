format: 1
op: MaxPoolWithArgmax
summary: The largest element in each window of NHWC images, and its row-major position in its image or in the batch.
notes:
  - Any of the cells that tie may be named. A NaN propagates to output, and may rank highest or lowest for argmax.
types: {T: real}
inputs: {input: T}
attrs:
  strides: {type: ints}
  padding: {type: string, values: [VALID, SAME]}
  ksize: {type: ints}
  Targmax: {type: dtype, default: int64, values: [int32, int64]}
  include_batch_in_index: {type: bool, default: false}
let:
  layout: '"NHWC"'
  sizes: input.shape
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
  argmax: {type: Targmax, shape: result}
accuracy: exact
terms: prod(ksize)
weight: 1
draw:
  layout: '"NHWC"'
  plain: '"NHWC"'
  across: choice(["HW"] * 8 + ["C", "NHWC"])
  lengths: shape(4, scale=0.5)
  lenient: true
  each: sliding(lengths, layout, across, padding, whole=chance(0.15))
  sizes, ksize, strides, _, explicit_paddings, result: window_operands(each, padding)
  input: tensor(sizes)
workload:
  sizes: (1, side // 4, side // 4, 16)
  ksize: (1, *[2] * (len(sizes) - 2), 1)
  strides: ksize
  result: "[size // k for size, k in zip(sizes, ksize)]"
  input: tensor(sizes)
examples:
  - attrs: {ksize: [1, 1, 2, 1], strides: [1, 1, 2, 1], padding: SAME}
    inputs:
      input: {dtype: float32, shape: [2, 1, 2, 1], values: [1, 2, 4, 3]}
    outputs:
      - {dtype: float32, shape: [2, 1, 1, 1], values: [2, 4]}
      - {dtype: int64, shape: [2, 1, 1, 1], values: [1, 0]}
  - attrs: {ksize: [1, 1, 2, 1], strides: [1, 1, 2, 1], padding: SAME, include_batch_in_index: true}
    inputs:
      input: {dtype: float32, shape: [2, 1, 2, 1], values: [1, 2, 4, 3]}
    outputs:
      - {dtype: float32, shape: [2, 1, 1, 1], values: [2, 4]}
      - {dtype: int64, shape: [2, 1, 1, 1], values: [1, 2]}
