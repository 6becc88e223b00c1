# A convolution in any number of dimensions. It follows filter-2d or filter-3d, and a gradient's template may follow it.
notes:
  - If the input has g times the filter's in channels, both sets of channels form g groups, which do not mix.
  - use_cudnn_on_gpu picks an implementation, and does not change the result.
types: {T: float}
let:
  rank: len(plain) - 2
  filter_shape: filter.shape
  kernel: filter_shape  # The taps along each dimension, the channels of one group, and all out channels.
  channels: sizes[layout.index("C")]
  window: windows(sizes, arranged((1, *kernel[:rank], 1), plain, layout), strides, dilations, padding, margins)
  result: replaced([w.outputs for w in window], layout.index("C"), kernel[-1])
constraints:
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
weight: 0.6
draw:
  lenient: true
  free: shape(5, scale=0.5)  # The channels of a group, the batch, the image, and the out channels of a group.
  groups: choice([1, 1, 1, 1, 2, 3])
  channels: max(free[0], 1) * groups
  dilate: chance(0.4)  # Many kernels lack dilation.
  plainly: sliding((*free[1:-1], channels), plain, plain[1:-1], padding, dilate)
  each: arranged(plainly, plain, layout)
  input_sizes, taps, strides, dilations, explicit_paddings, slid: window_operands(each, padding)
  filter_sizes: (*arranged(taps, layout, plain[1:-1]), max(free[0], 1), free[-1] * groups)
  input: tensor(input_sizes)
  filter: tensor(filter_sizes)
  out_backprop: tensor(replaced(slid, layout.index("C"), free[-1] * groups))
workload:
  input_sizes: sizes
  input: tensor(sizes)
  filter: tensor(filter_sizes)
  out_backprop: tensor(sizes)
  strides: "[1] * len(sizes)"
  padding: '"SAME"'
  flops: 2 * n * prod(filter_sizes) // 16
