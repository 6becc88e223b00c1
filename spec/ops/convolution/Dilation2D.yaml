format: 1
op: Dilation2D
summary: The largest sum of an input cell and the filter's tap above it, in each window of each channel. Padding takes no part.
notes:
  - Each sum is correctly rounded, or wraps, before the largest is taken.
  - A window whose taps all fall on padding has no maximum, and its element is not judged.
types: {T: real}
inputs: {input: T, filter: T}
attrs:
  strides: {type: ints}
  padding: {type: string, values: [VALID, SAME]}
  rates: {type: ints}
let:
  layout: '"NHWC"'
  sizes: input.shape
  margins: ()
  unwindowed: "[layout.index(c) for c in 'NC']"  # The positions of the batch and channel dimensions.
  plain: '"NHWC"'  # The layout with channels last.
  taps: filter.shape[:2]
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
  filter-is-3d: {says: filter has three dimensions., rule: filter.ndim == 3, basis: documented}
  channels-match: {says: input and filter have the same depth., rule: "sizes[3] == filter.shape[2]", basis: documented}
  filter-has-taps:
    says: The filter has height and width. Without them its span has no meaning.
    rule: min(taps) >= 1
    else: undefined
    basis: ruling
  sizes-not-negative: {says: No output size is negative., rule: all(w.outputs >= 0 for w in window), basis: ruling}
  window-fits:
    says: The window fits in the padded input, so that the output is not empty for want of room.
    rule: all(w.outputs > 0 for w in window[1:3])
    else: lenient
    basis: ruling
outputs:
  output: {type: T, shape: "[w.outputs for w in window]"}
accuracy: exact
terms: 2 * prod(taps)
draw:
  layout: '"NHWC"'
  plain: '"NHWC"'
  each: sliding(shape(4, scale=0.25), layout, "HW", padding, dilate=True)
  sizes, ksizes, strides, rates, _, _: window_operands(each, padding)
  input: tensor(sizes)
  filter: tensor((*ksizes[1:3], sizes[3]))
workload:
  sizes: (1, side // 4, side // 4, 16)
  strides: (1, 1, 1, 1)
  rates: (1, 1, 1, 1)
  padding: '"SAME"'
  input: tensor(sizes)
  filter: tensor((3, 3, 16))
examples:
  - attrs: {strides: [1, 1, 1, 1], rates: [1, 1, 1, 1], padding: SAME}
    inputs:
      input: {dtype: float32, shape: [1, 1, 3, 1], values: [-1, -5, -3]}
      filter: {dtype: float32, shape: [1, 2, 1], values: [0, 3]}
    outputs:
      - {dtype: float32, shape: [1, 1, 3, 1], values: [-1, 0, -3]}
