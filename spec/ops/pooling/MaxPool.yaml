format: 1
like: pooling-layers
op: MaxPool
summary: The largest element in each window of a 4-D tensor. Padding takes no part.
types: {T: [float, signed, uint8, uint16]}
inputs: {input: T}
attrs:
  strides: {type: ints}
  padding: {type: string, values: [VALID, SAME, EXPLICIT]}
  explicit_paddings: {type: ints, default: []}
  data_format: {type: string, default: NHWC, values: [NHWC, NCHW, NCHW_VECT_C]}
  ksize: {type: ints}
let:
  layout: data_format
  sizes: input.shape
  margins: explicit_paddings
  unwindowed: "[layout.index(c) for c in 'NC']"  # The positions of the batch and channel dimensions.
  plain: '"NHWC"'  # The layout with channels last.
  # For each dimension: the size and stride of the window, the padding, and the number of `outputs`.
  window: windows(sizes, ksize, strides, [1] * len(plain), padding, margins)
  result: tuple(w.outputs for w in window)  # The shape of the output.
constraints:
  input-is-4d: {says: input has four dimensions., rule: input.ndim == 4 or data_format == "NCHW_VECT_C", basis: documented}
  four-strides: {says: strides has four entries., rule: len(strides) == 4, basis: documented}
  strides-positive: {says: Each stride is at least 1., rule: min(strides) >= 1, basis: ruling}
  paddings-match-mode:
    says: explicit_paddings has eight entries if padding is EXPLICIT, and none otherwise.
    rule: len(explicit_paddings) == (8 if padding == "EXPLICIT" else 0)
    basis: ruling
  paddings-not-negative: {says: No padding is negative., rule: all(p >= 0 for p in explicit_paddings), basis: ruling}
  layout-is-plain:
    says: The layout is NHWC or NCHW. Packed channels belong to the quantized types, which are not specified.
    rule: data_format != "NCHW_VECT_C"
    else: undefined
    basis: ruling
  four-sizes: {says: ksize has four entries., rule: len(ksize) == 4, basis: documented}
  sizes-positive: {says: Each window size is at least 1., rule: min(ksize) >= 1, basis: ruling}
  windows-meet-input:
    says: No window lies in the padding alone, where it would have no maximum.
    rule: all(max(w.before, w.after) < w.taps and (w.length > 0 or w.outputs <= 0) for w in window)
    else: undefined
    basis: ruling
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
weight: 1.5
draw:
  layout: data_format[:4]
  plain: '"NHWC"'
  across: choice(["HW"] * 8 + ["C", "NHWC"])
  lengths: shape(4, scale=0.75)
  each: "[window_for(n, padding, slide=c in across) for n, c in zip(lengths, layout)]"
  sizes, ksize, strides, _, explicit_paddings, result: window_operands(each, padding)
  input: tensor(sizes)
workload:
  sizes: (1, side // 4, side // 4, 16)
  ksize: (1, *[2] * (len(sizes) - 2), 1)
  strides: ksize
  input: tensor(sizes)
examples:
  - attrs: {ksize: [1, 1, 2, 1], strides: [1, 1, 2, 1], padding: SAME}
    inputs:
      input: {dtype: float32, shape: [1, 1, 3, 1], values: [-1, -2, -3]}
    outputs:
      - {dtype: float32, shape: [1, 1, 2, 1], values: [-1, -3]}
