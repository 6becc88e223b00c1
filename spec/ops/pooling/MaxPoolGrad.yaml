format: 1
like: [pooling-2d-cases, pooling-layers]
op: MaxPoolGrad
summary: The gradient of MaxPool with respect to its input, given that with respect to its output.
notes:
  - A window's gradient goes to its maximum. Cells that tie may take or share it, but none of it is lost or doubled.
  - Each NaN may rank highest or lowest.
types: {T: real}
inputs:
  orig_input: T
  orig_output: {type: T, derived: "maxima_of(orig_input, window)"}
  grad: T
attrs:
  strides: {type: ints}
  padding: {type: string, values: [VALID, SAME, EXPLICIT]}
  explicit_paddings: {type: ints, default: []}
  data_format: {type: string, default: NHWC, values: [NHWC, NCHW]}
  ksize: {type: ints}
let:
  layout: data_format
  sizes: orig_input.shape
  margins: explicit_paddings
  unwindowed: "[layout.index(c) for c in 'NC']"  # The positions of the batch and channel dimensions.
  plain: '"NHWC"'  # The layout with channels last.
  # For each dimension: the size and stride of the window, the padding, and the number of `outputs`.
  window: windows(sizes, ksize, strides, [1] * len(plain), padding, margins)
  result: tuple(w.outputs for w in window)  # The shape of the forward op's output.
constraints:
  input-is-4d: {says: The input has the shape of a 4-D tensor., rule: len(sizes) == 4 and min(sizes) >= 0, basis: documented}
  four-strides: {says: strides has four entries., rule: len(strides) == 4, basis: documented}
  strides-positive: {says: Each stride is at least 1., rule: min(strides) >= 1, basis: ruling}
  paddings-match-mode:
    says: explicit_paddings has eight entries if padding is EXPLICIT, and none otherwise.
    rule: len(explicit_paddings) == (8 if padding == "EXPLICIT" else 0)
    basis: ruling
  paddings-not-negative: {says: No padding is negative., rule: all(p >= 0 for p in explicit_paddings), basis: ruling}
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
  output-matches: {says: orig_output has the pooled shape., rule: orig_output.shape == result, basis: documented}
  gradient-matches: {says: grad has the pooled shape., rule: grad.shape == result, basis: documented}
preconditions:
  output-is-original:
    says: orig_output holds the maximum of each window of orig_input.
    rule: holds_maxima(orig_output, orig_input, window)
    basis: documented
outputs:
  output: {type: T, shape: sizes}
accuracy: ordering
terms: 2 * prod(ksize)
weight: 0.75
draw:
  orig_input: tensor(sizes)
  orig_output: max_pooled(orig_input, ksize, strides, padding, explicit_paddings)
  grad: tensor(result)
largest: 1000000  # The reference reads the whole input.
workload:
  orig_input: tensor(sizes)
  orig_output: max_pooled(orig_input, ksize, strides, padding, ())
  grad: tensor(result)
examples:
  - attrs: {ksize: [1, 1, 2, 1], strides: [1, 1, 1, 1], padding: VALID}
    inputs:
      orig_input: {dtype: float32, shape: [1, 1, 4, 1], values: [1, 5, 2, 3]}
      orig_output: {dtype: float32, shape: [1, 1, 3, 1], values: [5, 5, 3]}
      grad: {dtype: float32, shape: [1, 1, 3, 1], values: [1, 2, 4]}
    outputs:
      - {dtype: float32, shape: [1, 1, 4, 1], values: [0, 3, 0, 4]}
