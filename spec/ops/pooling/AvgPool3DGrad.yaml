like: [ksize-3d, pooling, average-pool-gradient]
op: AvgPool3DGrad
summary: The gradient of AvgPool3D. Each window's gradient is shared evenly among its cells that are not padding.
examples:
  - attrs: {ksize: [1, 2, 1, 1, 1], strides: [1, 2, 1, 1, 1], padding: SAME}
    inputs:
      orig_input_shape: {dtype: int32, shape: [5], values: [1, 3, 1, 1, 1]}
      grad: {dtype: float32, shape: [1, 2, 1, 1, 1], values: [4, 3]}
    outputs:
      - {dtype: float32, shape: [1, 3, 1, 1, 1], values: [2, 2, 3]}
