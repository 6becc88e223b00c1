# Follows `pooling`, for the gradient of its maximum.
notes:
  - A window's gradient goes to its maximum. Cells that tie may take or share it, but none of it is lost or doubled.
  - Each NaN may rank highest or lowest.
let:
  sizes: orig_input.shape
constraints:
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
draw:
  orig_input: tensor(sizes)
  orig_output: max_pooled(orig_input, ksize, strides, padding, explicit_paddings)
  grad: tensor(result)
workload:
  orig_input: tensor(sizes)
  orig_output: max_pooled(orig_input, ksize, strides, padding, ())
  grad: tensor(result)
