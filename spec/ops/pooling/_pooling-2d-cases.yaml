# The generated cases and the benchmark of pooling in two dimensions. Each op's own file holds its rules.
draw:
  layout: data_format
  plain: '"NHWC"'
  across: choice(["HW"] * 8 + ["C", "NHWC"])
  lengths: shape(4, scale=0.5)
  lenient: true
  each: sliding(lengths, layout, across, padding, whole=chance(0.15))
  sizes, ksize, strides, _, explicit_paddings, result: window_operands(each, padding)
  input: tensor(sizes)
workload:
  sizes: (1, side // 4, side // 4, 16)
  ksize: (1, *[2] * (len(sizes) - 2), 1)
  strides: ksize
  result: "[size // k for size, k in zip(sizes, ksize)]"
  input: tensor(sizes)
