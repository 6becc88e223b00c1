like: [window-2d, explicit-padding, ksize-2d, padded-pooling, pooling, max-pool-gradient]
op: MaxPoolGrad
summary: The gradient of MaxPool with respect to its input, given that with respect to its output.
types: {T: real}
inputs:
  orig_input: T
  orig_output: {type: T, derived: "maxima_of(orig_input, window)"}
  grad: T
weight: 0.75
examples:
  - attrs: {ksize: [1, 1, 2, 1], strides: [1, 1, 1, 1], padding: VALID}
    inputs:
      orig_input: {dtype: float32, shape: [1, 1, 4, 1], values: [1, 5, 2, 3]}
      orig_output: {dtype: float32, shape: [1, 1, 3, 1], values: [5, 5, 3]}
      grad: {dtype: float32, shape: [1, 1, 3, 1], values: [1, 2, 4]}
    outputs:
      - {dtype: float32, shape: [1, 1, 4, 1], values: [0, 3, 0, 4]}
