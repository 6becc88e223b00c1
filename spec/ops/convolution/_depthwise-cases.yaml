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
layers:
  any:
    free: (*shape(4), choice([1, 1, 2]))
    side, step: choice([(3, 1), (3, 2), (5, 1), (2, 1)])
    plainly: square_windows((*free[1:-1], free[0]), side, step, padding)
  3x3: {free: "(tiled(32, 1024), *feature_maps(7, 112), 1)", "side, step": "(3, 1)"}
  3x3-stride-2: {free: "(tiled(32, 1024), *feature_maps(14, 112), 1)", "side, step": "(3, 2)"}
  wide: {free: "(tiled(32, 512), *feature_maps(14, 56), 1)", "side, step": "choice([(5, 1), (5, 2), (7, 1)])"}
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
