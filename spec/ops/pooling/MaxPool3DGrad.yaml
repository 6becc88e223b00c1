format: 1
like: pooling-3d-cases
op: MaxPool3DGrad
summary: The gradient of MaxPool3D with respect to its input, given that with respect to its output.
notes:
  - A window's gradient goes to its maximum. Cells that tie may take or share it, but none of it is lost or doubled.
  - Each NaN may rank highest or lowest.
types: {T: [float16, bfloat16, float32], TInput: [float16, bfloat16, float32]}
inputs:
  orig_input: TInput
  orig_output: {type: TInput, derived: "maxima_of(orig_input, window)"}
  grad: T
attrs:
  strides: {type: ints}
  padding: {type: string, values: [VALID, SAME]}
  data_format: {type: string, default: NDHWC, values: [NDHWC, NCDHW]}
  ksize: {type: ints}
let:
  layout: data_format
  sizes: orig_input.shape
  margins: ()
  unwindowed: "[layout.index(c) for c in 'NC']"  # The positions of the batch and channel dimensions.
  plain: '"NDHWC"'  # The layout with channels last.
  # For each dimension: the size and stride of the window, the padding, and the number of `outputs`.
  window: windows(sizes, ksize, strides, [1] * len(plain), padding, margins)
  result: tuple(w.outputs for w in window)  # The shape of the forward op's output.
constraints:
  input-is-5d: {says: The input has the shape of a 5-D tensor., rule: len(sizes) == 5 and min(sizes) >= 0, basis: documented}
  five-strides: {says: strides has five entries., rule: len(strides) == 5, basis: documented}
  strides-positive: {says: Each stride is at least 1., rule: min(strides) >= 1, basis: ruling}
  five-sizes: {says: ksize has five entries., rule: len(ksize) == 5, basis: documented}
  sizes-positive: {says: Each window size is at least 1., rule: min(ksize) >= 1, basis: ruling}
  strides-are-spatial: {says: The batch and channel strides are 1., rule: "all(strides[d] == 1 for d in unwindowed)", basis: documented}
  sizes-are-spatial:
    says: The window is 1 along the batch and the channels.
    rule: all(ksize[d] == 1 for d in unwindowed)
    basis: documented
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
weight: 1  # Few kernels take two different dtypes.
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
  - attrs: {ksize: [1, 2, 1, 1, 1], strides: [1, 1, 1, 1, 1], padding: VALID}
    inputs:
      orig_input: {dtype: float32, shape: [1, 4, 1, 1, 1], values: [1, 5, 2, 3]}
      orig_output: {dtype: float32, shape: [1, 3, 1, 1, 1], values: [5, 5, 3]}
      grad: {dtype: float32, shape: [1, 3, 1, 1, 1], values: [1, 2, 4]}
    outputs:
      - {dtype: float32, shape: [1, 4, 1, 1, 1], values: [0, 3, 0, 4]}
