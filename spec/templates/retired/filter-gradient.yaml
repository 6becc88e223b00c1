# Follows a convolution's template, for its gradient with respect to the filter.
inputs:
  input: T
  filter_sizes: {type: int32, role: static, form: scalar-or-vector}
  out_backprop: T
let:
  filter_shape: filter_sizes
constraints:
  gradient-matches:
    says: out_backprop has the shape of the convolution's output.
    rule: out_backprop.shape == result
    basis: documented
outputs:
  output: {type: T, shape: filter_sizes}
terms: prod(without(result, layout.index("C")))
allocates: extent(filter_sizes)
