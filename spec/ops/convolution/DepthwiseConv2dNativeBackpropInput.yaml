like: [depthwise, input-gradient]
op: DepthwiseConv2dNativeBackpropInput
summary: The gradient of DepthwiseConv2dNative with respect to its input, given that with respect to its output.
examples:
  - attrs: {strides: [1, 1, 1, 1], padding: VALID}
    inputs:
      input_sizes: {dtype: int32, shape: [4], values: [1, 1, 1, 2]}
      filter: {dtype: float32, shape: [1, 1, 2, 2], values: [10, 1, 20, 2]}
      out_backprop: {dtype: float32, shape: [1, 1, 1, 4], values: [1, 2, 3, 4]}
    outputs:
      - {dtype: float32, shape: [1, 1, 1, 2], values: [12, 68]}
