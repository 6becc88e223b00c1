format: 1
like: convolution-layers
op: Conv2D
summary: Slide a filter of shape [height, width, in channels, out channels] over a batch of images, summing products.
notes:
  - If the input has g times the filter's in channels, both sets of channels form g groups, which do not mix.
  - use_cudnn_on_gpu picks an implementation, and does not change the result.
types: {T: [float, int32]}
inputs: {input: T, filter: T}
attrs:
  strides: {type: ints}
  padding: {type: string, values: [VALID, SAME, EXPLICIT]}
  explicit_paddings: {type: ints, default: []}
  data_format: {type: string, default: NHWC, values: [NHWC, NCHW]}
  use_cudnn_on_gpu: {type: bool, default: true}
  dilations: {type: ints, default: [1, 1, 1, 1]}
let:
  layout: data_format
  sizes: input.shape
  margins: explicit_paddings
  unwindowed: "[layout.index(c) for c in 'NC']"  # The positions of the batch and channel dimensions.
  plain: '"NHWC"'  # The layout with channels last.
  rank: len(plain) - 2  # The number of spatial dimensions.
  filter_shape: filter.shape
  kernel: filter_shape  # The taps along each dimension, the channels of one group, and all out channels.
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
    basis: documented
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
outputs:
  output: {type: T, shape: result}
accuracy: sum
terms: prod(kernel[:-1])
weight: 1.5
draw:
  layout: data_format
  plain: '"NHWC"'
  free: shape(5, scale=0.75)  # The channels of a group, the batch, the image, and the out channels of a group.
  groups: choice([1, 1, 1, 1, 2, 3])
  channels: max(free[0], 1) * groups
  dilate: true
  plainly: "[window_for(n, padding, dilate, c in 'HW') for n, c in zip((*free[1:-1], channels), plain)]"
  each: arranged(plainly, plain, layout)
  input_sizes, taps, strides, dilations, explicit_paddings, _: window_operands(each, padding)
  filter_sizes: (*arranged(taps, layout, plain[1:-1]), max(free[0], 1), free[-1] * groups)
  input: tensor(input_sizes)
  filter: tensor(filter_sizes)
layers:
  long-sum: {free: "(tiled(456, 640), *feature_maps(4, 14), tiled(32, 128))", "side, step": "(3, 1)"}
workload:
  sizes: (1, side // 4, side // 4, 16)
  filter_sizes: (3, 3, 16, 16)
  input: tensor(sizes)
  filter: tensor(filter_sizes)
  strides: "[1] * len(sizes)"
  padding: '"SAME"'
  flops: 2 * n * prod(filter_sizes) // 16
examples:
  - attrs: {strides: [1, 1, 1, 1], padding: SAME}
    inputs:
      input: {dtype: float32, shape: [1, 1, 3, 1], values: [1, 2, 3]}
      filter: {dtype: float32, shape: [1, 2, 1, 1], values: [10, 1]}
    outputs:
      - {dtype: float32, shape: [1, 1, 3, 1], values: [12, 23, 30]}
