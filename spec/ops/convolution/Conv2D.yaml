like: window-2d
op: Conv2D
summary: Slide a filter of shape [height, width, in channels, out channels] over a batch of images, summing products.
notes:
  - If the input has g times the filter's in channels, both sets of channels form g groups, which do not mix.
  - use_cudnn_on_gpu picks an implementation, and does not change the result.
types: {T: [float, int32]}
inputs: {input: T, filter: T}
attrs:
  use_cudnn_on_gpu: {type: bool, default: true}
  dilations: {type: ints, default: [1, 1, 1, 1]}
let:
  channels: input.shape[data_format.index("C")]
  taps: arranged((1, *filter.shape[:2], 1), "NHWC", data_format)
  window: windows(input.shape, taps, strides, dilations, padding, explicit_paddings)
constraints:
  filter-is-4d: {says: filter has four dimensions., rule: filter.ndim == 4, basis: documented}
  four-dilations: {says: dilations has four entries., rule: len(dilations) == 4, basis: documented}
  dilations-positive: {says: Each dilation is at least 1., rule: min(dilations) >= 1, basis: ruling}
  strides-are-spatial: {says: The batch and channel strides are 1., rule: "all(strides[d] == 1 for d in unwindowed)", basis: documented}
  dilations-are-spatial:
    says: The batch and channel dilations are 1.
    rule: all(dilations[d] == 1 for d in unwindowed)
    basis: documented
  paddings-are-spatial:
    says: The batch and channel dimensions are not padded.
    rule: not any(p for d in unwindowed for p in explicit_paddings[2 * d:2 * d + 2])
    basis: ruling
  filter-has-taps:
    says: The filter has height, width and in channels. Without them its span and its groups have no meaning.
    rule: min(filter.shape[:3]) >= 1
    else: undefined
    basis: ruling
  channels-form-groups:
    says: The input's channels are one or more times the filter's in channels.
    rule: channels >= 1 and channels % filter.shape[2] == 0
    basis: documented
  outputs-form-groups:
    says: The out channels divide evenly among the groups.
    rule: filter.shape[3] % (channels // filter.shape[2]) == 0
    basis: documented
  sizes-not-negative: {says: No output size is negative., rule: all(w.outputs >= 0 for w in window), basis: ruling}
  window-fits:
    says: The dilated filter fits in the padded input, so that the output is not empty for want of room.
    rule: all(w.outputs > 0 for w in arranged(window, data_format, "HW"))
    else: lenient
    basis: ruling
outputs:
  output: {type: T, shape: "replaced([w.outputs for w in window], data_format.index('C'), filter.shape[3])"}
accuracy: sum
terms: prod(filter.shape[:3])
workload:
  input: tensor((1, side // 4, side // 4, 16))
  filter: tensor((3, 3, 16, 16))
  strides: (1, 1, 1, 1)
  padding: '"SAME"'
  flops: 2 * n * 3 * 3 * 16
weight: 1.5
draw:
  depth, batch, height, width, features: shape(5, scale=0.75)
  groups: choice([1, 1, 1, 1, 2, 3])
  h, w: "[window_for(n, padding, dilate=True) for n in (height, width)]"
  input: tensor(arranged((batch, h.length, w.length, max(depth, 1) * groups), "NHWC", data_format))
  filter: tensor((h.taps, w.taps, max(depth, 1), features * groups))
  strides: arranged((1, h.stride, w.stride, 1), "NHWC", data_format)
  dilations: arranged((1, h.dilation, w.dilation, 1), "NHWC", data_format)
  pads: arranged([(0, 0), (h.before, h.after), (w.before, w.after), (0, 0)], "NHWC", data_format)
  explicit_paddings: "[p for pair in pads for p in pair if padding == 'EXPLICIT']"
examples:
  - attrs: {strides: [1, 1, 1, 1], padding: SAME}
    inputs:
      input: {dtype: float32, shape: [1, 1, 3, 1], values: [1, 2, 3]}
      filter: {dtype: float32, shape: [1, 2, 1, 1], values: [10, 1]}
    outputs:
      - {dtype: float32, shape: [1, 1, 3, 1], values: [12, 23, 30]}
