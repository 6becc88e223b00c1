# A convolution with one group for each channel. The filter's elements lie as those of [height, width, 1, out channels].
like: [filter-2d, convolution]
notes: []
attrs:
  use_cudnn_on_gpu: null
let:
  kernel: (*filter_shape[:2], 1, filter_shape[2] * filter_shape[3])
constraints:
  filter-has-taps:
    says: The filter has height and width. Without them its span has no meaning.
    rule: min(filter_shape[:2]) >= 1
    else: undefined
    basis: ruling
  channels-form-groups: null
  outputs-form-groups: null
  channels-match: {says: The input has the filter's in channels., rule: "channels == filter_shape[2]", basis: documented}
draw:
  groups: free[0]
  channels: groups
  dilate: chance(0.25)
  each: arranged(with_one_stride(plainly, 0.7), plain, layout)
  filter_sizes: (*arranged(taps, layout, "HW"), channels, free[-1])
workload:
  filter_sizes: (3, 3, 16, 1)
