format: 1
op: ExtractImagePatches
summary: The cells of each window, by row, column and channel, along the last dimension. Padding is +0.
types: {T: all}
inputs: {images: T}
attrs:
  strides: {type: ints}
  padding: {type: string, values: [VALID, SAME]}
  rates: {type: ints}
  ksizes: {type: ints}
let:
  layout: '"NHWC"'
  sizes: images.shape
  margins: ()
  unwindowed: "[layout.index(c) for c in 'NC']"  # The positions of the batch and channel dimensions.
  plain: '"NHWC"'  # The layout with channels last.
  taps: ksizes[1:3]
  # For each dimension: the size and stride of the window, the padding, and the number of `outputs`.
  window: windows(sizes, (1, *taps, 1), strides, rates, padding, ())
constraints:
  input-is-4d: {says: The input has the shape of a 4-D tensor., rule: len(sizes) == 4 and min(sizes) >= 0, basis: documented}
  four-strides: {says: strides has four entries., rule: len(strides) == 4, basis: documented}
  strides-positive: {says: Each stride is at least 1., rule: min(strides) >= 1, basis: ruling}
  four-rates: {says: rates has four entries., rule: len(rates) == 4, basis: documented}
  rates-positive: {says: Each rate is at least 1., rule: min(rates) >= 1, basis: ruling}
  strides-are-spatial: {says: The batch and channel strides are 1., rule: "strides[0] == strides[3] == 1", basis: documented}
  rates-are-spatial: {says: The batch and channel rates are 1., rule: "rates[0] == rates[3] == 1", basis: documented}
  four-sizes: {says: ksizes has four entries., rule: len(ksizes) == 4, basis: documented}
  sizes-positive: {says: Each window size is at least 1., rule: min(ksizes) >= 1, basis: ruling}
  sizes-are-spatial:
    says: The window is 1 along the batch and the channels. The docs allow more, but give it no place in the output.
    rule: ksizes[0] == ksizes[3] == 1
    else: undefined
    basis: ruling
  sizes-not-negative: {says: No output size is negative., rule: all(w.outputs >= 0 for w in window), basis: ruling}
  window-fits:
    says: The window fits in the padded input, so that the output is not empty for want of room.
    rule: all(w.outputs > 0 for w in window[1:3])
    else: lenient
    basis: ruling
outputs:
  patches: {type: T, shape: "(*[w.outputs for w in window[:3]], prod(taps) * sizes[3])"}
accuracy: moves-data
draw:
  layout: '"NHWC"'
  plain: '"NHWC"'
  each: sliding(shape(4, scale=0.25), layout, "HW", padding, dilate=True)
  sizes, ksizes, strides, rates, _, _: window_operands(each, padding)
  images: tensor(sizes)
workload:
  sizes: (1, side // 4, side // 4, 16)
  strides: (1, 1, 1, 1)
  rates: (1, 1, 1, 1)
  padding: '"SAME"'
  images: tensor((1, side // 4, side // 4, 4))
  ksizes: (1, 2, 2, 1)
examples:
  - attrs: {ksizes: [1, 1, 2, 1], strides: [1, 1, 1, 1], rates: [1, 1, 2, 1], padding: SAME}
    inputs:
      images: {dtype: float32, shape: [1, 1, 3, 1], values: [1, 2, 3]}
    outputs:
      - {dtype: float32, shape: [1, 1, 3, 2], values: [0, 2, 1, 3, 2, 0]}
