like: patches
op: Dilation2D
summary: The largest sum of an input cell and the filter's tap above it, in each window of each channel. Padding takes no part.
notes:
  - Each sum is correctly rounded, or wraps, before the largest is taken.
  - A window whose taps all fall on padding has no maximum, and its element is not judged.
types: {T: real}
inputs: {input: T, filter: T}
let:
  taps: filter.shape[:2]
constraints:
  filter-is-3d: {says: filter has three dimensions., rule: filter.ndim == 3, basis: documented}
  channels-match: {says: input and filter have the same depth., rule: "sizes[3] == filter.shape[2]", basis: documented}
  filter-has-taps:
    says: The filter has height and width. Without them its span has no meaning.
    rule: min(taps) >= 1
    else: undefined
    basis: ruling
  sizes-not-negative: {says: No output size is negative., rule: all(w.outputs >= 0 for w in window), basis: ruling}
  window-fits:
    says: The window fits in the padded input, so that the output is not empty for want of room.
    rule: all(w.outputs > 0 for w in window[1:3])
    else: lenient
    basis: ruling
outputs:
  output: {type: T, shape: "[w.outputs for w in window]"}
accuracy: exact
terms: 2 * prod(taps)
draw:
  input: tensor(sizes)
  filter: tensor((*ksizes[1:3], sizes[3]))
workload:
  input: tensor(sizes)
  filter: tensor((3, 3, 16))
examples:
  - attrs: {strides: [1, 1, 1, 1], rates: [1, 1, 1, 1], padding: SAME}
    inputs:
      input: {dtype: float32, shape: [1, 1, 3, 1], values: [-1, -5, -3]}
      filter: {dtype: float32, shape: [1, 2, 1], values: [0, 3]}
    outputs:
      - {dtype: float32, shape: [1, 1, 3, 1], values: [-1, 0, -3]}
