# What pooling needs for two dimensions. It stands between window-2d and `pooling`.
attrs:
  data_format: {type: string, default: NHWC, values: [NHWC, NCHW]}
  ksize: {type: ints}
constraints:
  four-sizes: {says: ksize has four entries., rule: len(ksize) == 4, basis: documented}
  sizes-positive: {says: Each window size is at least 1., rule: min(ksize) >= 1, basis: ruling}
draw:
  across: choice(["HW"] * 8 + ["C", "NHWC"])
  lengths: shape(4, scale=0.5)
