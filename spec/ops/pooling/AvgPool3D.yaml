like: [ksize-3d, pooling]
op: AvgPool3D
summary: The mean of each window of a batch of volumes. Padding is neither added nor counted.
types: {T: float}
inputs: {input: T}
accuracy: composite
examples:
  - attrs: {ksize: [1, 2, 1, 1, 1], strides: [1, 2, 1, 1, 1], padding: SAME}
    inputs:
      input: {dtype: float32, shape: [1, 3, 1, 1, 1], values: [1, 2, 5]}
    outputs:
      - {dtype: float32, shape: [1, 2, 1, 1, 1], values: [1.5, 5]}
