like: [ksize-3d, pooling, max-pool-gradient]
op: MaxPool3DGrad
summary: The gradient of MaxPool3D with respect to its input, given that with respect to its output.
types: {T: [float16, bfloat16, float32], TInput: [float16, bfloat16, float32]}
inputs:
  orig_input: TInput
  orig_output: {type: TInput, derived: "maxima_of(orig_input, window)"}
  grad: T
weight: 1  # Few kernels take two different dtypes.
examples:
  - attrs: {ksize: [1, 2, 1, 1, 1], strides: [1, 1, 1, 1, 1], padding: VALID}
    inputs:
      orig_input: {dtype: float32, shape: [1, 4, 1, 1, 1], values: [1, 5, 2, 3]}
      orig_output: {dtype: float32, shape: [1, 3, 1, 1, 1], values: [5, 5, 3]}
      grad: {dtype: float32, shape: [1, 3, 1, 1, 1], values: [1, 2, 4]}
    outputs:
      - {dtype: float32, shape: [1, 4, 1, 1, 1], values: [0, 3, 0, 4]}
