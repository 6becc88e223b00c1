# The generated cases and the benchmark of Conv3D and its gradients. Each op's own file holds its rules.
draw:
  layout: data_format
  plain: '"NDHWC"'
  lenient: true
  free: shape(6, scale=0.125)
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
layers:
  3x3x3:
    groups: 1
    free: (tiled(16, 128), *feature_maps(7, 32, dims=3), tiled(16, 128))
    plainly: square_windows((*free[1:-1], free[0]), 3, choice([1, 1, 2]), padding)
workload:
  sizes: (1, 4, side // 8, side // 8, 16)
  filter_sizes: (3, 3, 3, 16, 16)
  input_sizes: sizes
  input: tensor(sizes)
  filter: tensor(filter_sizes)
  out_backprop: tensor(sizes)
  strides: "[1] * len(sizes)"
  padding: '"SAME"'
  flops: 2 * n * prod(filter_sizes) // 16
