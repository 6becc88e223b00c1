format: 1
like: depthwise-cases
op: DepthwiseConv2dNative
summary: Convolve each channel alone with m filters, of shape [height, width, channels, m]. Channel k gives the out channels from k·m on.
types: {T: float}
inputs: {input: T, filter: T}
attrs:
  strides: {type: ints}
  padding: {type: string, values: [VALID, SAME, EXPLICIT]}
  explicit_paddings: {type: ints, default: []}
  data_format: {type: string, default: NHWC, values: [NHWC, NCHW]}
  dilations: {type: ints, default: [1, 1, 1, 1]}
let:
  layout: data_format
  sizes: input.shape
  margins: explicit_paddings
  unwindowed: "[layout.index(c) for c in 'NC']"  # The positions of the batch and channel dimensions.
  plain: '"NHWC"'  # The layout with channels last.
  rank: len(plain) - 2  # The number of spatial dimensions.
  filter_shape: filter.shape
  kernel: (*filter_shape[:2], 1, filter_shape[2] * filter_shape[3])
  channels: sizes[layout.index("C")]
  # For each dimension: the size and stride of the window, the padding, and the number of `outputs`.
  window: windows(sizes, arranged((1, *kernel[:rank], 1), plain, layout), strides, dilations, padding, margins)
  result: replaced([w.outputs for w in window], layout.index("C"), kernel[-1])  # The shape of the output.
constraints:
  input-is-4d: {says: The input has the shape of a 4-D tensor., rule: len(sizes) == 4 and min(sizes) >= 0, basis: documented}
  four-strides: {says: strides has four entries., rule: len(strides) == 4, basis: documented}
  strides-positive: {says: Each stride is at least 1., rule: min(strides) >= 1, basis: ruling}
  paddings-match-mode:
    says: explicit_paddings has eight entries if padding is EXPLICIT, and none otherwise.
    rule: len(explicit_paddings) == (8 if padding == "EXPLICIT" else 0)
    basis: ruling
  paddings-not-negative: {says: No padding is negative., rule: all(p >= 0 for p in explicit_paddings), basis: ruling}
  filter-is-4d:
    says: The filter has the shape of a 4-D tensor.
    rule: len(filter_shape) == 4 and min(filter_shape) >= 0
    basis: documented
  four-dilations: {says: dilations has four entries., rule: len(dilations) == 4, basis: documented}
  dilations-positive: {says: Each dilation is at least 1., rule: min(dilations) >= 1, basis: ruling}
  strides-are-spatial: {says: The batch and channel strides are 1., rule: "all(strides[d] == 1 for d in unwindowed)", basis: documented}
  dilations-are-spatial:
    says: The batch and channel dilations are 1.
    rule: all(dilations[d] == 1 for d in unwindowed)
    basis: documented
  paddings-are-spatial:
    says: The batch and channel dimensions are not padded.
    rule: not any(p for d in unwindowed for p in margins[2 * d:2 * d + 2])
    basis: ruling
  filter-has-taps:
    says: The filter has height and width. Without them its span has no meaning.
    rule: min(filter_shape[:2]) >= 1
    else: undefined
    basis: ruling
  sizes-not-negative: {says: No output size is negative., rule: all(w.outputs >= 0 for w in window), basis: ruling}
  window-fits:
    says: The dilated filter fits in the padded input, so that the output is not empty for want of room.
    rule: all(w.outputs > 0 for w in arranged(window, layout, plain[1:-1]))
    else: lenient
    basis: ruling
  channels-match: {says: The input has the filter's in channels., rule: "channels == filter_shape[2]", basis: documented}
outputs:
  output: {type: T, shape: result}
accuracy: sum
terms: prod(kernel[:-1])
weight: 0.6
examples:
  - attrs: {strides: [1, 1, 1, 1], padding: VALID}
    inputs:
      input: {dtype: float32, shape: [1, 1, 2, 2], values: [1, 2, 3, 4]}
      filter: {dtype: float32, shape: [1, 2, 2, 2], values: [10, 1, 10, 2, 1, 0, 1, 0]}
    outputs:
      - {dtype: float32, shape: [1, 1, 1, 4], values: [13, 1, 24, 4]}
