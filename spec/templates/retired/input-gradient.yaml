# Follows a convolution's template, for its gradient with respect to the input.
inputs:
  input_sizes: {type: int32, role: static, form: scalar-or-vector}
  filter: T
  out_backprop: T
let:
  sizes: input_sizes
constraints:
  gradient-matches:
    says: out_backprop has the shape of the convolution's output.
    rule: out_backprop.shape == result
    basis: documented
outputs:
  output: {type: T, shape: sizes}
terms: prod(kernel[:-2]) * kernel[-1] * kernel[-2] // max(channels, 1)
allocates: extent(input_sizes)
