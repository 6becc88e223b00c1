like: [window-2d, ksize-2d, pooling, average-pool-gradient]
op: AvgPoolGrad
summary: The gradient of AvgPool. Each window's gradient is shared evenly among its cells that are not padding.
examples:
  - attrs: {ksize: [1, 1, 2, 1], strides: [1, 1, 2, 1], padding: SAME}
    inputs:
      orig_input_shape: {dtype: int32, shape: [4], values: [1, 1, 3, 1]}
      grad: {dtype: float32, shape: [1, 1, 2, 1], values: [4, 3]}
    outputs:
      - {dtype: float32, shape: [1, 1, 3, 1], values: [2, 2, 3]}
