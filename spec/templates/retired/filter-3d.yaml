# What a convolution needs for three dimensions. See convolution-3d.
like: window-3d
attrs:
  dilations: {type: ints, default: [1, 1, 1, 1, 1]}
constraints:
  filter-is-5d:
    says: The filter has the shape of a 5-D tensor.
    rule: len(filter_shape) == 5 and min(filter_shape) >= 0
    basis: documented
  five-dilations: {says: dilations has five entries., rule: len(dilations) == 5, basis: documented}
workload:
  filter_sizes: (3, 3, 3, 16, 16)
