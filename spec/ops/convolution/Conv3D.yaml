format: 1
like: convolution-3d-cases
op: Conv3D
summary: Slide a filter of shape [depth, height, width, in channels, out channels] over a batch of volumes, summing products.
notes:
  - The docs ask for equal in channels. A multiple may be refused, or form groups as it does for Conv2D.
types: {T: float}
inputs: {input: T, filter: T}
attrs:
  strides: {type: ints}
  padding: {type: string, values: [VALID, SAME]}
  data_format: {type: string, default: NDHWC, values: [NDHWC, NCDHW]}
  dilations: {type: ints, default: [1, 1, 1, 1, 1]}
let:
  layout: data_format
  sizes: input.shape
  margins: ()
  unwindowed: "[layout.index(c) for c in 'NC']"  # The positions of the batch and channel dimensions.
  plain: '"NDHWC"'  # The layout with channels last.
  rank: len(plain) - 2  # The number of spatial dimensions.
  filter_shape: filter.shape
  kernel: filter_shape  # The taps along each dimension, the channels of one group, and all out channels.
  channels: sizes[layout.index("C")]
  # For each dimension: the size and stride of the window, the padding, and the number of `outputs`.
  window: windows(sizes, arranged((1, *kernel[:rank], 1), plain, layout), strides, dilations, padding, margins)
  result: replaced([w.outputs for w in window], layout.index("C"), kernel[-1])  # The shape of the output.
constraints:
  input-is-5d: {says: The input has the shape of a 5-D tensor., rule: len(sizes) == 5 and min(sizes) >= 0, basis: documented}
  five-strides: {says: strides has five entries., rule: len(strides) == 5, basis: documented}
  strides-positive: {says: Each stride is at least 1., rule: min(strides) >= 1, basis: ruling}
  filter-is-5d:
    says: The filter has the shape of a 5-D tensor.
    rule: len(filter_shape) == 5 and min(filter_shape) >= 0
    basis: documented
  five-dilations: {says: dilations has five entries., rule: len(dilations) == 5, basis: documented}
  dilations-positive: {says: Each dilation is at least 1., rule: min(dilations) >= 1, basis: ruling}
  strides-are-spatial: {says: The batch and channel strides are 1., rule: "all(strides[d] == 1 for d in unwindowed)", basis: documented}
  dilations-are-spatial:
    says: The batch and channel dilations are 1.
    rule: all(dilations[d] == 1 for d in unwindowed)
    basis: documented
  filter-has-taps:
    says: The filter has taps and in channels. Without them its span and its groups have no meaning.
    rule: min(kernel[:rank + 1]) >= 1
    else: undefined
    basis: ruling
  channels-form-groups:
    says: The input's channels are one or more times the filter's in channels.
    rule: channels >= 1 and channels % kernel[rank] == 0
    basis: documented
  outputs-form-groups:
    says: The out channels divide evenly among the groups.
    rule: kernel[rank + 1] % (channels // kernel[rank]) == 0
    basis: ruling
  sizes-not-negative: {says: No output size is negative., rule: all(w.outputs >= 0 for w in window), basis: ruling}
  window-fits:
    says: The dilated filter fits in the padded input, so that the output is not empty for want of room.
    rule: all(w.outputs > 0 for w in arranged(window, layout, plain[1:-1]))
    else: lenient
    basis: ruling
  one-group:
    says: The input has as many channels as the filter has in channels.
    rule: channels == kernel[-2]
    else: lenient
    basis: ruling
outputs:
  output: {type: T, shape: result}
accuracy: sum
terms: prod(kernel[:-1])
weight: 0.6
examples:
  - attrs: {strides: [1, 1, 1, 1, 1], padding: SAME}
    inputs:
      input: {dtype: float32, shape: [1, 3, 1, 1, 1], values: [1, 2, 3]}
      filter: {dtype: float32, shape: [2, 1, 1, 1, 1], values: [10, 1]}
    outputs:
      - {dtype: float32, shape: [1, 3, 1, 1, 1], values: [12, 23, 30]}
