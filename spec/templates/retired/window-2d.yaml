like: window
let:
  plain: '"NHWC"'
constraints:
  input-is-4d: {says: The input has the shape of a 4-D tensor., rule: len(sizes) == 4 and min(sizes) >= 0, basis: documented}
  four-strides: {says: strides has four entries., rule: len(strides) == 4, basis: documented}
  strides-positive: {says: Each stride is at least 1., rule: min(strides) >= 1, basis: ruling}
draw:
  plain: '"NHWC"'
workload:
  sizes: (1, side // 4, side // 4, 16)
