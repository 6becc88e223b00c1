like: [convolution-3d, input-gradient]
op: Conv3DBackpropInputV2
summary: The gradient of Conv3D with respect to its input, given that with respect to its output.
types: {Tshape: [int32, int64]}
inputs:
  input_sizes: {type: Tshape, role: static, form: scalar-or-vector}
examples:
  - attrs: {strides: [1, 1, 1, 1, 1], padding: VALID}
    inputs:
      input_sizes: {dtype: int32, shape: [5], values: [1, 3, 1, 1, 1]}
      filter: {dtype: float32, shape: [2, 1, 1, 1, 1], values: [10, 1]}
      out_backprop: {dtype: float32, shape: [1, 2, 1, 1, 1], values: [2, 3]}
    outputs:
      - {dtype: float32, shape: [1, 3, 1, 1, 1], values: [20, 32, 3]}
