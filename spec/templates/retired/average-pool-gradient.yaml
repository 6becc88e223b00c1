# Follows `pooling`, for the gradient of its mean.
types: {T: float}
inputs:
  orig_input_shape: {type: int32, role: static, form: scalar-or-vector}
  grad: T
let:
  sizes: orig_input_shape
constraints:
  gradient-matches: {says: grad has the pooled shape., rule: grad.shape == result, basis: documented}
outputs:
  output: {type: T, shape: sizes}
accuracy: composite
allocates: extent(orig_input_shape)
draw:
  orig_input_shape: sizes
  grad: tensor(result)
workload:
  orig_input_shape: sizes
  grad: tensor(result)
