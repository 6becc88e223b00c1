format: 1
like: pooling-layers
op: MaxPoolV2
summary: MaxPool, with the window's sizes and strides as inputs.
types: {T: [float, signed, uint8, uint16]}
inputs:
  input: T
  ksize: {type: int32, role: static, form: scalar-or-vector, basis: ruling, ceiling: 70}
  strides: {type: int32, role: static, form: scalar-or-vector, basis: ruling, ceiling: 70}
attrs:
  padding: {type: string, values: [VALID, SAME]}
  data_format: {type: string, default: NHWC, values: [NHWC, NCHW, NCHW_VECT_C]}
let:
  layout: data_format
  sizes: input.shape
  margins: ()
  unwindowed: "[layout.index(c) for c in 'NC']"  # The positions of the batch and channel dimensions.
  plain: '"NHWC"'  # The layout with channels last.
  # For each dimension: the size and stride of the window, the padding, and the number of `outputs`.
  window: windows(sizes, ksize, strides, [1] * len(plain), padding, margins)
  result: tuple(w.outputs for w in window)  # The shape of the output.
constraints:
  input-is-4d: {says: input has four dimensions., rule: input.ndim == 4 or data_format == "NCHW_VECT_C", basis: documented}
  four-strides: {says: strides has four entries., rule: len(strides) == 4, basis: documented}
  strides-positive: {says: Each stride is at least 1., rule: min(strides) >= 1, basis: ruling}
  layout-is-plain:
    says: The layout is NHWC or NCHW. Packed channels belong to the quantized types, which are not specified.
    rule: data_format != "NCHW_VECT_C"
    else: undefined
    basis: ruling
  four-sizes: {says: ksize has four entries., rule: len(ksize) == 4, basis: documented}
  sizes-positive: {says: Each window size is at least 1., rule: min(ksize) >= 1, basis: ruling}
  sizes-not-negative: {says: No output size is negative., rule: all(w.outputs >= 0 for w in window), basis: ruling}
  window-fits:
    says: The window fits in the padded input, so that the output is not empty for want of room.
    rule: all(w.outputs > 0 or (d in unwindowed and w.taps == 1) for d, w in enumerate(window))
    else: lenient
    basis: ruling
outputs:
  output: {type: T, shape: result}
accuracy: exact
terms: prod(ksize)
weight: 1
draw:
  layout: data_format[:4]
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
examples:
  - attrs: {padding: SAME}
    inputs:
      input: {dtype: float32, shape: [1, 1, 3, 1], values: [-1, -2, -3]}
      ksize: {dtype: int32, shape: [4], values: [1, 1, 2, 1]}
      strides: {dtype: int32, shape: [4], values: [1, 1, 2, 1]}
    outputs:
      - {dtype: float32, shape: [1, 1, 2, 1], values: [-1, -3]}
