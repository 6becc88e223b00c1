like: window-2d
op: MaxPool
summary: The largest element in each window of a 4-D tensor. Padding takes no part.
types: {T: [float, signed, uint8, uint16]}
inputs: {input: T}
attrs:
  ksize: {type: ints}
  data_format: {type: string, default: NHWC, values: [NHWC, NCHW, NCHW_VECT_C]}
let:
  window: windows(input.shape, ksize, strides, (1, 1, 1, 1), padding, explicit_paddings)
constraints:
  input-is-4d: {says: input has four dimensions., rule: input.ndim == 4 or data_format == "NCHW_VECT_C", basis: documented}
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
  output: {type: T, shape: "[w.outputs for w in window]"}
accuracy: exact
terms: prod(ksize)
workload:
  input: tensor((1, side // 4, side // 4, 16))
  ksize: (1, 2, 2, 1)
  strides: (1, 2, 2, 1)
weight: 1.5
draw:
  layout: data_format[:4]
  across: choice(["HW"] * 8 + ["C", "NHWC"])
  each: "[window_for(n, padding, slide=c in across) for n, c in zip(shape(4, scale=0.75), layout)]"
  input: tensor([w.length for w in each])
  ksize: "[w.taps for w in each]"
  strides: "[w.stride for w in each]"
  explicit_paddings: "[p for w in each for p in (w.before, w.after) if padding == 'EXPLICIT']"
examples:
  - attrs: {ksize: [1, 1, 2, 1], strides: [1, 1, 2, 1], padding: SAME}
    inputs:
      input: {dtype: float32, shape: [1, 1, 3, 1], values: [-1, -2, -3]}
    outputs:
      - {dtype: float32, shape: [1, 1, 2, 1], values: [-1, -3]}
