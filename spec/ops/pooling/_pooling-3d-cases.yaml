# The generated cases and the benchmark of pooling in three dimensions. Each op's own file holds its rules.
draw:
  layout: data_format
  plain: '"NDHWC"'
  across: '"DHW"'
  lengths: shape(5, scale=0.125)
  lenient: true
  each: sliding(lengths, layout, across, padding, whole=chance(0.15))
  sizes, ksize, strides, _, explicit_paddings, result: window_operands(each, padding)
  input: tensor(sizes)
workload:
  sizes: (1, 4, side // 8, side // 8, 16)
  ksize: (1, *[2] * (len(sizes) - 2), 1)
  strides: ksize
  result: "[size // k for size, k in zip(sizes, ksize)]"
  input: tensor(sizes)
