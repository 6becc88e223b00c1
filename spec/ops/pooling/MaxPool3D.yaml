like: [ksize-3d, pooling]
op: MaxPool3D
summary: The largest element in each window of a batch of volumes. Padding takes no part.
types: {T: [float16, bfloat16, float32]}
inputs: {input: T}
accuracy: exact
examples:
  - attrs: {ksize: [1, 2, 1, 1, 1], strides: [1, 2, 1, 1, 1], padding: SAME}
    inputs:
      input: {dtype: float32, shape: [1, 3, 1, 1, 1], values: [-1, -2, -3]}
    outputs:
      - {dtype: float32, shape: [1, 2, 1, 1, 1], values: [-1, -3]}
