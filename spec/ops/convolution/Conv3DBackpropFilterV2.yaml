like: [convolution-3d, filter-gradient]
op: Conv3DBackpropFilterV2
summary: The gradient of Conv3D with respect to its filter, given that with respect to its output.
examples:
  - attrs: {strides: [1, 1, 1, 1, 1], padding: VALID}
    inputs:
      input: {dtype: float32, shape: [1, 3, 1, 1, 1], values: [1, 2, 3]}
      filter_sizes: {dtype: int32, shape: [5], values: [2, 1, 1, 1, 1]}
      out_backprop: {dtype: float32, shape: [1, 2, 1, 1, 1], values: [10, 1]}
    outputs:
      - {dtype: float32, shape: [2, 1, 1, 1, 1], values: [12, 23]}
