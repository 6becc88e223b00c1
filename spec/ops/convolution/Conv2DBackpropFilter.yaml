like: [filter-2d, convolution, filter-gradient]
op: Conv2DBackpropFilter
summary: The gradient of Conv2D with respect to its filter, given that with respect to its output.
examples:
  - attrs: {strides: [1, 1, 1, 1], padding: VALID}
    inputs:
      input: {dtype: float32, shape: [1, 1, 3, 1], values: [1, 2, 3]}
      filter_sizes: {dtype: int32, shape: [4], values: [1, 2, 1, 1]}
      out_backprop: {dtype: float32, shape: [1, 1, 2, 1], values: [10, 1]}
    outputs:
      - {dtype: float32, shape: [1, 2, 1, 1], values: [12, 23]}
