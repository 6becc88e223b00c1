# What pooling needs for three dimensions. The template `pooling` follows it.
like: window-3d
attrs:
  ksize: {type: ints}
constraints:
  five-sizes: {says: ksize has five entries., rule: len(ksize) == 5, basis: documented}
  sizes-positive: {says: Each window size is at least 1., rule: min(ksize) >= 1, basis: ruling}
  strides-are-spatial: {says: The batch and channel strides are 1., rule: "all(strides[d] == 1 for d in unwindowed)", basis: documented}
  sizes-are-spatial:
    says: The window is 1 along the batch and the channels.
    rule: all(ksize[d] == 1 for d in unwindowed)
    basis: documented
draw:
  across: '"DHW"'
  lengths: shape(5, scale=0.125)
