like: window
attrs:
  data_format: {type: string, default: NDHWC, values: [NDHWC, NCDHW]}
let:
  plain: '"NDHWC"'
constraints:
  input-is-5d: {says: The input has the shape of a 5-D tensor., rule: len(sizes) == 5 and min(sizes) >= 0, basis: documented}
  five-strides: {says: strides has five entries., rule: len(strides) == 5, basis: documented}
  strides-positive: {says: Each stride is at least 1., rule: min(strides) >= 1, basis: ruling}
draw:
  plain: '"NDHWC"'
workload:
  sizes: (1, 4, side // 8, side // 8, 16)
