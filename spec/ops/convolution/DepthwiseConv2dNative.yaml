like: depthwise
op: DepthwiseConv2dNative
summary: Convolve each channel alone with m filters, of shape [height, width, channels, m]. Channel k gives the out channels from k·m on.
inputs: {input: T, filter: T}
examples:
  - attrs: {strides: [1, 1, 1, 1], padding: VALID}
    inputs:
      input: {dtype: float32, shape: [1, 1, 2, 2], values: [1, 2, 3, 4]}
      filter: {dtype: float32, shape: [1, 2, 2, 2], values: [10, 1, 10, 2, 1, 0, 1, 0]}
    outputs:
      - {dtype: float32, shape: [1, 1, 1, 4], values: [13, 1, 24, 4]}
