# The generated cases and the benchmark of DepthwiseConv2dNative and its gradients. Each op's own file holds its rules.
draw:
  layout: data_format
  plain: '"NHWC"'
  lenient: true
  free: shape(5, scale=0.5)  # The channels of a group, the batch, the image, and the out channels of a group.
  groups: free[0]
  channels: groups
  dilate: chance(0.25)
  plainly: sliding((*free[1:-1], channels), plain, plain[1:-1], padding, dilate)
  each: arranged(with_one_stride(plainly, 0.7), plain, layout)
  input_sizes, taps, strides, dilations, explicit_paddings, slid: window_operands(each, padding)
  filter_sizes: (*arranged(taps, layout, "HW"), channels, free[-1])
  input: tensor(input_sizes)
  filter: tensor(filter_sizes)
  out_backprop: tensor(replaced(slid, layout.index("C"), free[-1] * groups))
workload:
  sizes: (1, side // 4, side // 4, 16)
  filter_sizes: (3, 3, 16, 1)
  input_sizes: sizes
  input: tensor(sizes)
  filter: tensor(filter_sizes)
  out_backprop: tensor(sizes)
  strides: "[1] * len(sizes)"
  padding: '"SAME"'
  flops: 2 * n * prod(filter_sizes) // 16
