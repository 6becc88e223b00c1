like: convolution-3d
op: Conv3D
summary: Slide a filter of shape [depth, height, width, in channels, out channels] over a batch of volumes, summing products.
inputs: {input: T, filter: T}
examples:
  - attrs: {strides: [1, 1, 1, 1, 1], padding: SAME}
    inputs:
      input: {dtype: float32, shape: [1, 3, 1, 1, 1], values: [1, 2, 3]}
      filter: {dtype: float32, shape: [2, 1, 1, 1, 1], values: [10, 1]}
    outputs:
      - {dtype: float32, shape: [1, 3, 1, 1, 1], values: [12, 23, 30]}
