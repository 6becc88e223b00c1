like: [depthwise, filter-gradient]
op: DepthwiseConv2dNativeBackpropFilter
summary: The gradient of DepthwiseConv2dNative with respect to its filter, given that with respect to its output.
examples:
  - attrs: {strides: [1, 1, 1, 1], padding: VALID}
    inputs:
      input: {dtype: float32, shape: [1, 1, 1, 2], values: [1, 10]}
      filter_sizes: {dtype: int32, shape: [4], values: [1, 1, 2, 2]}
      out_backprop: {dtype: float32, shape: [1, 1, 1, 4], values: [1, 2, 3, 4]}
    outputs:
      - {dtype: float32, shape: [1, 1, 2, 2], values: [1, 2, 30, 40]}
