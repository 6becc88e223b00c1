like: [filter-2d, convolution, input-gradient]
op: Conv2DBackpropInput
summary: The gradient of Conv2D with respect to its input, given that with respect to its output.
types: {T: [float, int32]}
let:
  sizes: >-
    arranged((out_backprop.shape[0], *input_sizes, filter.shape[2]), "NHWC", layout)
    if len(input_sizes) == 2 and out_backprop.ndim == filter.ndim == 4 else input_sizes
constraints:
  all-sizes-given:
    says: input_sizes has the batch and the channels too. Without them, they follow from the other inputs.
    rule: len(input_sizes) == 4
    else: lenient
    basis: ruling
draw:
  input_sizes: arranged(input_sizes, layout, "HW") if chance(0.1) and groups == 1 else input_sizes
examples:
  - attrs: {strides: [1, 1, 1, 1], padding: VALID}
    inputs:
      input_sizes: {dtype: int32, shape: [4], values: [1, 1, 3, 1]}
      filter: {dtype: float32, shape: [1, 2, 1, 1], values: [10, 1]}
      out_backprop: {dtype: float32, shape: [1, 1, 2, 1], values: [2, 3]}
    outputs:
      - {dtype: float32, shape: [1, 1, 3, 1], values: [20, 32, 3]}
